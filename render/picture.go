package render

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/image/draw"

	"hearthgrid/assets"
	"hearthgrid/render/internal/panels"
	"hearthgrid/render/internal/scene"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// These are the limits of a picture, in pixels. The largest takes 256 MiB.
const (
	maxPictureSide   = 16384
	maxPictureSquare = 8192 // It may have as many pixels as a square of this side.
)

// By default a picture has the largest scale up to maxDefaultScale at which no side is longer than
// maxDefaultSide, both in pixels.
const (
	maxDefaultScale = 32
	maxDefaultSide  = 2048
)

// maxPictureReach is how far from the map's corner an area may go, in tiles. It keeps sums of
// coordinates from overflowing.
const maxPictureReach = 1 << 14

// PictureOptions says what a picture shows. The zero value is the whole map, at a scale that fits.
type PictureOptions struct {
	Area    protocol.Rect           // Any part of it that is off the map is drawn as the window draws that.
	Scale   float64                 // This is the side of a tile in pixels: a whole number up to 96, or 1 halved up to four times.
	Overlay string                  // This is the name of one in the game's catalog.
	Sheets  map[string]assets.Sheet // This is all the art, by sprite name, or nil for the built-in art.
}

// Check finds the mistakes that can be found without the game.
func (o PictureOptions) Check() error {
	scales := scene.Scales()
	whole := o.Scale >= 0 && o.Scale <= slices.Max(scales) && o.Scale == math.Trunc(o.Scale)
	if !whole && !slices.Contains(scales, o.Scale) {
		return fmt.Errorf("the scale is %v; it must be a whole number up to %v, or one of %s", o.Scale, slices.Max(scales), listScales(scales[:slices.Index(scales, 1)]))
	}
	switch reach := (protocol.Rect{}).Grow(maxPictureReach); {
	case o.Area == protocol.Rect{}:
		return nil
	case o.Area.Empty():
		return errors.New("the area has no tiles")
	case o.Area.Intersect(reach) != o.Area:
		return fmt.Errorf("the area must stay within %d tiles of the map's top-left corner", maxPictureReach)
	case o.Scale != 0 && !withinPictureLimits(pixelsOf(o.Area, o.Scale).Size()):
		size := pixelsOf(o.Area, o.Scale).Size()
		most := largestScale(o.Area, o.Scale, withinPictureLimits)
		return fmt.Errorf("the picture would be %d×%d pixels, and the limit is %d a side and %[4]d×%[4]d in all; choose a smaller area, or a scale such as %v",
			size.X, size.Y, maxPictureSide, maxPictureSquare, most)
	}
	return nil
}

// Picture draws a game as the window would, without its panels, and needs no display. look answers
// each view with a complete snapshot of the same moment. Picture also returns the options that it
// used, with the defaults filled in.
func Picture(catalog *protocol.Catalog, look func(protocol.View) *protocol.Snapshot, options PictureOptions) (*image.RGBA, PictureOptions, error) {
	overlay, err := overlayNamed(catalog, options.Overlay)
	if err != nil {
		return nil, options, err
	}
	first := look(protocol.View{})
	if options, err = options.fittedTo(first.Terrain.Bounds()); err != nil {
		return nil, options, err
	}
	art, err := pictureArt(catalog, options.Sheets)
	if err != nil {
		return nil, options, err
	}
	art.Animate(animationTime(first.Tick))
	picture := scene.Picture{
		Art: art, Catalog: catalog, Look: look, Overlay: overlay,
		Screen: initialSize, Figure: panels.PaintFigure,
	}
	return drawAtScale(picture, options.Area, options.Scale), options, nil
}

// drawAtScale shrinks the window's next larger scale to one that the window lacks. It does so a
// piece at a time, so that the larger picture is never in memory whole.
func drawAtScale(picture scene.Picture, area protocol.Rect, scale float64) *image.RGBA {
	next, exact := slices.BinarySearch(scene.Scales(), scale)
	picture.Scale = scene.Scales()[next]
	whole := pixelsOf(area, scale)
	if exact {
		return picture.Draw(whole)
	}
	shrunk := image.NewRGBA(image.Rectangle{Max: whole.Size()})
	piece := picture.PieceSize().Div(int(picture.Scale))
	step := protocol.Tile{X: int32(piece.X), Y: int32(piece.Y)}
	for corner := area.Min; corner.Y < area.Max.Y; corner.Y += step.Y {
		for corner.X = area.Min.X; corner.X < area.Max.X; corner.X += step.X {
			tiles := protocol.Rect{Min: corner, Max: corner.Add(step)}.Intersect(area)
			large := picture.Draw(pixelsOf(tiles, picture.Scale))
			draw.CatmullRom.Scale(shrunk, pixelsOf(tiles, scale).Sub(whole.Min), large, large.Rect, draw.Src, nil)
		}
	}
	return shrunk
}

// fittedTo fills in the defaults for a map, and checks the result.
func (o PictureOptions) fittedTo(bounds protocol.Rect) (PictureOptions, error) {
	if o.Area == (protocol.Rect{}) {
		o.Area = bounds
	}
	if err := o.Check(); err != nil {
		return o, err
	}
	if o.Area.Intersect(bounds).Empty() {
		return o, fmt.Errorf("the area is wholly off the map, which is %d×%d tiles", bounds.Max.X, bounds.Max.Y)
	}
	if o.Scale == 0 {
		o.Scale = largestScale(o.Area, maxDefaultScale, func(size image.Point) bool { return max(size.X, size.Y) <= maxDefaultSide })
	}
	return o, nil
}

func withinPictureLimits(size image.Point) bool {
	return max(size.X, size.Y) <= maxPictureSide && size.X*size.Y <= maxPictureSquare*maxPictureSquare
}

// largestScale returns the largest scale up to most at which an area fits, or else the smallest of all.
func largestScale(area protocol.Rect, most float64, fits func(size image.Point) bool) float64 {
	scales := scene.Scales()
	for _, scale := range slices.Backward(scales) {
		if scale <= most && fits(pixelsOf(area, scale).Size()) {
			return scale
		}
	}
	return scales[0]
}

// pixelsOf returns the pixels that show any of an area, counted from the map's corner.
func pixelsOf(area protocol.Rect, scale float64) image.Rectangle {
	down := func(tiles int32) int { return int(math.Floor(float64(tiles) * scale)) }
	up := func(tiles int32) int { return int(math.Ceil(float64(tiles) * scale)) }
	return image.Rect(down(area.Min.X), down(area.Min.Y), up(area.Max.X), up(area.Max.Y))
}

func listScales(scales []float64) string {
	var texts []string
	for _, scale := range scales {
		texts = append(texts, strconv.FormatFloat(scale, 'f', -1, 64))
	}
	return strings.Join(texts, ", ")
}

func overlayNamed(catalog *protocol.Catalog, name string) (protocol.Overlay, error) {
	if name == "" {
		return protocol.NoOverlay, nil
	}
	var names []string
	for i, info := range catalog.Overlays {
		if info.Name == name {
			return protocol.Overlay(i), nil
		}
		names = append(names, info.Name)
	}
	return 0, fmt.Errorf("unknown overlay %.40q; this game has %s", name, strings.Join(names, ", "))
}

func pictureArt(catalog *protocol.Catalog, sheets map[string]assets.Sheet) (art *sprites.Library, err error) {
	if sheets == nil {
		if sheets, err = assets.Sprites(); err != nil {
			return nil, err
		}
	}
	if sheets, _, err = sheetsFor(catalog, sheets); err != nil {
		return nil, err
	}
	return sprites.New(sheets), nil
}
