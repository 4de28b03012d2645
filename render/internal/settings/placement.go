package settings

import (
	"image"

	"github.com/pelletier/go-toml/v2"

	"hearthgrid/internal/tomlfile"
	"hearthgrid/render/internal/playerfiles"
)

// Placement is where the window was when it was last closed. It has a file of its own, so that moving the
// window never rewrites the settings. Lengths are in device-independent pixels.
type Placement struct {
	Monitor   int  `toml:"monitor" comment:"Counted from 0, which is the main one."`
	X         int  `toml:"x"`
	Y         int  `toml:"y"`
	Width     int  `toml:"width"`
	Height    int  `toml:"height"`
	Maximised bool `toml:"maximised"`
}

// Size returns the size that the window has when it is not maximised.
func (p Placement) Size() image.Point { return image.Pt(p.Width, p.Height) }

// ReadPlacement returns the zero Placement along with any error.
func ReadPlacement(path string) (Placement, error) {
	data, err := readFile(path)
	if err != nil {
		return Placement{}, err
	}
	var p Placement
	if _, err := tomlfile.Decode(path, data, &p); err != nil {
		return Placement{}, err
	}
	return p, nil
}

// WritePlacement replaces the file whole.
func WritePlacement(path string, p Placement) error {
	text, err := toml.Marshal(p)
	if err != nil {
		return err
	}
	return playerfiles.Write(path, text)
}
