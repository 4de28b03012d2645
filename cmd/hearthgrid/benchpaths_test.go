package main

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// yard writes a small map, and a scenario of the given queries.
func yard(t *testing.T, queries ...string) (mapPath, scenPath string) {
	t.Helper()
	mapPath = filepath.Join(t.TempDir(), "yard.map")
	scen := "version 1\n"
	for _, q := range queries {
		scen += "0 yard.map 5 2 " + q + "\n"
	}
	for path, text := range map[string]string{mapPath: "type octile\nheight 2\nwidth 5\nmap\n...@.\n...@.\n", mapPath + ".scen": scen} {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return mapPath, mapPath + ".scen"
}

func TestBenchPathsPrintsLengthsInFileOrder(t *testing.T) {
	mapPath, scenPath := yard(t, "0 0 2 1 2.41421", "1 1 1 1 0", "4 0 4 1 1")
	for _, method := range []string{"exact", "fast"} {
		var got map[string]any
		if err := json.Unmarshal(succeed(t, "bench", "paths", mapPath, scenPath, "--method", method, "--json"), &got); err != nil {
			t.Fatal(err)
		}
		microseconds, _ := got["microseconds_per_query"].(float64)
		want := map[string]any{"queries": 3.0, "microseconds_per_query": microseconds, "lengths": []any{1 + math.Sqrt2, 0.0, 1.0}}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s: %s", method, diff)
		}
	}
}

func TestBenchPathsComparesWithThePublishedLengths(t *testing.T) {
	mapPath, scenPath := yard(t, "0 0 2 0 1", "0 0 2 0 2")
	if out := string(succeed(t, "bench", "paths", mapPath, scenPath)); !strings.Contains(out, "+50.000% against the published ones on average, +100.000% at worst") {
		t.Errorf("printed %s", out)
	}
}

func TestBenchPathsSaysWhichQueriesHaveNoRoute(t *testing.T) {
	mapPath, scenPath := yard(t, "3 0 0 0 3", "0 0 1 0 1", "0 0 3 1 3", "0 0 4 0 4")
	var complaints bytes.Buffer
	cmd := program("bench", "paths", mapPath, scenPath, "--json")
	cmd.Stderr = &complaints
	if out, err := cmd.Output(); err != nil || !strings.Contains(string(out), `"lengths":[null,1,null,null]`) {
		t.Errorf("%v: printed %s", err, out)
	}
	for _, want := range []string{
		"scen:2: no route: the start 3,0 is blocked", "scen:4: no route: the goal 3,1 is blocked", "scen:5: no route: the goal 4,0 cannot be reached from 0,0",
	} {
		if !strings.Contains(complaints.String(), want) {
			t.Errorf("complained %q; want %q", &complaints, want)
		}
	}
}

func TestBenchPathsRefusesBadInputInOneLine(t *testing.T) {
	mapPath, scenPath := yard(t, "0 0 9 0 9")
	fail(t, "yard.map.scen:2: 9,0 is off the 5×2 map", "bench", "paths", mapPath, scenPath)
	fail(t, `yard.map.scen:1: expected a line like "type octile"`, "bench", "paths", scenPath, mapPath)
	fail(t, "cannot read nowhere.map", "bench", "paths", "nowhere.map", scenPath)
	fail(t, "--method", "bench", "paths", mapPath, scenPath, "--method", "best")
}
