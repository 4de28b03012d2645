package wholefile

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"
)

func holds(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s holds %q, want %q (%v)", path, got, want, err)
	}
}

func TestTheOldFileIsNeverWrittenInto(t *testing.T) {
	folder := t.TempDir()
	path, twin := filepath.Join(folder, "a"), filepath.Join(folder, "b")
	if err := errors.Join(Write(path, []byte("old")), os.Link(path, twin), Write(path, []byte("new"))); err != nil {
		t.Fatal(err)
	}
	holds(t, path, "new")
	holds(t, twin, "old")
	if Write(folder, nil) == nil {
		t.Error("a folder was written over")
	}
	if entries, _ := os.ReadDir(folder); len(entries) != 2 {
		t.Errorf("left behind: %v", entries)
	}
}

func TestALinkAndPermissionsAreKept(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no modes, and links need a privilege")
	}
	target, link := filepath.Join(t.TempDir(), "target"), filepath.Join(t.TempDir(), "link")
	if err := errors.Join(os.WriteFile(target, nil, 0o600), os.Chmod(target, 0o640), os.Symlink(target, link), Write(link, []byte("new"))); err != nil {
		t.Fatal(err)
	}
	holds(t, target, "new")
	if info, err := os.Stat(target); err != nil || info.Mode().Perm() != 0o640 {
		t.Errorf("got %v, %v", info, err)
	}
}

func TestTemporaryFilesOfAKilledGameAreSweptOnceStale(t *testing.T) {
	folder := t.TempDir()
	stale, fresh, other := filepath.Join(folder, temporaryPrefix+"1"), filepath.Join(folder, temporaryPrefix+"2"), filepath.Join(folder, ".notes")
	long := time.Now().Add(-2 * staleAfter)
	if err := errors.Join(
		os.WriteFile(stale, nil, 0o600), os.WriteFile(fresh, nil, 0o600), os.WriteFile(other, nil, 0o600),
		os.Chtimes(stale, long, long), os.Chtimes(other, long, long), Write(filepath.Join(folder, "a"), nil),
	); err != nil {
		t.Fatal(err)
	}
	for path, kept := range map[string]bool{stale: false, fresh: true, other: true} {
		if _, err := os.Stat(path); (err == nil) != kept {
			t.Errorf("%s: %v", path, err)
		}
	}
}
