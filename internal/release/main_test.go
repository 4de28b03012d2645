package main

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestAMistakeLeavesTheLastReleaseAlone(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.CopyFS(".", tree("dist/SHA256SUMS")); err != nil {
		t.Fatal(err)
	}
	for args, want := range map[string]string{"": "usage", "release/1": "may hold only", "v1 plan9/386": "not one of [linux/amd64"} {
		if err := run(strings.Fields(args)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", args, err, want)
		}
	}
	if _, err := os.Stat("dist/SHA256SUMS"); err != nil {
		t.Error(err)
	}
}

func TestTheManualLeavesOutHiddenFiles(t *testing.T) {
	files := must(manual(tree("README.md", "go.mod", "docs/town.md", "docs/.DS_Store", "examples/apiary/mod.toml")))
	if diff := cmp.Diff([]string{"README.md", "docs/town.md", "examples/apiary/mod.toml"}, paths(files)); diff != "" {
		t.Error(diff)
	}
}
