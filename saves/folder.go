package saves

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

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

// QuickPath returns the path of the quick save.
func (f Folder) QuickPath() string { return filepath.Join(string(f), "quick"+Extension) }

// ColonyPath returns where to keep a colony on leaving it: in the file that it
// came from if that is such a save, and otherwise in a new one, so that leaving
// one colony never overwrites another.
func (f Folder) ColonyPath(origin string, seed int64) string {
	const prefix = "colony-"
	if filepath.Dir(origin) == string(f) && strings.HasPrefix(filepath.Base(origin), prefix) {
		return origin
	}
	for n := 1; ; n++ {
		path := filepath.Join(string(f), fmt.Sprint(prefix, seed, "-", n, Extension))
		if _, err := os.Lstat(path); err != nil {
			return path
		}
	}
}

// Write is the package's Write, after making the folder if need be.
func (f Folder) Write(path string, record *state.Record) error {
	if err := os.MkdirAll(string(f), 0o755); err != nil {
		return fmt.Errorf("cannot save to %w", describe(string(f), err))
	}
	return Write(path, record)
}

// Recent returns the paths of the saves, the one written last first.
func (f Folder) Recent() (paths []string) {
	entries, _ := os.ReadDir(string(f)) // a folder that cannot be read offers no save
	written := map[string]time.Time{}
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && !entry.IsDir() && strings.EqualFold(filepath.Ext(entry.Name()), Extension) {
			path := filepath.Join(string(f), entry.Name())
			paths, written[path] = append(paths, path), info.ModTime()
		}
	}
	slices.SortStableFunc(paths, func(a, b string) int { return written[b].Compare(written[a]) })
	return paths
}
