// Package settings is the player's preferences, and their file. It imports keys,
// playerfiles and tomlfile.
package settings

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/pelletier/go-toml/v2"

	"hearthgrid/internal/tomlfile"
	"hearthgrid/render/internal/keys"
	"hearthgrid/render/internal/playerfiles"
)

// Percent is a share of something whole.
type Percent int

// Minutes is a duration in real time, not game time.
type Minutes int

// Settings are a plain value, so that a change can be seen by comparing.
type Settings struct {
	Scale      Percent // of the interface; 0 to suit the window
	Volume     Percent
	FullScreen bool
	Autosave   Minutes // 0 for never
	Guide      bool    // the first steps, and the goals after them
	Minimap    bool
	Forecast   bool // The game is played ahead in the background.
	EdgeScroll bool // The map pans while the cursor is at an edge of the window.
	Keys       keys.Bindings
}

// Defaults returns those of a new player.
func Defaults() Settings {
	return Settings{Volume: 50, Autosave: 1, Guide: true, Minimap: true, Forecast: true, Keys: keys.Defaults()}
}

type file struct {
	Scale      Percent           `toml:"scale" comment:"Of the interface, in percent from 100 to 400; 0 suits it to the window."`
	Volume     Percent           `toml:"volume" comment:"From 0 to 100."`
	FullScreen bool              `toml:"full_screen"`
	Autosave   Minutes           `toml:"autosave" comment:"Minutes between autosaves; 0 for none."`
	Guide      bool              `toml:"guide"`
	Minimap    bool              `toml:"minimap"`
	Forecast   bool              `toml:"forecast" comment:"Whether the game is played ahead in the background, which takes a core for a while after each order."`
	EdgeScroll bool              `toml:"edge_scroll" comment:"Whether the map pans while the cursor is at an edge of the window."`
	Keys       map[string]string `toml:"keys" comment:"Each key is a place on the keyboard, named as on a US one."`
}

const largestFile = 1 << 20

// Read reads the settings file. It returns the defaults if there is no file, and also along with
// any error.
func Read(path string) (Settings, error) {
	data, err := readFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return Defaults(), nil
	} else if err != nil {
		return Defaults(), err
	}
	s, err := parse(path, data)
	if err != nil {
		return Defaults(), err
	}
	return s, nil
}

func readFile(path string) ([]byte, error) {
	f, err := playerfiles.Open(path)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(f, largestFile+1))
	if err := cmp.Or(err, f.Close()); err != nil {
		return nil, err
	}
	if len(data) > largestFile {
		return nil, fmt.Errorf("%s: larger than the limit of %d MiB", path, largestFile>>20)
	}
	return data, nil
}

func parse(name string, data []byte) (Settings, error) {
	f := fileOf(Defaults())
	f.Keys = nil
	text, err := tomlfile.Decode(name, data, &f)
	if err != nil {
		return Settings{}, err
	}
	s := Settings{f.Scale, f.Volume, f.FullScreen, f.Autosave, f.Guide, f.Minimap, f.Forecast, f.EdgeScroll, keys.Defaults()}
	switch {
	case s.Scale != 0 && (s.Scale < 100 || s.Scale > 400):
		return s, text.At("scale", fmt.Errorf("scale is %d; it must be 0, or from 100 to 400", s.Scale))
	case s.Volume < 0 || s.Volume > 100:
		return s, text.At("volume", fmt.Errorf("volume is %d; it must be from 0 to 100", s.Volume))
	case s.Autosave < 0 || s.Autosave > 24*60:
		return s, text.At("autosave", fmt.Errorf("autosave is %d; it must be from 0 to 1440 minutes", s.Autosave))
	}
	given := map[ebiten.Key]keys.Action{}
	for _, code := range slices.Sorted(maps.Keys(f.Keys)) {
		action, key, err := parseBinding(code, f.Keys[code])
		if other, taken := given[key]; err == nil && taken {
			err = fmt.Errorf("%v is the key of both %v and %v", key, other, action)
		}
		if err != nil {
			return s, text.At("keys."+strings.ToLower(code), err)
		}
		given[key] = action
		s.Keys.Bind(action, key)
	}
	return s, nil
}

func parseBinding(code, name string) (action keys.Action, key ebiten.Key, err error) {
	var codes []string
	for a := range keys.ActionCount {
		codes = append(codes, a.String())
	}
	i, err := tomlfile.Choose("action", code, codes)
	if err != nil {
		return 0, 0, err
	}
	if key.UnmarshalText([]byte(strings.TrimSpace(name))) != nil || !keys.Bindable(key) {
		return 0, 0, fmt.Errorf("%.30q is no key that can be bound; some that can are W, Digit1, F5, Space and ArrowUp", name)
	}
	return keys.Action(i), key, nil
}

func fileOf(s Settings) file {
	f := file{s.Scale, s.Volume, s.FullScreen, s.Autosave, s.Guide, s.Minimap, s.Forecast, s.EdgeScroll, map[string]string{}}
	for a, key := range s.Keys {
		f.Keys[keys.Action(a).String()] = key.String()
	}
	return f
}

// Write replaces the file whole. One that cannot be read is first set aside as
// PATH.broken, so that a slip in editing it loses nothing.
func Write(path string, s Settings) error {
	text, err := toml.Marshal(fileOf(s))
	if err != nil {
		return err
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if _, err := Read(path); err != nil {
		if err := playerfiles.Rename(path, path+".broken"); err != nil {
			return err
		}
	}
	return playerfiles.Write(path, text)
}
