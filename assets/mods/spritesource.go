package mods

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"hearthgrid/assets/internal/aseprite"
)

// spriteSource is the frames and tags that a mod's file supplies for one sprite.
type spriteSource struct {
	sprite string
	layout
	where string // the file, and the slice if it is one
	cels  []cel
	tags  []aseprite.Tag
	pivot *image.Point // from the corner of the first frame; nil unless a slice has one

	multiple int // how many of its pixels make one of the game's, each way
}

// sprites returns the sprites in a file. That is the sprite that the file is named after or, for an
// atlas, those that its slices are named after.
func (d *decodedSource) sprites(stem string, known *layouts) (sprites []spriteSource, mistakes []error) {
	keep := func(c spriteSource, err error) {
		if err != nil {
			mistakes = append(mistakes, fmt.Errorf("%s: %w", c.where, err))
		} else {
			sprites = append(sprites, c)
		}
	}
	name, of, unknown := known.find(stem)
	hasSliceOfSameName := slices.ContainsFunc(d.slices, func(s aseprite.Slice) bool {
		sliced, _, err := known.find(s.Name)
		return err == nil && sliced == name
	})
	switch {
	case unknown != nil && len(d.slices) == 0:
		keep(spriteSource{where: d.picturePath}, unknown)
	case unknown == nil && !hasSliceOfSameName:
		keep(d.fromWholePicture(spriteSource{sprite: name, layout: of, where: d.picturePath}))
	default:
		for _, slice := range d.slices {
			c := spriteSource{where: fmt.Sprintf("%s: slice %q", d.framesPath, slice.Name)}
			var err error
			if c.sprite, c.layout, err = known.find(slice.Name); err == nil {
				c, err = d.fromSlice(c, slice)
			}
			keep(c, err)
		}
	}
	return sprites, mistakes
}

func (d *decodedSource) fromWholePicture(c spriteSource) (spriteSource, error) {
	c.pivot = d.pivotOnCanvas()
	if len(d.cels) == 1 {
		row := c.cut(d.cels[0], d.framesPath != "")
		if len(row) != 1 {
			return c.fromStrip(d.cels[0], row)
		}
	}
	c.where, c.tags = cmp.Or(d.framesPath, c.where), d.tags
	return c.fromFrames(d.cels)
}

// fromSlice follows a slice of one frame's size through the drawing's frames. A
// larger slice is a strip, in the frame where it first appears.
func (d *decodedSource) fromSlice(c spriteSource, slice aseprite.Slice) (spriteSource, error) {
	var cels []cel
	for i, frame := range d.cels {
		area := times(slice.At(i), d.enlarged)
		if area.Empty() || !area.In(image.Rectangle{Max: frame.canvas}) {
			return c, fmt.Errorf("%s is outside the sheet, which is %s", formatRect(area), formatSize(frame.canvas))
		}
		cels = append(cels, frame.crop(area))
	}
	if pivot := slice.Keys[0].Pivot; pivot != nil {
		c.pivot = new(image.Pt(int(pivot.X), int(pivot.Y)).Mul(d.enlarged))
	}
	first := cels[min(max(slice.Keys[0].Frame, 0), len(cels)-1)]
	if row := c.cut(first, true); len(row) != 1 {
		return c.fromStrip(first, row)
	}
	c.tags = d.tags
	return c.fromFrames(cels)
}

// fromStrip takes the row of frames that was cut from a canvas, if there was one.
func (c spriteSource) fromStrip(all cel, row []cel) (spriteSource, error) {
	if len(row) == 0 {
		return c, fmt.Errorf("wrong size: %s; expected %s", formatSize(all.canvas), c.expected())
	}
	return c.fromFrames(row)
}
