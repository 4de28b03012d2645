package mods

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/fsnotify/fsnotify"
)

// `make wine` runs this on Windows, where a watcher's list cannot change while its events wait to be taken.
func TestAModIsSwitchedOnWhileHundredsOfAnothersFilesAreRewritten(t *testing.T) {
	folder, err := os.MkdirTemp("", "mods") //nolint:usetesting // Under Wine, t.TempDir fails the test when it cannot clean up.
	check(t, err)
	defer func() { _ = os.RemoveAll(folder) }()
	busy := files{}
	for i := range 300 {
		busy[fmt.Sprintf("busy/notes-%d.txt", i)] = "rewritten"
	}
	busy.writeTo(t, folder)
	files{"busy/sprites/well.png": strip(16, 1), "other/sprites/well.png": strip(16, 2)}.writeTo(t, folder)
	s, err := OpenShelf(ShelfOptions{Folder: folder, Judge: judge})
	check(t, err)
	s.Choose([]string{"busy"})
	shows(t, s, "1", 0)

	s.Choose([]string{"busy", "other"})
	for end := time.Now().Add(patience); s.State().Installed < 2; busy.writeTo(t, folder) {
		if time.Now().After(end) {
			t.Fatal("the other mod is never switched on")
		}
	}
	shows(t, s, "2", 0)
	files{"other/sprites/well.png": strip(16, 3)}.writeTo(t, folder)
	shows(t, s, "3", 0)

	busy.writeTo(t, folder)
	check(t, s.Close())
}

func TestOnlyAChangeOfContentOrNameToATargetMatters(t *testing.T) {
	var w watcher
	w.relevant.Store(&map[string]bool{"mod": true})
	inside := filepath.Join("mod", "rules.toml")
	for event, want := range map[fsnotify.Event]bool{
		{Name: inside, Op: fsnotify.Write}:                  true,
		{Name: inside, Op: fsnotify.Write | fsnotify.Chmod}: true,
		{Name: "mod", Op: fsnotify.Rename}:                  true,
		{Name: inside, Op: fsnotify.Chmod}:                  false,
		{Name: "beside", Op: fsnotify.Write}:                false,
	} {
		if w.matters(event) != want {
			t.Errorf("%v matters: %t", event, !want)
		}
	}
}
