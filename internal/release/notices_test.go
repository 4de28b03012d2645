package main

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

func tree(names ...string) fstest.MapFS {
	files := fstest.MapFS{}
	for _, name := range names {
		files[name] = &fstest.MapFile{Data: []byte(name)}
	}
	return files
}

func paths(files []file) (names []string) {
	for _, f := range sortedByPath(files) {
		names = append(names, f.path)
	}
	return names
}

func TestNoticesAreThoseBesideAndAboveLinkedCode(t *testing.T) {
	source := tree("COPYING", "NOTICE.md", "license.go", "stone/LICENSE-quarry", "stone/grind/grind.go", "sails/LICENSE")
	files, err := notices(map[string]dependency{"mill": {"v1.0.0", source, []string{"stone/grind"}}})
	if err != nil {
		t.Fatal(err)
	}
	want := []string{"licences/README.txt", "licences/mill/COPYING", "licences/mill/NOTICE.md", "licences/mill/stone/LICENSE-quarry"}
	if diff := cmp.Diff(want, paths(files)); diff != "" {
		t.Error(diff)
	}
}

func TestAMissingNoticeStopsTheRelease(t *testing.T) {
	for want, linked := range map[string]map[string]dependency{
		"mill: v1.0.0 has no licence file": {"mill": {"v1.0.0", tree("NOTICE", "license.go", "stone/LICENSE"), []string{"stone"}}},
		"check its fonts":                  {fontModule: {"v4.99.0", tree("LICENSE", "README.md"), nil}},
		"text of the Open Font License":    {fontModule: {fontVersion, tree("LICENSE", "README.md"), nil}},
	} {
		if _, err := notices(linked); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// Listing packages compiles nothing, so every platform can be afforded.
func TestEveryPlatformHasItsNotices(t *testing.T) {
	t.Chdir("../..")
	// Go's test cache does not see what a subprocess reads.
	if _, err := os.Stat("go.mod"); err != nil {
		t.Fatal(err)
	}
	for _, p := range platforms {
		linked, err := linkedInto(p, game)
		if err != nil {
			t.Fatal(err)
		}
		files, err := notices(linked)
		if err != nil {
			t.Fatalf("%s: %v", p, err)
		}
		texts := map[string]string{}
		for _, f := range files {
			texts[strings.TrimPrefix(f.path, "licences/")] = string(f.data)
		}
		for name, want := range map[string]string{
			"go/LICENSE": "The Go Authors",
			"github.com/hajimehoshi/ebiten/v2/NOTICE.md":                     "GLFW",
			"github.com/klauspost/compress/zstd/internal/xxhash/LICENSE.txt": "Permission",
			fontModule + "/README.md":                                        "Baekmuk",
			fontModule + "/OFL.txt":                                          "PERMISSION & CONDITIONS",
		} {
			if !strings.Contains(texts[name], want) {
				t.Errorf("%s: %s does not mention %q", p, name, want)
			}
		}
		if _, has := linked["github.com/jfreymuth/pulse"]; has != (p.os == "linux") {
			t.Errorf("%s: PulseAudio's client is listed: %t; it is only in the Linux binaries", p, has)
		}
	}
}
