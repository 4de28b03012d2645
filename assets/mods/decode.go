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

// decodedSource is a PNG and its JSON, or an Aseprite file, after decoding.
type decodedSource struct {
	picturePath, framesPath string // framesPath is "" for a PNG with no JSON

	cels     []cel // without JSON, a single cel of the whole picture
	tags     []aseprite.Tag
	slices   []aseprite.Slice
	enlarged int // how many of the cels' pixels make one of the slices'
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

// admit is spend for a picture that is about to be decoded.
func (b *pixelBudget) admit(size image.Point) error {
	if max(size.X, size.Y) > longestSide {
		return fmt.Errorf("%s is larger than the limit of %d pixels a side", formatSize(size), longestSide)
	}
	return b.spend(size)
}

func (s source) decodePNG(pixels *pixelBudget) (*decodedSource, error) {
	if err := cmp.Or(s.png.err, s.json.err); err != nil {
		return nil, err
	}
	picture, err := decodePicture(s.png.data, pixels)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", s.png.path, err)
	}
	d := &decodedSource{picturePath: s.png.path, framesPath: s.json.path}
	if s.json.path == "" {
		d.cels = []cel{celOf(picture, picture.Bounds())}
		return d, nil
	}
	export, err := aseprite.Parse(s.json.path, s.json.data)
	if err != nil {
		return nil, err
	}
	said := export.Meta.Size.Point()
	enlarged := enlargement(picture, said)
	if enlarged == 0 {
		return nil, fmt.Errorf("%s: wrong size: %s, where %s expects %s; export both again, or remove the JSON",
			s.png.path, formatSize(picture.Bounds().Size()), filepath.Base(s.json.path), formatSize(said))
	}
	return d, d.takeFrames(picture, export, enlarged, pixels)
}

// takeFrames cuts a picture as an export says. The picture is so many times as large as the export has it.
func (d *decodedSource) takeFrames(picture image.Image, export aseprite.Export, enlarged int, pixels *pixelBudget) error {
	d.tags, d.slices, d.enlarged = export.Meta.Tags, export.Meta.Slices, enlarged
	for i, f := range export.Frames {
		c := cel{
			picture: picture, part: times(f.InSheet.Rectangle(), enlarged),
			at: f.OnCanvas.Rectangle().Min.Mul(enlarged), canvas: f.Canvas.Point().Mul(enlarged),
			duration: time.Duration(f.Milliseconds * float64(time.Millisecond)),
		}
		if sheet := picture.Bounds(); !c.part.In(sheet) {
			return fmt.Errorf("%s: frame %d (%s) is outside the sheet, which is %s", d.framesPath, i, formatRect(c.part), formatSize(sheet.Size()))
		}
		if f.Rotated {
			if err := pixels.spend(c.part.Size()); err != nil {
				return fmt.Errorf("%s: %w", d.framesPath, err)
			}
			c = c.turnedBack()
		}
		d.cels = append(d.cels, c)
	}
	return nil
}

// enlargement compares a picture with the size that its JSON gives, if any. It returns 1 if the picture is that
// size or only padded, the factor if it has been enlarged since the export, and otherwise 0.
func enlargement(picture image.Image, said image.Point) int {
	size := picture.Bounds().Size()
	switch {
	case said == image.Point{}:
		return 1
	case min(said.X, said.Y) <= 0 || size.X < said.X || size.Y < said.Y:
		return 0
	case isPadding(picture, image.Rect(said.X, 0, size.X, size.Y)) && isPadding(picture, image.Rect(0, said.Y, said.X, size.Y)):
		return 1
	case size == said.Mul(size.X/said.X):
		return size.X / said.X
	default:
		return 0
	}
}

// isPadding reports whether an area is all clear or black, which is how pictures without transparency are padded.
func isPadding(picture image.Image, area image.Rectangle) bool {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if r, g, b, _ := picture.At(x, y).RGBA(); r|g|b != 0 {
				return false
			}
		}
	}
	return true
}

func decodePicture(data []byte, pixels *pixelBudget) (image.Image, error) {
	header, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, unreadable(data, err)
	}
	if err := pixels.admit(image.Pt(header.Width, header.Height)); err != nil {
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
