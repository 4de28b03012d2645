// Package assets holds the game's embedded sprite sheets. It imports only the
// standard library; package mods lays the player's own art over them.
//
// Each sheet is one horizontal strip of square frames in sprites/NAME.png. The
// strips are generated: edit the text grid art/NAME.txt, whose opening comment
// says what its frames mean, and run go generate ./assets.
package assets

import (
	"bytes"
	"embed"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"path"
	"strings"
)

//go:generate go run ./internal/pack art sprites
//go:generate go run ./internal/pack ../examples/apiary/art ../examples/apiary/sprites
//go:generate go run ./internal/gallery art ../docs/sprites.md ../docs/sheets.png

//go:embed sprites/*.png
var embedded embed.FS

// TileSize is the side of a tile in the art, in pixels.
const TileSize = 16

// Sheet is the picture of one sprite and the place of each frame in it.
type Sheet struct {
	Image      image.Image
	Frames     []image.Rectangle
	Animations []Animation // only a mod's sheet has any
}

// Sprites decodes the built-in sheets, keyed by sprite name. The caller owns
// the result.
func Sprites() (map[string]Sheet, error) {
	files, err := fs.Glob(embedded, "sprites/*.png")
	if err != nil {
		return nil, err
	}
	sheets := make(map[string]Sheet, len(files))
	for _, file := range files {
		data, err := embedded.ReadFile(file)
		if err != nil {
			return nil, err
		}
		sheet, err := decodeSheet(data)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		sheets[strings.TrimSuffix(path.Base(file), ".png")] = sheet
	}
	return sheets, nil
}

func decodeSheet(data []byte) (Sheet, error) {
	strip, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return Sheet{}, err
	}
	width, side := strip.Bounds().Dx(), strip.Bounds().Dy()
	if width%side != 0 {
		return Sheet{}, fmt.Errorf("%d×%d is not a whole number of %d×%d frames", width, side, side, side)
	}
	frames := make([]image.Rectangle, width/side)
	for i := range frames {
		frames[i] = image.Rect(i*side, 0, (i+1)*side, side)
	}
	return Sheet{Image: strip, Frames: frames}, nil
}
