// Package assets holds the game's embedded sprite sheets. It imports only the
// standard library; package mods lays the player's own art over them.
//
// Each sheet is one horizontal strip of frames in sprites/NAME.png. They are
// square unless sprites/widths.txt gives their width. The
// strips are generated: edit the text grid art/NAME.txt, whose opening comment
// says what its frames mean, and run go generate ./assets.
package assets

import (
	"bytes"
	"cmp"
	"embed"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"path"
	"strconv"
	"strings"
)

//go:generate go run ./internal/pack art sprites sprites/widths.txt
//go:generate go run ./internal/pack ../examples/apiary/art ../examples/apiary/sprites
//go:generate go run ./internal/pack ../examples/seaside/art ../examples/seaside/sprites
//go:generate go run ./internal/crackle ../examples/seaside/sounds/smokehouse.wav
//go:generate go run ./internal/gallery art ../docs/sprites.md ../docs/sheets.png

//go:embed sprites/*.png
var embedded embed.FS

//go:embed sprites/widths.txt
var frameWidths string

// TileSize is the side of a tile in the art, in pixels.
const TileSize = 16

// How many tiles a building's frame may reach beyond its footprint.
const (
	MaxRise     = 8 // upwards
	MaxOverhang = 1 // to either side, and downwards
)

// Turned follows a building's name in those of its sprites for facing west or east, if it is not square.
const Turned = "-turned"

// Sheet is the picture of one sprite and the place of each frame in it.
type Sheet struct {
	Image      image.Image
	Frames     []image.Rectangle
	Animations []Animation // only a mod's sheet has any

	// Footprint is the side, in pixels, of the ground that a building's frames were drawn to stand on.
	// Zero means that it is their width.
	Footprint int
	// Depth is that ground's other side, from top to bottom. Zero means that it is square.
	Depth int
	// Pivot is the point of a building's frames that stands on the middle of the footprint's bottom
	// edge. It counts from the middle of their own bottom edge.
	Pivot image.Point

	// Detail is Image at a whole multiple of its size, for looking at close up. It is nil unless a mod was
	// drawn that large. Every other field counts in the pixels of Image.
	Detail image.Image
	// Source is the mod's file that the pictures came from. It is "" if they are the built-in ones, or an
	// unchanged copy.
	Source string
}

// Sprites decodes the built-in sheets, keyed by sprite name. The caller owns
// the result.
func Sprites() (map[string]Sheet, error) {
	files, err := fs.Glob(embedded, "sprites/*.png")
	if err != nil {
		return nil, err
	}
	widths := map[string]int{}
	for line := range strings.Lines(frameWidths) {
		name, width, _ := strings.Cut(strings.TrimSpace(line), " ")
		widths[name], err = strconv.Atoi(width)
		if err != nil {
			return nil, fmt.Errorf("sprites/widths.txt: %w", err)
		}
	}
	sheets := make(map[string]Sheet, len(files))
	for _, file := range files {
		data, err := embedded.ReadFile(file)
		if err != nil {
			return nil, err
		}
		name := strings.TrimSuffix(path.Base(file), ".png")
		sheet, err := decodeSheet(data, widths[name])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		sheets[name] = sheet
	}
	return sheets, nil
}

// decodeSheet cuts a strip into frames of some width, or into squares if that is zero.
func decodeSheet(data []byte, frameWidth int) (Sheet, error) {
	strip, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return Sheet{}, err
	}
	width, height := strip.Bounds().Dx(), strip.Bounds().Dy()
	side := cmp.Or(frameWidth, height)
	if width%side != 0 {
		return Sheet{}, fmt.Errorf("%d×%d is not a whole number of %d×%d frames", width, height, side, height)
	}
	frames := make([]image.Rectangle, width/side)
	for i := range frames {
		frames[i] = image.Rect(i*side, 0, (i+1)*side, height)
	}
	return Sheet{Image: strip, Frames: frames}, nil
}
