package mods

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"path/filepath"
	"time"

	"hearthgrid/assets/internal/aseprite"
)

// cel is Aseprite's word for one frame: part of a picture, placed on a clear canvas. Cropping only
// adjusts its rectangles, and no pixel is copied until the sheet is drawn.
type cel struct {
	picture  image.Image
	part     image.Rectangle
	at       image.Point // where part lies on the canvas
	canvas   image.Point
	duration time.Duration // zero without JSON
}

func celOf(picture image.Image, part image.Rectangle) cel {
	return cel{picture: picture, part: part, canvas: part.Size()}
}

// crop returns an area of the canvas as a cel of its own.
func (c cel) crop(area image.Rectangle) cel {
	c.at, c.canvas = c.at.Sub(area.Min), area.Size()
	return c
}

// cells cuts the canvas into one row of frames of some size, or returns nil if it is no such row.
func (c cel) cells(size image.Point) (cels []cel) {
	if c.canvas.X%size.X != 0 || c.canvas.Y != size.Y {
		return nil
	}
	c.duration = 0
	for x := 0; x < c.canvas.X; x += size.X {
		cels = append(cels, c.crop(image.Rect(x, 0, x+size.X, size.Y)))
	}
	return cels
}

// decodedSource is a PNG and its JSON after decoding.
type decodedSource struct {
	source
	cels   []cel // without JSON, a single cel of the whole picture
	tags   []aseprite.Tag
	slices []aseprite.Slice
}

// pixelBudget is how many more pixels a mod may take up.
type pixelBudget int

func (b *pixelBudget) spend(size image.Point) error {
	*b -= pixelBudget(size.X * size.Y)
	if *b < 0 {
		return fmt.Errorf("it takes the mod past the limit of %d megapixels", mostPixels>>20)
	}
	return nil
}

func (s source) decode(pixels *pixelBudget) (*decodedSource, error) {
	if err := cmp.Or(s.png.err, s.json.err); err != nil {
		return nil, err
	}
	picture, err := decodePicture(s.png.data, pixels)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", s.png.path, err)
	}
	sheet := picture.Bounds()
	if s.json.path == "" {
		return &decodedSource{source: s, cels: []cel{celOf(picture, sheet)}}, nil
	}
	export, err := aseprite.Parse(s.json.path, s.json.data)
	if err != nil {
		return nil, err
	}
	if said := export.Meta.Size.Point(); said != (image.Point{}) && said != sheet.Size() {
		return nil, fmt.Errorf("%s: wrong size: %s, where %s expects %s; export both again, or remove the JSON",
			s.png.path, formatSize(sheet.Size()), filepath.Base(s.json.path), formatSize(said))
	}
	d := &decodedSource{source: s, tags: export.Meta.Tags, slices: export.Meta.Slices}
	for i, f := range export.Frames {
		part := f.InSheet.Rectangle()
		if !part.In(sheet) {
			return nil, fmt.Errorf("%s: frame %d (%s) is outside the sheet, which is %s", s.json.path, i, formatRect(part), formatSize(sheet.Size()))
		}
		d.cels = append(d.cels, cel{picture, part, f.OnCanvas.Rectangle().Min, f.Canvas.Point(), time.Duration(f.Milliseconds) * time.Millisecond})
	}
	return d, nil
}

func decodePicture(data []byte, pixels *pixelBudget) (image.Image, error) {
	header, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, unreadable(data, err)
	}
	claimed := image.Pt(header.Width, header.Height)
	if max(claimed.X, claimed.Y) > longestSide {
		return nil, fmt.Errorf("%s is larger than the limit of %d pixels a side", formatSize(claimed), longestSide)
	}
	if err := pixels.spend(claimed); err != nil {
		return nil, err
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, unreadable(data, err)
	}
	return picture, nil
}

func unreadable(data []byte, err error) error {
	switch {
	case len(data) == 0:
		return errors.New("the file is empty; save it again")
	case !bytes.HasPrefix(data, []byte("\x89PNG")):
		return errors.New("not a PNG, whatever its name says; export it as one")
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("the PNG is cut short; save it again")
	default:
		return fmt.Errorf("the PNG is damaged (%w); save it again", err)
	}
}

func formatSize(p image.Point) string { return fmt.Sprintf("%d×%d", p.X, p.Y) }

func formatRect(r image.Rectangle) string {
	return fmt.Sprintf("%s at %d,%d", formatSize(r.Size()), r.Min.X, r.Min.Y)
}
