package aseprite

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/binary"
	"image"
	"io"
	"maps"
	"math"
	"slices"

	flattener "github.com/askeladdk/aseprite"
)

// leastCel is the side that even a smaller cel counts as having, because of the work of opening it.
const leastCel = 32

// cel is what one layer shows in one frame.
type cel struct {
	celHeader
	pixels *image.NRGBA // only those on the canvas, at their places there
}

func (d *decoder) readCel(chunk *records) error {
	c := cel{celHeader: read[celHeader](chunk)}
	layer, frame := int(c.Layer), len(d.cels)-1
	switch {
	case layer >= len(d.layers):
		return errDamaged
	case !d.layers[layer].shown:
		return nil
	case c.Kind == linkedCel:
		original := int(read[uint16](chunk))
		if original >= frame || d.cels[original][layer].pixels == nil {
			return errDamaged
		}
		c.pixels = d.cels[original][layer].pixels
	case c.Kind == rawCel || c.Kind == compressedCel:
		var err error
		if c.pixels, err = d.readPixels(c.celHeader, chunk); err != nil {
			return err
		}
	default:
		return errDamaged
	}
	d.cels[frame][layer] = c
	return nil
}

func (d *decoder) readPixels(header celHeader, chunk *records) (*image.NRGBA, error) {
	size := read[celSize](chunk)
	whole := image.Rect(0, 0, int(size.Width), int(size.Height)).Add(image.Pt(int(header.X), int(header.Y)))
	if err := d.admit(image.Pt(max(whole.Dx(), leastCel), max(whole.Dy(), leastCel))); err != nil {
		return nil, err
	}
	var stored io.Reader = bytes.NewReader(chunk.left)
	if header.Kind == compressedCel {
		var err error
		if stored, err = zlib.NewReader(stored); err != nil {
			return nil, errDamaged
		}
	}
	pixels, depth := image.NewNRGBA(whole.Intersect(d.canvas())), int(d.header.Depth/8)
	row, opaque := make([]byte, whole.Dx()*depth), d.layers[header.Layer].Flags&backgroundLayer != 0
	for y := whole.Min.Y; y < whole.Max.Y; y++ {
		if _, err := io.ReadFull(stored, row); err != nil {
			return nil, errDamaged
		}
		for x := pixels.Rect.Min.X; image.Pt(x, y).In(pixels.Rect); x++ {
			colour := d.colourOf(row[(x-whole.Min.X)*depth:], opaque)
			copy(pixels.Pix[pixels.PixOffset(x, y):], colour[:])
		}
	}
	// Reading past the end makes zlib verify its checksum.
	if _, err := io.ReadFull(stored, make([]byte, 1)); header.Kind == compressedCel && err != io.EOF { //nolint:errorlint // ReadFull returns it bare
		return nil, errDamaged
	}
	return pixels, nil
}

// colourOf returns the red, green, blue and alpha of a stored pixel. No index is transparent on a background.
func (d *decoder) colourOf(pixel []byte, background bool) [4]uint8 {
	switch {
	case d.header.Depth == rgba:
		return [4]uint8(pixel)
	case d.header.Depth == greyscale:
		return [...]uint8{pixel[0], pixel[0], pixel[0], pixel[1]}
	case pixel[0] == d.header.TransparentIndex && !background:
		return [4]uint8{}
	default:
		return d.palette[pixel[0]]
	}
}

// flatten has the library lay a frame's cels over each other, in their blend modes. It gives the library a file
// of just those cels, in RGBA and in order, and never the original. The library trusts every length in a file, and
// misreads greyscale, the old form of palette, hidden groups, z-indices and cels that begin left of or above the canvas.
func (d *decoder) flatten(byLayer map[int]cel) (image.Image, error) {
	cels := slices.DeleteFunc(slices.Collect(maps.Values(byLayer)), func(c cel) bool { return c.pixels.Rect.Empty() })
	slices.SortFunc(cels, func(a, b cel) int {
		return cmp.Or(cmp.Compare(int(a.Layer)+int(a.ZIndex), int(b.Layer)+int(b.ZIndex)), cmp.Compare(a.ZIndex, b.ZIndex))
	})
	var chunks []byte
	for i, c := range cels {
		own, area := d.layers[c.Layer], c.pixels.Rect
		work := image.Point{} // Reading the cel has counted for one plain use of it.
		if own.BlendMode != 0 {
			work = d.canvas().Max
		} else if c.Kind == linkedCel {
			work = area.Size()
		}
		if err := d.admit(work); err != nil {
			return nil, err
		}
		const noName = uint16(0)
		chunks = append(chunks, packChunk(layerChunk, layerHeader{Flags: visibleLayer, Kind: imageLayer, BlendMode: own.BlendMode, Opacity: own.Opacity}, noName)...)
		chunks = append(chunks, packChunk(celChunk, celHeader{Layer: uint16(i), X: int16(area.Min.X), Y: int16(area.Min.Y), Opacity: c.Opacity, Kind: rawCel},
			celSize{uint16(area.Dx()), uint16(area.Dy())}, c.pixels.Pix)...)
	}
	frame := frameHeader{Bytes: uint32(binary.Size(frameHeader{}) + len(chunks)), Magic: frameMagic, Chunks: uint32(2 * len(cels))}
	file := fileHeader{
		Bytes: uint32(binary.Size(fileHeader{})) + frame.Bytes, Magic: fileMagic, Frames: 1,
		Width: d.header.Width, Height: d.header.Height, Depth: rgba, Colours: math.MaxUint8,
	}
	flat, err := flattener.Read(bytes.NewReader(pack(file, frame, chunks)))
	if err != nil {
		return nil, err
	}
	return flat.Image, nil
}
