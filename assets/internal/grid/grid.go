// Package grid reads the text that the sprites are drawn in. It imports only
// the standard library.
//
// In every file, a line that starts with # is a comment. palette.txt has one
// colour a line: a one-character key, RRGGBB or RRGGBBAA, and an optional note.
// Any other NAME.txt is a sprite, with one key for each pixel. Its square
// frames stand side by side with spaces between them, and a blank line starts
// another band of frames. Frames are numbered in reading order:
//
//	# Frames 0 and 1, then frame 2.
//	K. .K
//	.K K.
//
//	KK
//	KK
//
// Frames that are not square have a line such as "height 64" before the first band.
package grid

import (
	"cmp"
	"encoding/hex"
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"strconv"
	"strings"
)

const paletteFile = "palette.txt"

// Strip is a sprite's frames, side by side.
type Strip struct {
	*image.Paletted
	Width int // of one frame
}

// Load reads a folder of art and returns each sprite by name, as one
// horizontal strip of frames.
func Load(art fs.FS) (map[string]*Strip, error) {
	text, err := fs.ReadFile(art, paletteFile)
	if err != nil {
		return nil, err
	}
	pal, err := parsePalette(splitLines(paletteFile, text))
	if err != nil {
		return nil, err
	}
	files, err := fs.Glob(art, "*.txt")
	if err != nil {
		return nil, err
	}
	strips := make(map[string]*Strip)
	for _, file := range files {
		if file == paletteFile {
			continue
		}
		text, err := fs.ReadFile(art, file)
		if err != nil {
			return nil, err
		}
		height, lines, err := cutHeight(splitLines(file, text))
		if err != nil {
			return nil, err
		}
		bands := splitBands(lines)
		if len(bands) == 0 {
			return nil, fmt.Errorf("%s:1: no frames; draw one or delete the file", file)
		}
		strip, err := parseSprite(bands, height, pal)
		if err != nil {
			return nil, err
		}
		strips[strings.TrimSuffix(file, ".txt")] = strip
	}
	return strips, nil
}

type line struct {
	file   string
	number int
	fields []string
}

func (l line) errorf(format string, args ...any) error {
	return fmt.Errorf("%s:%d: %s", l.file, l.number, fmt.Sprintf(format, args...))
}

// splitLines drops comments but keeps blank lines, which separate bands.
func splitLines(file string, text []byte) []line {
	var lines []line
	for i, s := range strings.Split(string(text), "\n") {
		if !strings.HasPrefix(s, "#") {
			lines = append(lines, line{file, i + 1, strings.Fields(s)})
		}
	}
	return lines
}

// cutHeight returns the height that a sprite states, or zero, and the lines that follow it.
func cutHeight(lines []line) (height int, rest []line, err error) {
	for i, l := range lines {
		if len(l.fields) == 0 {
			continue
		}
		if l.fields[0] != "height" {
			break
		}
		height, err = strconv.Atoi(strings.Join(l.fields[1:], " "))
		if err != nil || height < 1 {
			return 0, nil, l.errorf("want a number of rows after height")
		}
		return height, lines[i+1:], nil
	}
	return 0, lines, nil
}

func splitBands(lines []line) [][]line {
	var bands [][]line
	for i, l := range lines {
		if len(l.fields) == 0 {
			continue
		}
		if i == 0 || len(lines[i-1].fields) == 0 {
			bands = append(bands, nil)
		}
		last := len(bands) - 1
		bands[last] = append(bands[last], l)
	}
	return bands
}

// Keys are printable ASCII, so a palette never outgrows a uint8 index.
type palette struct {
	colours color.Palette
	index   map[rune]uint8
}

func parsePalette(lines []line) (palette, error) {
	pal := palette{index: make(map[rune]uint8)}
	for _, l := range lines {
		if len(l.fields) == 0 {
			continue
		}
		key := rune(l.fields[0][0])
		if len(l.fields) < 2 || len(l.fields[0]) != 1 || key < '!' || key > '~' {
			return palette{}, l.errorf("want one ASCII character and then a colour")
		}
		if _, taken := pal.index[key]; taken {
			return palette{}, l.errorf("key %q already has a colour", key)
		}
		rgba, err := hex.DecodeString(l.fields[1])
		if err != nil || len(rgba) < 3 || len(rgba) > 4 {
			return palette{}, l.errorf("colour %q is not RRGGBB or RRGGBBAA", l.fields[1])
		}
		if len(rgba) == 3 {
			rgba = append(rgba, 0xff)
		}
		pal.index[key] = uint8(len(pal.colours))
		pal.colours = append(pal.colours, color.NRGBA{R: rgba[0], G: rgba[1], B: rgba[2], A: rgba[3]})
	}
	return pal, nil
}

// parseSprite takes the width of every frame from the first row. A height of zero makes them square.
func parseSprite(bands [][]line, height int, pal palette) (*Strip, error) {
	side := len([]rune(bands[0][0].fields[0]))
	height = cmp.Or(height, side)
	frames := 0
	for _, band := range bands {
		frames += len(band[0].fields)
	}
	strip := image.NewPaletted(image.Rect(0, 0, frames*side, height), pal.colours)
	first := 0
	for _, band := range bands {
		if len(band) != height {
			return nil, band[0].errorf("frames are %d wide, so this band needs %d rows, not %d", side, height, len(band))
		}
		across := len(band[0].fields)
		for y, l := range band {
			if len(l.fields) != across {
				return nil, l.errorf("the band has %d frames but this row has %d", across, len(l.fields))
			}
			for i, row := range l.fields {
				frame, keys := first+i, []rune(row)
				if len(keys) != side {
					return nil, l.errorf("frame %d is %d wide here, not %d", frame, len(keys), side)
				}
				for x, key := range keys {
					index, ok := pal.index[key]
					if !ok {
						return nil, l.errorf("frame %d uses %q, which is not in %s", frame, key, paletteFile)
					}
					strip.SetColorIndex(frame*side+x, y, index)
				}
			}
		}
		first += across
	}
	return &Strip{strip, side}, nil
}
