package mods

import (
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
	pivot *aseprite.Pivot // nil unless its slice has one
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
		keep(spriteSource{where: d.png.path}, unknown)
	case unknown == nil && !hasSliceOfSameName:
		keep(d.fromWholePicture(spriteSource{sprite: name, layout: of, where: d.png.path}))
	default:
		for _, slice := range d.slices {
			c := spriteSource{where: fmt.Sprintf("%s: slice %q", d.json.path, slice.Name)}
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
	size := c.frameSize(d.cels[0].canvas)
	if len(d.cels) == 1 && d.cels[0].canvas != size {
		return c.fromStrip(d.cels[0])
	}
	for i, frame := range d.cels {
		if frame.canvas != size {
			c.where = d.json.path
			return c, fmt.Errorf("wrong size: frame %d is %s; expected %s", i, formatSize(frame.canvas), formatSize(size))
		}
	}
	c.cels, c.tags = d.cels, d.tags
	if d.json.path != "" {
		c.where = d.json.path
	}
	return c, nil
}

// fromSlice follows a slice of one frame's size through the drawing's frames. A
// larger slice is a strip, in the frame where it first appears.
func (d *decodedSource) fromSlice(c spriteSource, slice aseprite.Slice) (spriteSource, error) {
	for i, frame := range d.cels {
		area := slice.At(i)
		if area.Empty() || !area.In(image.Rectangle{Max: frame.canvas}) {
			return c, fmt.Errorf("%s is outside the sheet, which is %s", formatRect(area), formatSize(frame.canvas))
		}
		c.cels = append(c.cels, frame.crop(area))
	}
	c.pivot = slice.Keys[0].Pivot
	size := c.frameSize(c.cels[0].canvas)
	if slices.ContainsFunc(c.cels, func(frame cel) bool { return frame.canvas != size }) {
		return c.fromStrip(c.cels[min(max(slice.Keys[0].Frame, 0), len(c.cels)-1)])
	}
	c.tags = d.tags
	return c, nil
}

func (c spriteSource) fromStrip(all cel) (spriteSource, error) {
	c.cels = all.cells(c.frameSize(all.canvas))
	if len(c.cels) == 0 || !c.fits(len(c.cels)) {
		return c, fmt.Errorf("wrong size: %s; expected %s", formatSize(all.canvas), c.expected())
	}
	return c, nil
}
