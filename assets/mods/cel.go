package mods

import (
	"image"
	"time"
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

// crop returns an area of the canvas as a cel of its own. Any of the area that is beyond the canvas is clear.
func (c cel) crop(area image.Rectangle) cel {
	toPicture := c.part.Min.Sub(c.at)
	c.part = c.part.Intersect(area.Add(toPicture))
	c.at, c.canvas = c.part.Min.Sub(toPicture).Sub(area.Min), area.Size()
	return c
}

// standingIn returns the cel on a larger canvas, in the middle of its bottom edge.
func (c cel) standingIn(canvas image.Point) cel {
	return c.crop(image.Rectangle{Max: canvas}.Add(footOf(c.canvas).Sub(footOf(canvas))))
}

// centredIn returns the cel in the middle of a larger canvas.
func (c cel) centredIn(canvas image.Point) cel {
	return c.crop(image.Rectangle{Max: canvas}.Add(c.canvas.Sub(canvas).Div(2)))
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

// turnedBack returns a cel whose part was packed a quarter turn clockwise, with that part upright.
func (c cel) turnedBack() cel {
	upright := image.NewRGBA(image.Rect(0, 0, c.part.Dy(), c.part.Dx()))
	for y := range upright.Rect.Dy() {
		for x := range upright.Rect.Dx() {
			upright.Set(x, y, c.picture.At(c.part.Max.X-1-y, c.part.Min.Y+x))
		}
	}
	c.picture, c.part = upright, upright.Rect
	return c
}

// isDrawnAt reports whether a pixel of the canvas is anything but clear.
func (c cel) isDrawnAt(x, y int) bool {
	at := image.Pt(x, y).Sub(c.at).Add(c.part.Min)
	if !at.In(c.part) {
		return false
	}
	_, _, _, alpha := c.picture.At(at.X, at.Y).RGBA()
	return alpha > 0
}

// canvasFor returns the smallest canvas that would hold any of some cels.
func canvasFor(cels []cel) (canvas image.Point) {
	for _, c := range cels {
		canvas = image.Pt(max(canvas.X, c.canvas.X), max(canvas.Y, c.canvas.Y))
	}
	return canvas
}

func times(r image.Rectangle, factor int) image.Rectangle {
	return image.Rectangle{Min: r.Min.Mul(factor), Max: r.Max.Mul(factor)}
}
