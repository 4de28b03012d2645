package aseprite

import (
	"bytes"
	"compress/zlib"
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
)

// fileOf returns a file with a canvas of 2×1, in which frame i has some chunks and lasts 10(i+1) ms.
func fileOf(depth uint16, frames ...[][]byte) []byte {
	var body []byte
	for i, chunks := range frames {
		joined := slices.Concat(chunks...)
		body = pack(body, frameHeader{Bytes: uint32(16 + len(joined)), Magic: frameMagic, Milliseconds: uint16(10 * (i + 1)), Chunks: uint32(len(chunks))}, joined)
	}
	return pack(fileHeader{Bytes: uint32(128 + len(body)), Magic: fileMagic, Frames: uint16(len(frames)), Width: 2, Height: 1, Depth: depth, Flags: layersHaveOpacity}, body)
}

func named(name string) []byte { return pack(uint16(len(name)), []byte(name)) }

func layerOf(header layerHeader) []byte { return packChunk(layerChunk, header, named("Ground")) }

// celOf returns a compressed cel of one row.
func celOf(header celHeader, width uint16, pixels ...uint8) []byte {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	if _, err := w.Write(pixels); errors.Join(err, w.Close()) != nil {
		panic(err)
	}
	header.Kind, header.Opacity = compressedCel, 0xff
	return packChunk(celChunk, header, celSize{width, 1}, packed.Bytes())
}

var (
	plain     = layerOf(layerHeader{Flags: visibleLayer, Opacity: 0xff})
	twoGreys  = celOf(celHeader{}, 2, 0x80, 0xff, 0x40, 0xff)
	oneDarker = celOf(celHeader{Layer: 1, X: 1}, 1, 0x20, 0xff)
)

func small(size image.Point) error {
	if max(size.X, size.Y) > 64 {
		return errors.New("too large")
	}
	return nil
}

// told spells out the pixels of each frame.
func told(d *Drawing) string {
	var words []string
	for _, frame := range d.Frames {
		for x := range 2 {
			c := color.RGBAModel.Convert(frame.Picture.At(x, 0)).(color.RGBA)
			words = append(words, fmt.Sprintf("%x", []byte{c.R, c.G, c.B, c.A}))
		}
	}
	return strings.Join(words, " ")
}

