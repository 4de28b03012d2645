package saves

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"hearthgrid/internal/seeded"
	"hearthgrid/sim/protocol"
)

func TestMain(m *testing.M) { seeded.Run(m) }

func titles(folder Folder) []string {
	return convert(folder.List(), func(e Entry) string { return e.Title })
}

var badOnWindows = regexp.MustCompile(`(?i)[<>:"/\\|?*\x00-\x1f]|^(con|prn|aux|nul|com\d|lpt\d) *\.`)

func TestAnyTypedNameMakesItsOwnFileInTheFolder(t *testing.T) {
	folder := Folder(filepath.Join(t.TempDir(), "saves"))
	names := []string{
		"Größe 村", "a/b", "a%2Fb", `a\b`, "CON", "nul.txt", "com1 .x", "..", "../../up", "/etc/passwd", ".hidden", "C:", "a\x00\nb", "$(rm) *?", "dots...",
		"x.hgsave", "quick", "autosave-7-1", "colony-7-1", strings.Repeat("😀", longestName), strings.Repeat("/", longestName),
	}
	for _, name := range names {
		path := must(folder.NamedPath(name))
		if err := folder.Write(path, sampleRecord()); err != nil || filepath.Dir(path) != string(folder) || badOnWindows.MatchString(filepath.Base(path)) {
			t.Errorf("%q went to %q: %v", name, path, err)
		}
	}
	if got := titles(folder); !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(names))) {
		t.Errorf("listed %q", got)
	}
	if slices.ContainsFunc(folder.List(), func(e Entry) bool { return e.Kind != Named }) {
		t.Error("the game could overwrite one without asking")
	}
	for want, name := range map[string]string{"needs a name": " \t", "the limit is 60": strings.Repeat("a", 61), "not valid text": "\xff"} {
		if _, err := folder.NamedPath(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v", name, err)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		name := "x" + rapid.StringN(0, longestName-2, -1).Draw(t, "name") + "."
		if file := must(fileFor(name)); Title(file) != name || len(file) > 255 || badOnWindows.MatchString(file) {
			t.Fatalf("it became %q", file)
		}
	})
}

// write dates each save a minute after the one before.
func write(t *testing.T, folder Folder, path string) string {
	t.Helper()
	when := time.Unix(0, 0)
	if saves := folder.List(); len(saves) > 0 {
		when = saves[0].Written.Add(time.Minute)
	}
	if err := errors.Join(folder.Write(path, sampleRecord()), os.Chtimes(path, when, when)); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAutosavesTakeTurnsAndSpareThoseOfEarlierSittings(t *testing.T) {
	folder, record := Folder(filepath.Join(t.TempDir(), "saves")), sampleRecord()
	write(t, folder, folder.QuickPath())
	for sitting := range protocol.Tick(5) {
		autosaves := Autosaves{Folder: folder}
		for n := range protocol.Tick(5) {
			record.Summary.Tick = 10*sitting + n
			if err := autosaves.Write(record); err != nil {
				t.Fatal(err)
			}
			written := time.Unix(int64(100+record.Summary.Tick), 0)
			if err := os.Chtimes(autosaves.own[len(autosaves.own)-1], written, written); err != nil {
				t.Fatal(err)
			}
		}
	}
	got := convert(folder.List(), func(e Entry) protocol.Tick { return must(Peek(e.Path)).Summary.Tick })
	if want := []protocol.Tick{44, 43, 42, 34, 33, 32, 24, 23, 22, 14, 13, 12, 1 << 40}; !slices.Equal(got, want) {
		t.Errorf("kept the saves of ticks %v", got)
	}
}

func TestEachColonyKeepsItsOwnSave(t *testing.T) {
	folder := Folder(filepath.Join(t.TempDir(), "saves"))
	if len(folder.List()) > 0 {
		t.Errorf("a missing folder offers %v", folder.List())
	}
	first, quick := write(t, folder, folder.ColonyPath("", 7)), write(t, folder, folder.QuickPath())
	if folder.ColonyPath(first, 7) != first || folder.ColonyPath("", 7) == first || folder.ColonyPath(quick, 7) == quick {
		t.Error("only the colony that came from a colony's save may overwrite it")
	}
}

func TestOnlySavesInTheFolderCanBeDeleted(t *testing.T) {
	folder := Folder(filepath.Join(t.TempDir(), "saves"))
	inside := write(t, folder, folder.QuickPath())
	for _, path := range []string{filepath.Join(string(folder), "notes.txt"), string(folder) + "/../outside.hgsave"} {
		if _, err := os.Stat(write(t, folder, path)); folder.Delete(path) == nil || err != nil {
			t.Errorf("%s was deleted: %v", path, err)
		}
	}
	if err := folder.Delete(inside); err != nil || len(folder.List()) > 0 {
		t.Errorf("%v, leaving %v", err, folder.List())
	}
}
