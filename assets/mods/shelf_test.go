package mods

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// patience only ends a test that has gone wrong.
const patience = 30 * time.Second

func openShelf(t *testing.T, options ShelfOptions) *Shelf {
	options.Judge = judge
	s, err := OpenShelf(options)
	check(t, err)
	t.Cleanup(func() { check(t, s.Close()) })
	return s
}

// shows waits until the well has a shade and the mods so many findings. It then
// waits for the shelf to rest, so that the next change has to be noticed afresh.
func shows(t *testing.T, s *Shelf, well string, findings int) {
	t.Helper()
	for end := time.Now().Add(patience); ; {
		state, found := s.State(), 0
		for _, r := range state.Reports {
			found += len(r.Findings)
		}
		time.Sleep(2 * debounce)
		if got := told(state.Sheets["well"]); got == well && found == findings && s.State() == state {
			return
		} else if time.Now().After(end) {
			t.Fatalf("the well is %s, not %s, after %+v", got, well, state.Reports)
		}
	}
}

func TestAFolderIsFollowedThroughEveryWayOfSaving(t *testing.T) {
	builtin, folder := told(sound(t).Sheets["well"]), filepath.Join(t.TempDir(), "mod")
	check(t, os.Mkdir(folder, 0o700))
	s, well := openShelf(t, ShelfOptions{Given: []string{folder}}), filepath.Join(folder, "sprites", "well.png")
	shows(t, s, builtin, 0)

	files{"sprites/well.png": strip(16, 1)}.writeTo(t, folder)
	shows(t, s, "1", 0)
	for _, shade := range []uint8{2, 3} {
		files{"sprites/well.tmp": strip(16, shade)}.writeTo(t, folder)
		check(t, os.Rename(filepath.Join(folder, "sprites", "well.tmp"), well))
		shows(t, s, string('0'+rune(shade)), 0)
	}
	files{"sprites/well.png": strip(16, 4)[:40]}.writeTo(t, folder)
	shows(t, s, "3", 1)
	files{"sprites/door.png": "broken too"}.writeTo(t, folder)
	shows(t, s, "3", 2)

	check(t, os.Rename(folder, folder+".old"))
	shows(t, s, "3", 1)
	files{"sprites/well.png": strip(16, 5)}.writeTo(t, folder)
	shows(t, s, "5", 0)
	check(t, os.Remove(well))
	shows(t, s, builtin, 0)
}

func TestAZipIsFollowedAndKeepsItsArtWhileHalfWritten(t *testing.T) {
	path := files{"sprites/well.png": strip(16, 1)}.zip(t)
	s, next := openShelf(t, ShelfOptions{Given: []string{path}}), files{"sprites/well.png": strip(16, 2)}.zipped(t)
	shows(t, s, "1", 0)
	check(t, os.WriteFile(path, []byte(next[:50]), 0o600))
	shows(t, s, "1", 1)
	check(t, os.WriteFile(path, []byte(next), 0o600))
	shows(t, s, "2", 0)
}

func TestInstalledModsAreChosenOrderedAndRemembered(t *testing.T) {
	options := ShelfOptions{
		Folder:  files{"a/sprites/well.png": strip(16, 1), "b.zip": files{"sprites/well.png": strip(16, 2)}.zipped(t), "notes.txt": ""}.folder(t),
		Choices: filepath.Join(t.TempDir(), "new", "mods.toml"),
	}
	s := openShelf(t, options)
	if state := s.State(); len(state.Off) != 2 || state.Off[1].Name != "b" || state.Installed != 0 {
		t.Fatalf("at first, got %+v", state)
	}
	s.Choose([]string{"a", "b.zip"})
	shows(t, s, "2", 0)
	s.Choose([]string{"b.zip", "gone", "a"})
	shows(t, s, "1", 0)
	shows(t, openShelf(t, options), "1", 0)

	options.Given = []string{files{"sprites/well.png": strip(16, 3)}.folder(t)}
	shows(t, openShelf(t, options), "3", 0)

	check(t, os.WriteFile(options.Choices, []byte("on = 3"), 0o600))
	if troubles := openShelf(t, options).State().Troubles; len(troubles) != 1 || !strings.Contains(troubles[0].Error(), "mods.toml:1: on must be a list") {
		t.Errorf("got %v", troubles)
	}
}

func TestAbsoluteLinksInsideAModAreReadAndFollowed(t *testing.T) {
	folder := files{"originals/mine.png": strip(16, 1), "sheets/notes.txt": ""}.folder(t)
	if err := os.Symlink(filepath.Join(folder, "sheets"), filepath.Join(folder, "sprites")); err != nil {
		t.Skip(err)
	}
	check(t, os.Symlink(filepath.Join(folder, "originals", "mine.png"), filepath.Join(folder, "sheets", "well.png")))
	s := openShelf(t, ShelfOptions{Given: []string{folder}})
	shows(t, s, "1", 0)
	files{"originals/mine.png": strip(16, 2)}.writeTo(t, folder)
	shows(t, s, "2", 0)
}

func TestAReconfiguredShelfChecksTheSameFilesUnderTheNewJudge(t *testing.T) {
	given := []string{files{"rules.toml": "wrong"}.folder(t)}
	shelf := openShelf(t, ShelfOptions{Given: given, Judge: judge})
	if findings := shelf.State().Reports[0].Findings; len(findings) != 1 {
		t.Fatalf("found %q", findings)
	}
	state, err := shelf.Reconfigure(given, func([]RuleFile) (Cast, error) { return judge(nil) })
	check(t, err)
	if findings := state.Reports[0].Findings; len(findings) > 0 {
		t.Errorf("it still finds %q", findings)
	}
	state, err = shelf.Reconfigure(nil, judge)
	check(t, err)
	if len(state.Reports) > 0 {
		t.Errorf("it still has %+v", state.Reports)
	}
}
