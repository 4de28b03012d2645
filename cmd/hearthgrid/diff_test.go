package main

import (
	"encoding/json"
	"slices"
	"testing"

	"hearthgrid/cmd/hearthgrid/internal/savediff"
	"hearthgrid/cmd/hearthgrid/internal/verdict"
	"hearthgrid/sim"
)

// jsonOf runs a command that may find something, and returns its exit status.
func jsonOf[T any](t *testing.T, into *T, args ...string) int {
	t.Helper()
	command := program(append(args, "--json")...)
	out, _ := command.Output() // The status is returned instead.
	if err := json.Unmarshal(out, into); err != nil {
		t.Fatalf("%v printed %q: %v", args, out, err)
	}
	return command.ProcessState.ExitCode()
}

func TestDiffAsJSONCountsWhatItDoesNotList(t *testing.T) {
	var some, all, none savediff.Result
	early, late := fixture(1, ".hgsave"), fixture(2, ".hgsave")
	statuses := []int{jsonOf(t, &some, "diff", early, late), jsonOf(t, &all, "diff", early, late, "--all"), jsonOf(t, &none, "diff", late, late)}
	if !slices.Equal(statuses, []int{1, 1, 0}) || some.Same || !none.Same || none.Differences == nil {
		t.Errorf("the exit statuses are %v, and a save against itself gives %+v", statuses, none)
	}
	if some.Count != all.Count || len(all.Differences) != all.Count || len(some.Differences) >= some.Count {
		t.Errorf("%d of %d are listed, and with --all %d of %d", len(some.Differences), some.Count, len(all.Differences), all.Count)
	}
}

func TestVerifyIsStrictOnlyWhenAsked(t *testing.T) {
	for format, complete := range map[int]bool{1: false, 2: sim.Version == 2} {
		var r verdict.Result
		save := fixture(format, ".hgsave")
		if status := jsonOf(t, &r, "verify", save); status != 0 || !r.Verified || r.Complete != complete || (r.NotReplayed == nil) != complete {
			t.Errorf("format %d: exit status %d, with %+v", format, status, r)
		}
		if status := jsonOf(t, &r, "verify", save, "--strict"); (status == 0) != complete {
			t.Errorf("format %d: exit status %d under --strict", format, status)
		}
	}
}
