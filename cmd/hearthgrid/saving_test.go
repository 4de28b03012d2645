package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"hearthgrid/cmd/hearthgrid/internal/host"
	"hearthgrid/cmd/hearthgrid/internal/savestore"
	"hearthgrid/render"
	"hearthgrid/saves"
	"hearthgrid/sim/protocol"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func says(t *testing.T, want string, args ...string) {
	t.Helper()
	if out := succeed(t, args...); !bytes.Contains(out, []byte(want)) {
		t.Errorf("%v printed %q, without %q", args, out, want)
	}
}

// finds runs a command that has to print a finding and exit with 1.
func finds(t *testing.T, pattern string, args ...string) {
	t.Helper()
	out, err := program(args...).Output()
	if exit, _ := errors.AsType[*exec.ExitError](err); exit == nil || exit.ExitCode() != 1 || len(exit.Stderr) > 0 || !regexp.MustCompile(pattern).Match(out) {
		t.Errorf("%v: %v, and printed %q; want %q", args, err, out, pattern)
	}
}

func busyAt(t *testing.T, tick int) string {
	path := filepath.Join(t.TempDir(), fmt.Sprint(tick, ".hgsave"))
	succeed(t, "run", "testdata/busy.toml", "--ticks", fmt.Sprint(tick), "--save", path)
	return path
}

func TestARewoundSaveIsTheGameAsItWasAndComesToTheSameEnd(t *testing.T) {
	late, out := busyAt(t, 26_000), filepath.Join(t.TempDir(), "out.hgsave")
	for _, tick := range []int{0, 300, 301, 19_000, 26_000} {
		succeed(t, "rewind", late, "--to", fmt.Sprint(tick), "--save", out)
		says(t, "No differences", "diff", out, busyAt(t, tick))
		succeed(t, "run", out, "--ticks", fmt.Sprint(26_000-tick), "--save", out)
		says(t, "No differences", "diff", out, late)
		says(t, "Verified: ticks 0 to 26000", "verify", out)
	}
	fail(t, "ticks 0 to 26000, which leaves out tick 26001", "rewind", late, "--to", "26001", "--save", out)
	fail(t, "leaves out tick -1", "rewind", late, "--to", "-1", "--save", out)
	fail(t, "there is no folder", "migrate", late, filepath.Join(out, "a.hgsave"))
	fail(t, "no such file", "diff", late, out+"x")
}

func TestDiffAndVerifyNameWhatWasChanged(t *testing.T) {
	sound, changed := busyAt(t, 1000), filepath.Join(t.TempDir(), "changed.hgsave")
	record := must(saves.Read(sound)).Record
	record.State.Table("identity").Column("dies").Data[8] ^= 1
	record.State.Table("ground").Column("value").Data[96*2+1] = byte(protocol.Floor)
	record.State.Table("building").Column("priority").Data[0] = 3
	if err := saves.Write(changed, record); err != nil {
		t.Fatal(err)
	}
	finds(t, `^tile 1,2: ground.value: grass → floor\nperson 2 \(\w+ \w+\): identity.dies: \d+ → \d+\n`+
		`building 1 \(storage at \d+,\d+\): building.priority: 0 → 3\n\nDifferences: 3, in ground, identity, building.\n$`, "diff", sound, changed)
	finds(t, `between ticks 600 and 1000, in ground, identity, building\.`, "verify", changed)
	succeed(t, "run", changed, "--ticks", "5000", "--save", changed)
	finds(t, `between ticks 600 and 1200, in ground, identity`, "verify", changed)
	finds(t, `… and \d+ more in task`, "diff", sound, changed)

	record = must(saves.Read(sound)).Record
	record.Rules, record.Pending = bytes.Replace(record.Rules, []byte("feeds = 1000"), []byte("feeds = 900"), 1), record.Pending[:len(record.Pending)-1]
	if err := saves.Write(changed, record); err != nil {
		t.Fatal(err)
	}
	finds(t, `^rules: good.bread.feeds: 1000 → 900\ncommand to come \d+: tick 25000 .* → absent\n`, "diff", sound, changed)
}

