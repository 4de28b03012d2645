package saves

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"hearthgrid/internal/wholefile"
	"hearthgrid/sim/state"
)

// Folder is where a player's saves are kept.
type Folder string

// UserFolder returns the operating system's usual place. It may not exist yet.
func UserFolder() (Folder, error) {
	base, err := dataFolder()
	if err != nil {
		return "", fmt.Errorf("cannot find a folder for saves: %w", err)
	}
	return Folder(filepath.Join(base, "hearthgrid", "saves")), nil
}

func dataFolder() (string, error) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir()
	}
	if data := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(data) {
		return data, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}

func (f Folder) path(file string) string { return filepath.Join(string(f), file) }

func (f Folder) numbered(kind Kind, seed int64, n int, town string) string {
	return f.path(fmt.Sprintf("%s-%d-%d%s%s", kind, seed, n, townSuffix(town), Extension))
}

// QuickPath returns the path of the quick save.
func (f Folder) QuickPath() string { return f.path(string(Quick) + Extension) }

// NamedPath returns the path of the save that a player has given a name. It is in
// the folder whatever the name.
func (f Folder) NamedPath(name string) (string, error) {
	file, err := fileFor(name)
	if err != nil {
		return "", err
	}
	return f.path(file), nil
}

// NewPath returns a path that is not in use, for a save of the game's own making.
// Another process may pick the same one, which ClaimNew prevents.
func (f Folder) NewPath(kind Kind, seed int64) string {
	for n := 1; ; n++ {
		if !exists(f.numbered(kind, seed, n, "")) {
			return f.numbered(kind, seed, n, "")
		}
	}
}

// ColonyPath returns where to keep a colony on leaving it: in the file that it
// came from if that is such a save, and otherwise in a new one, so that leaving
// one colony never overwrites another.
func (f Folder) ColonyPath(origin string, seed int64) string {
	if file := filepath.Base(origin); origin == f.path(file) && isSave(file) {
		if _, kind := describeFile(file, ""); kind == Colony {
			return origin
		}
	}
	return f.NewPath(Colony, seed)
}

// Write is the package's Write, after making the folder if need be.
func (f Folder) Write(path string, record *state.Record) error {
	if err := f.create(); err != nil {
		return err
	}
	return Write(path, record)
}

func (f Folder) create() error {
	if err := os.MkdirAll(string(f), 0o755); err != nil {
		return cannotSave(string(f), err)
	}
	return nil
}

// Check makes the folder if need be, and returns why no save could be written in it.
func (f Folder) Check() error {
	if err := f.create(); err != nil {
		return err
	}
	if err := wholefile.ProbeFolder(string(f)); err != nil {
		return cannotSave(string(f), err)
	}
	return nil
}

// Delete removes one of the folder's saves, unless it is in play.
func (f Folder) Delete(path string) error {
	if file := filepath.Base(path); path != f.path(file) || !isSave(file) {
		return fmt.Errorf("cannot delete %s: it is not a save in %s", path, f)
	}
	if err := remove(path); err != nil {
		return fmt.Errorf("cannot delete %w", describe(path, err))
	}
	return nil
}

func isSave(file string) bool { return strings.EqualFold(filepath.Ext(file), Extension) }

// Entry is a file in a Folder, which may or may not open.
type Entry struct {
	Path    string
	Title   string
	Kind    Kind
	Written time.Time
}

// List returns the saves, the one written last first. It opens none.
func (f Folder) List() (entries []Entry) {
	files, _ := os.ReadDir(string(f)) // a folder that cannot be read offers no save
	for _, file := range files {
		if info, err := os.Stat(f.path(file.Name())); err == nil && info.Mode().IsRegular() && isSave(file.Name()) {
			title, kind := describeFile(file.Name(), "")
			entries = append(entries, Entry{f.path(file.Name()), title, kind, info.ModTime()})
		}
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return b.Written.Compare(a.Written) })
	return entries
}
