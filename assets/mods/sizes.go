package mods

import (
	"cmp"
	"fmt"
	"image"

	"hearthgrid/assets"
)

// largestMultiple is how many times as large as the game's own art a mod's may be drawn.
const largestMultiple = 8

// frame returns the size of a frame at the scale of the game's own art. For a building that is its footprint.
func (l layout) frame() image.Point { return image.Pt(l.side, cmp.Or(l.depth, l.side)) }

// largest returns the size of the largest frame that can stand on a footprint. It overhangs each side by
// a quarter of the footprint at most.
func (l layout) largest() image.Point {
	overhang := min(l.frame().X/4, assets.MaxOverhang*assets.TileSize)
	return l.frame().Add(image.Pt(2*overhang, assets.MaxRise*assets.TileSize))
}

// multipleFor returns how many pixels of a frame make one of the game's, or 0 if the frame cannot be used.
func (l layout) multipleFor(frame image.Point) int {
	usual := l.frame()
	multiple := timesToCover(frame.X, usual.X)
	fits := frame == usual.Mul(multiple)
	switch {
	case l.stands:
		if frame.X%usual.X != 0 {
			multiple = timesToCover(frame.X, l.largest().X)
		}
		fits = frame.Y <= multiple*l.largest().Y
	case l.use == stages:
		multiple, fits = max(multiple, timesToCover(frame.Y, usual.Y)), true
	}
	if !fits || multiple > largestMultiple {
		return 0
	}
	return multiple
}

func timesToCover(length, unit int) int { return (length + unit - 1) / unit }

// fromFrames takes a sprite's frames, and works out the multiple that they are drawn at. Only a
// building's may differ in size.
func (c spriteSource) fromFrames(cels []cel) (spriteSource, error) {
	c.cels, c.multiple = cels, c.multipleFor(canvasFor(cels))
	for i, frame := range cels {
		switch own := c.multipleFor(frame.canvas); {
		case c.multiple > 0 && c.stands:
		case c.multiple > 0 && c.use == stages:
			cels[i] = frame.centredIn(c.frame().Mul(c.multiple))
		case own == 0 || frame.canvas != cels[0].canvas:
			expected := c.frame().Mul(max(c.multipleFor(cels[0].canvas), 1))
			return c, fmt.Errorf("wrong size: frame %d is %s; expected %s", i, formatSize(frame.canvas), formatSize(expected))
		}
	}
	return c, nil
}

// noteShrinking says if a building is shown smaller than it was drawn, unless it was plainly drawn for that.
func (c spriteSource) noteShrinking(note func(string)) {
	if canvas := canvasFor(c.cels); c.multiple > 1 && canvas.X != c.frame().X*c.multiple {
		note(fmt.Sprintf("%s is too wide for a footprint of %s, so it is shown at 1/%d of its size", formatSize(canvas), formatSize(c.frame()), c.multiple))
	}
}

// cut returns the frames in a canvas, which may be one frame or a row of them. It returns nil for what looks
// like a row that has been cropped or stretched. exported says that JSON calls the canvas a frame.
func (l layout) cut(all cel, exported bool) []cel {
	if row := l.cutByFootprint(all); row != nil {
		return row
	}
	size, usual := all.canvas, l.frame()
	oddHeight := size.Y%usual.Y != 0
	if squares := image.Pt(size.Y, size.Y); l.stands && oddHeight && size.X > usual.X && l.multipleFor(squares) > 0 {
		if row := all.cells(squares); len(row) > 1 && l.fits(len(row)) {
			return row
		}
	}
	single := l.stands && size.X <= max(size.Y, usual.X) || exported && oddHeight && size.X < 2*size.Y
	if single && l.multipleFor(size) > 0 {
		return []cel{all}
	}
	return nil
}

// cutByFootprint tries frames as wide as the footprint, and then as wide as each multiple of it.
func (l layout) cutByFootprint(all cel) (best []cel) {
	for multiple := 1; multiple <= largestMultiple; multiple++ {
		frame := l.frame().Mul(multiple)
		// A row of ordinary frames is not one large frame, as it is much too low for that.
		if l.stands && (multiple == 1 || 4*all.canvas.Y >= 3*frame.Y) {
			frame.Y = all.canvas.Y
		}
		row := all.cells(frame)
		if len(row) == 0 || !l.fits(len(row)) || l.multipleFor(frame) != multiple {
			continue
		}
		switch {
		case best == nil:
			best = row
		case l.use == levelled && frame == l.frame().Mul(multiple): // Eight such frames are as wide as twelve smaller, tall ones.
			best = row
		case l.use == working && areHalves(best, len(row) > 1 && len(row) == l.frames): // It has any number of frames.
			best = row
		}
	}
	return best
}

// areHalves reports whether some frames look like the pieces of larger ones: the drawing runs on from one
// into the next, and they differ in shape. If that is likely anyway, they need not differ.
func areHalves(row []cel, likely bool) bool {
	size := row[0].canvas
	for i := 1; i < len(row); i++ {
		joined, differing := 0, 0
		for y := range size.Y {
			if row[i-1].isDrawnAt(size.X-1, y) && row[i].isDrawnAt(0, y) {
				joined++
			}
			for x := range size.X {
				if row[i-1].isDrawnAt(x, y) != row[i].isDrawnAt(x, y) {
					differing++
				}
			}
		}
		if 3*joined >= size.Y && (likely || 50*differing > size.X*size.Y) {
			return true
		}
	}
	return false
}
