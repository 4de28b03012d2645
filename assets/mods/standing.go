package mods

import (
	"fmt"
	"image"

	"hearthgrid/assets"
)

// pivotOnCanvas returns the pivot of the first slice that has one, counted from the canvas's corner.
func (d *decodedSource) pivotOnCanvas() *image.Point {
	for _, slice := range d.slices {
		if key := slice.Keys[0]; key.Pivot != nil {
			return new(key.Bounds.Rectangle().Min.Add(image.Pt(int(key.Pivot.X), int(key.Pivot.Y))).Mul(d.enlarged))
		}
	}
	return nil
}

// stand tells a building's sheet how its frames stand on its footprint.
func (c spriteSource) stand(sheet *assets.Sheet) error {
	if !c.stands {
		return nil
	}
	footprint := c.frame()
	sheet.Footprint, sheet.Depth = footprint.X, c.depth
	if c.pivot == nil {
		return nil
	}
	sheet.Pivot = c.pivot.Sub(footOf(c.cels[0].canvas)).Div(c.multiple)
	room := image.Rectangle{Max: footprint}.Inset(-assets.MaxOverhang * assets.TileSize)
	room.Min.Y = -assets.MaxRise * assets.TileSize
	size := sheet.Frames[0].Size()
	if placed := (image.Rectangle{Max: size}).Add(footOf(footprint).Sub(footOf(size)).Sub(sheet.Pivot)); !placed.In(room) {
		return fmt.Errorf("its pivot at %d,%d puts it too far outside its footprint; move the pivot to the middle of the building's foot", c.pivot.X, c.pivot.Y)
	}
	return nil
}

// footOf returns the middle of the bottom edge of something of a size.
func footOf(size image.Point) image.Point { return image.Pt(size.X/2, size.Y) }

// dropStrandedLayers removes the built-in lights and smoke of each building that a mod has made smaller than
// them or has moved, as they would hang in the air.
func dropStrandedLayers(sheets, builtin sheetSet) {
	for name, layer := range builtin {
		body, drawn := sheets[overlayPattern.ReplaceAllString(name, "")]
		if !drawn || !overlayPattern.MatchString(name) || sheets[name].Image != layer.Image {
			continue
		}
		if size, needed := body.Frames[0].Size(), layer.Frames[0].Size(); size.X < needed.X || size.Y < needed.Y || body.Pivot != layer.Pivot {
			delete(sheets, name)
		}
	}
}