func TestAFullDiskLeavesThePreviousSave(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("it has no limit on file size to stand in for a full disk")
	}
	save := busyAt(t, 10)
	before, run := read(t, save), program("run", save, "--ticks", "100", "--save", save)
	limited := exec.Command("sh", append([]string{"-c", `ulimit -f 4 && exec "$@"`, "sh"}, run.Args...)...)
	limited.Env = run.Env
	out, err := limited.CombinedOutput()
	if err == nil || !strings.Contains(string(out), "cannot save to "+save+": file too large") {
		t.Errorf("%v:\n%s", err, out)
	}
	if !bytes.Equal(read(t, save), before) || len(must(os.ReadDir(filepath.Dir(save)))) != 1 {
		t.Error("the save changed, or something was left beside it")
	}
}

func TestAKillWhileSavingLeavesTheOldSaveOrTheNew(t *testing.T) {
	folder := t.TempDir()
	save := filepath.Join(folder, "town.hgsave")
	succeed(t, "bench", "town", "--people", "5000", "--ticks", "0", "--save", save)
	temporaries := func() int { return len(must(filepath.Glob(filepath.Join(folder, ".hearthgrid-saving-[0-9]*")))) }
	for round := range 12 {
		before, files := must(saves.Read(save)).Record.Summary.Tick, temporaries()
		run, ended := program("run", save, "--ticks", "1", "--save", save), make(chan struct{})
		if err := run.Start(); err != nil {
			t.Fatal(err)
		}
		go func() { _ = run.Wait(); close(ended) }()
		for writing := false; !writing; {
			select {
			case <-ended:
				writing = true
			default:
				writing = temporaries() > files
			}
		}
		time.Sleep(time.Duration(round*round) * 20 * time.Microsecond)
		_ = run.Process.Kill() // it may have ended already
		<-ended
		if game, _, err := savestore.Load(save); err != nil || game.Tick()-before > 1 {
			t.Fatalf("after a kill: %v", err)
		}
	}
}

func TestACrashIsWrittenWhereThePlayerIsToldEvenWithNoSavesFolder(t *testing.T) {
	blocked := busyAt(t, 0) // a file, under which no folder can be made
	for _, home := range []string{t.TempDir(), blocked} {
		for _, name := range []string{"XDG_DATA_HOME", "AppData", "HOME"} {
			t.Setenv(name, home)
		}
		t.Setenv("TMPDIR", t.TempDir())
		game, _, _ := savestore.Load(blocked)
		for range 77 {
			game.Step()
		}
		hash := game.Hash()
		words := savestore.ReportCrash(game.Guard(func() { panic("out of luck") }))
		_, path, _ := strings.Cut(words, "failed at tick 77: out of luck. This file reproduces it: ")
		if strings.HasPrefix(path, home) == (home == blocked) || reportOf(t, "inspect", path).Hash != hash {
			t.Fatalf("told %q", words)
		}
		if note := string(read(t, strings.TrimSuffix(path, saves.Extension)+".txt")); !strings.Contains(note, "run crash-11-1.hgsave --ticks 1\n") || !strings.Contains(note, "saving_test.go") {
			t.Errorf("its note is:\n%s", note)
		}
	}
}

func TestTheHostLosesNoGame(t *testing.T) {
	h := host.Host{Store: savestore.In(saves.Folder(t.TempDir()))}
	first := must(h.Read("dropped", bytes.NewReader(read(t, busyAt(t, 500)))))
	defer first.Close()
	if err := first.Save(render.LatestSlot); err != nil {
		t.Fatal(err)
	}
	second := must(h.Load(render.LatestSlot))
	defer second.Close()
	second.Seek(100)
	kept, err := second.KeepFuture()
	second.TakeOver()
	if err := errors.Join(err, first.Save(render.LatestSlot), second.Save(render.LatestSlot), second.SaveAs("a/b")); err != nil {
		t.Fatal(err)
	}
	ticks := map[string]protocol.Tick{}
	for _, file := range h.Saves() {
		ticks[file.Title] = file.Summary.Tick
	}
	town := first.Snapshot().Stats.Name
	if want := fmt.Sprint(map[string]int{kept: 500, town + " (1)": 500, town + " (2)": 100, "a/b": 100}); fmt.Sprint(ticks) != want {
		t.Errorf("saved %v, want %v", ticks, want)
	}
	if !h.Taken("a/b") || h.Taken("b") {
		t.Error("it does not know which names are taken")
	}
}