func TestAFrameLooksAsItDoesInAseprite(t *testing.T) {
	oldPalette := packChunk(oldPaletteChunk, uint16(1), []uint8{0, 2, 1, 2, 3, 4, 5, 6})
	palette := packChunk(paletteChunk, paletteHeader{Size: 2, Last: 1}, paletteEntry{1, [4]uint8{9, 9, 9, 0xff}}, named("ink"), paletteEntry{0, [4]uint8{0xff, 0, 0, 0x80}})
	for name, c := range map[string]struct {
		depth  uint16
		chunks [][]byte
		want   string
	}{
		"colour":         {rgba, [][]byte{plain, celOf(celHeader{X: 1}, 1, 1, 2, 3, 0xff)}, "00000000 010203ff"},
		"greyscale":      {greyscale, [][]byte{plain, celOf(celHeader{}, 2, 7, 0xff, 7, 0)}, "070707ff 00000000"},
		"a palette":      {indexed, [][]byte{palette, oldPalette, plain, celOf(celHeader{}, 2, 0, 1)}, "00000000 80000080"},
		"an old palette": {indexed, [][]byte{oldPalette, plain, celOf(celHeader{}, 2, 0, 1)}, "00000000 040506ff"},
		"a background":   {indexed, [][]byte{oldPalette, layerOf(layerHeader{Flags: visibleLayer | backgroundLayer, Opacity: 0xff}), celOf(celHeader{}, 2, 0, 1)}, "010203ff 040506ff"},
		"off the canvas": {greyscale, [][]byte{plain, celOf(celHeader{X: -1}, 4, 1, 0xff, 2, 0xff, 3, 0xff, 4, 0xff)}, "020202ff 030303ff"},
		"two layers":     {greyscale, [][]byte{plain, plain, twoGreys, oneDarker}, "808080ff 202020ff"},
		"a z-index":      {greyscale, [][]byte{plain, plain, twoGreys, celOf(celHeader{Layer: 1, X: 1, ZIndex: -1}, 1, 0x20, 0xff)}, "808080ff 404040ff"},
		"opacity":        {greyscale, [][]byte{layerOf(layerHeader{Flags: visibleLayer, Opacity: 0x80}), twoGreys}, "40404080 20202080"},
		"a blend mode":   {greyscale, [][]byte{plain, layerOf(layerHeader{Flags: visibleLayer, BlendMode: 16, Opacity: 0xff}), twoGreys, oneDarker}, "808080ff 606060ff"},
		"a reference":    {greyscale, [][]byte{plain, layerOf(layerHeader{Flags: visibleLayer | referenceLayer, Opacity: 0xff}), twoGreys, oneDarker}, "808080ff 404040ff"},
		"a hidden group": {greyscale, [][]byte{layerOf(layerHeader{Kind: groupLayer}), layerOf(layerHeader{Flags: visibleLayer, Level: 1, Opacity: 0xff}), oneDarker}, "00000000 00000000"},
		"a shown group": {greyscale, [][]byte{layerOf(layerHeader{Flags: visibleLayer, Kind: groupLayer}), layerOf(layerHeader{Flags: visibleLayer, Level: 1, Opacity: 0xff}), oneDarker},
			"00000000 202020ff"},
		"a hidden tilemap": {greyscale, [][]byte{plain, layerOf(layerHeader{Kind: tilemapLayer}), twoGreys, packChunk(celChunk, celHeader{Layer: 1, Kind: 3})}, "808080ff 404040ff"},
	} {
		if d, err := Decode(fileOf(c.depth, c.chunks), small); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := told(d); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func animated() []byte {
	return fileOf(greyscale, [][]byte{
		plain, twoGreys,
		packChunk(tagsChunk, tagsHeader{Tags: 1}, tagHeader{To: 2, Direction: 3}, named("work")),
		packChunk(sliceChunk, sliceHeader{Keys: 2, Flags: sliceHasCentre | sliceHasPivot}, named("well"),
			sliceKey{Width: 1, Height: 1}, [6]int32{4: 5, 5: -6}, sliceKey{Frame: 2, X: 1, Width: 1, Height: 1}, [6]int32{}),
	}, nil, [][]byte{packChunk(celChunk, celHeader{Kind: linkedCel, Opacity: 0xff}, uint16(0))})
}

func TestADrawingHasItsFramesTagsAndSlices(t *testing.T) {
	d, err := Decode(animated(), small)
	if err != nil {
		t.Fatal(err)
	}
	slice := d.Slices[0]
	got := fmt.Sprintln(told(d), d.Frames[2].Lasts, d.Tags, slice.Name, slice.At(1), slice.At(2), *slice.Keys[0].Pivot)
	if want := "808080ff 404040ff 00000000 00000000 808080ff 404040ff 30ms [{work 0 2 pingpong_reverse}] well (0,0)-(1,1) (1,0)-(2,1) {5 -6}\n"; got != want {
		t.Errorf("got  %swant %s", got, want)
	}
}

func TestWhatCannotBeReadIsNamed(t *testing.T) {
	one := func(chunks ...[]byte) []byte { return fileOf(greyscale, chunks) }
	for _, c := range []struct {
		want string
		data []byte
	}{
		{"is empty", nil},
		{"not an Aseprite file", []byte("\x89PNG\r\n\x1a\n")},
		{"cut short", animated()[:200]},
		{`layer "Ground" is a tilemap`, one(layerOf(layerHeader{Flags: visibleLayer, Kind: tilemapLayer}))},
		{"too large", one(plain, celOf(celHeader{}, 60000))},
		{"damaged", one(plain, celOf(celHeader{}, 1, make([]byte, 1<<20)...))}, // It holds more than it says.
		{"damaged", one(twoGreys)},
		{"limit of 1024 layers", one(slices.Repeat([][]byte{plain}, 1025)...)},
		{"limit of 1024 frames", fileOf(rgba, make([][][]byte, 1025)...)},
	} {
		if _, err := Decode(c.data, small); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestNoDamagedByteCausesAPanicOrASilentlyEmptyDrawing(t *testing.T) {
	whole := animated()
	for i := range whole {
		for _, flipped := range []byte{0x01, 0x80, 0xff} {
			data := slices.Clone(whole)
			data[i] ^= flipped
			if d, err := Decode(data, small); err == nil && (len(d.Frames) == 0 || d.Frames[0].Picture.Bounds().Empty()) {
				t.Errorf("with byte %d changed there is no picture and no error", i)
			}
		}
	}
}
