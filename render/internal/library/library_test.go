package library

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"hearthgrid/internal/blueprint"
	"hearthgrid/sim/protocol"
)

var kinds = []protocol.Kind{{Name: "well", Shape: protocol.ShapeSolid, Size: 1}}

func newFolder(t *testing.T) Folder { return Folder(filepath.Join(t.TempDir(), "blueprints")) }

func keep(t *testing.T, f Folder, entry Entry, name string) Entry {
	t.Helper()
	kept, err := f.Keep(entry, name)
	if err != nil {
		t.Fatal(err)
	}
	return kept
}

func wantNames(t *testing.T, f Folder, want ...string) []Entry {
	t.Helper()
	entries, err := f.List()
	var got []string
	for _, entry := range entries {
		got = append(got, entry.Name)
	}
	if err != nil || !slices.Equal(got, want) {
		t.Fatalf("the library has %q (%v), want %q", got, err, want)
	}
	return entries
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %q", err, want)
	}
}

func TestABlueprintIsKeptRenamedAndDeleted(t *testing.T) {
	f := newFolder(t)
	wantNames(t, f)
	yard := keep(t, f, Entry{Text: "kiln 0,0 # from a mod\n"}, "Yard")
	square := keep(t, f, Entry{Text: "well 0,0\n"}, "square")
	_, err := f.Keep(square, " YARD ")
	wantError(t, err, "already a blueprint called “YARD”")
	_, err = f.Keep(square, " ")
	wantError(t, err, "needs a name")
	wantNames(t, f, "square", "Yard")

	keep(t, f, keep(t, f, yard, "yard"), "Potters")
	if got := wantNames(t, f, "Potters", "square")[0].Text; got != "blueprint: Potters\nkiln 0,0 # from a mod\n" {
		t.Errorf("renaming left %q", got)
	}
	if err := f.Delete(square.File); err != nil {
		t.Fatal(err)
	}
	wantNames(t, f, "Potters")
}

func TestAnyNameGetsAFileOfItsOwnInTheFolder(t *testing.T) {
	f := newFolder(t)
	names := []string{"../../up", "?", "CON", "up", "\\up", strings.Repeat("𠮷", blueprint.MaxName)}
	for _, name := range names {
		if file := keep(t, f, Entry{Text: "well 0,0"}, name).File; !filepath.IsLocal(file) || strings.ContainsAny(file, `/\?`) {
			t.Errorf("%q is kept in %q", name, file)
		}
	}
	wantNames(t, f, "../../up", "?", "\\up", "CON", "up", names[5])
}

func TestAFileThatCannotBeReadIsListedWithItsProblemAndLeftAlone(t *testing.T) {
	f := Folder(t.TempDir())
	for file, text := range map[string]string{"huge.txt": strings.Repeat("#", 1<<20), "Mine.TXT": "\ufeffwell 0,0\r\n", "notes.md": "", "picture.txt": "\x00"} {
		if err := os.WriteFile(f.Path(file), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	entries := wantNames(t, f, "huge", "Mine", "picture")
	wantError(t, entries[0].Problem, "at most 48 KiB")
	wantError(t, entries[2].Problem, "not a text file")
	if entries[1].Text != "well 0,0\n" {
		t.Errorf("got %+v", entries[1])
	}
	_, err := f.Keep(entries[0], "Small")
	wantError(t, err, "at most 48 KiB")
	wantNames(t, f, "huge", "Mine", "picture")
}

func TestKeepingWithNowhereToWriteSaysSo(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	_, err := Folder(file).Keep(Entry{Text: "well 0,0"}, "Well")
	wantError(t, err, file)
	_, err = Folder("").Keep(Entry{Text: "well 0,0"}, "Well")
	wantError(t, err, "no folder")
}

func TestDroppedFilesAreCheckedAndOverwriteNothing(t *testing.T) {
	f := newFolder(t)
	keep(t, f, Entry{Text: "well 0,0\n"}, "Well")
	dropped := fstest.MapFS{
		"a.txt":         {Data: []byte("blueprint: Well\r\nwell 0,0\r\n")},
		"b.txt":         {Data: []byte("blueprint: well\nwell 1,1\n")},
		"c.txt":         {Data: []byte("well 0,0\ncastle 1,1\n")},
		"colony.hgsave": {},
	}
	last, err := f.ImportFiles(dropped, Texts(dropped), kinds)
	wantError(t, err, "could not keep c.txt: line 2")
	if entries := wantNames(t, f, "Well", "well 2"); entries[1] != last || !strings.Contains(entries[0].Text, "0,0") {
		t.Errorf("got %+v, and last %+v", entries, last)
	}
}
