package mods

import (
	"fmt"
	"image"

	"hearthgrid/assets"
	"hearthgrid/assets/internal/aseprite"
)

// frameSize returns the size of the frames in a canvas, which may be one frame or a row of them.
func (l layout) frameSize(canvas image.Point) image.Point {
	if !l.stands {
		return image.Pt(l.side, l.side)
	}
	return image.Pt(min(canvas.X, l.side), min(canvas.Y, l.side+assets.MaxRise*assets.TileSize))
}

// pivotOnCanvas returns the pivot of the first slice that has one, counted from the canvas's corner.
func (d *decodedSource) pivotOnCanvas() *aseprite.Pivot {
	for _, slice := range d.slices {
		if key := slice.Keys[0]; key.Pivot != nil {
			return &aseprite.Pivot{X: key.Bounds.X + key.Pivot.X, Y: key.Bounds.Y + key.Pivot.Y}
		}
	}
	return nil
}

// stand tells a building's sheet how its frames stand on its footprint.
func (c spriteSource) stand(sheet *assets.Sheet) error {
	if !c.stands {
		return nil
	}
	sheet.Footprint = c.side
	if c.pivot == nil {
		return nil
	}
	size, pivot := sheet.Frames[0].Size(), image.Pt(int(c.pivot.X), int(c.pivot.Y))
	sheet.Pivot = pivot.Sub(image.Pt(size.X/2, size.Y))
	room := image.Rect(0, 0, c.side, c.side).Inset(-assets.MaxOverhang * assets.TileSize)
	room.Min.Y = -assets.MaxRise * assets.TileSize
	if placed := (image.Rectangle{Max: size}).Add(image.Pt(c.side/2, c.side).Sub(pivot)); !placed.In(room) {
		return fmt.Errorf("its pivot at %d,%d puts it too far outside its footprint; move the pivot to the middle of the building's foot", pivot.X, pivot.Y)
	}
	return nil
}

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
