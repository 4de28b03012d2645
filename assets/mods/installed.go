package mods

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"hearthgrid/internal/tomlfile"
	"hearthgrid/internal/wholefile"
)

// choices is the file that says which installed mods are on.
type choices struct {
	On []string `toml:"on" comment:"Folders and zips in the mods folder. The later win."`
}

// installed returns the names of the folders and zips in a folder, in order.
func installed(folder string) (names []string) {
	entries, _ := os.ReadDir(folder) // a folder that cannot be read counts as empty
	for _, entry := range entries {
		info, err := os.Stat(filepath.Join(folder, entry.Name()))
		if err == nil && !isJunk(entry.Name()) && (info.IsDir() || strings.EqualFold(filepath.Ext(entry.Name()), ".zip")) {
			names = append(names, entry.Name())
		}
	}
	return names
}

func readChoices(path string) (on []string, err error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	var c choices
	if _, err := tomlfile.Decode(path, data, &c); err != nil {
		return nil, fmt.Errorf("%w; no installed mod is on until one is switched on", err)
	}
	for _, name := range c.On {
		if !slices.Contains(on, name) {
			on = append(on, name)
		}
	}
	return on, nil
}

func writeChoices(path string, on []string) error {
	if path == "" {
		return errors.New("the choice of mods will be forgotten, as there is no folder for settings")
	}
	text, err := toml.Marshal(choices{on})
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o755)
	}
	if err == nil {
		err = wholefile.Write(path, text)
	}
	if err != nil {
		return fmt.Errorf("the choice of mods will be forgotten: %w", err)
	}
	return nil
}
