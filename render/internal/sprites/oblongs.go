package sprites

import (
	"cmp"
	"image"
	"strings"

	"hearthgrid/assets"
	"hearthgrid/sim/protocol"
)

// Turned returns the kind whose sprites show a building with some facing. That is its own, unless it is not square
// and faces west or east.
func (l *Library) Turned(kind *protocol.Kind, facing protocol.Facing) *protocol.Kind {
	if kind.Depth == 0 || facing == protocol.South || facing == protocol.North || strings.HasSuffix(kind.Name, assets.Turned) {
		return kind
	}
	if l.turned[kind] == nil {
		l.turned[kind] = turned(kind)
	}
	return l.turned[kind]
}

func turned(kind *protocol.Kind) *protocol.Kind {
	other := *kind
	other.Name, other.Size, other.Depth = kind.Name+assets.Turned, kind.Depth, kind.Size
	return &other
}

// completeOblong gives a kind that is not square all its sheets, at the right size for either way that it can face.
// Those for west and east that nobody has drawn are made from the others.
func completeOblong(sheets map[string]assets.Sheet, kind *protocol.Kind) {
	has := func(name string) bool { return sheets[name].Image != nil }
	other, lies := turned(kind), kind.Shape != protocol.ShapeSolid // A field and a room's furniture lie flat.
	if !has(kind.Name) {
		sheets[kind.Name] = placeholder(int(min(kind.Size, kind.Depth)) * TileSize)
	}
	if lies {
		sheets[kind.Name] = laidOn(sheets[kind.Name], floorOf(kind))
		if !has(other.Name) {
			sheets[other.Name] = transposed(sheets[kind.Name])
		}
		sheets[other.Name] = laidOn(sheets[other.Name], floorOf(other))
	}
	if kind.Shape == protocol.ShapeField {
		return
	}
	drawnTurned := has(lookNames(other, has)[0])
	for _, name := range outsideNames(kind, has) {
		if !drawnTurned {
			sheets[other.Name+strings.TrimPrefix(name, kind.Name)] = sheets[name]
		}
	}
	for _, each := range [...]*protocol.Kind{kind, other} {
		for _, name := range outsideNames(each, has) {
			sheets[name] = stoodOn(sheets[name], groundOf(each))
		}
	}
}

// groundOf returns the size of a kind's footprint, in pixels.
func groundOf(kind *protocol.Kind) image.Point {
	return Pixels(kind.Footprint(protocol.Tile{}, protocol.South)).Size()
}

// floorOf is groundOf, without a room's walls.
func floorOf(kind *protocol.Kind) image.Point {
	if kind.Shape == protocol.ShapeRoom {
		return groundOf(kind).Sub(image.Pt(2*TileSize, 2*TileSize))
	}
	return groundOf(kind)
}

// laidOn returns a sheet whose frames have a size.
func laidOn(sheet assets.Sheet, size image.Point) assets.Sheet {
	if sheet.Frames[0].Size() == size {
		return sheet
	}
	return stretched(sheet, sheet.Frames[0].Size(), size)
}

// stoodOn returns a building's sheet for another footprint. What rises above that grows no taller.
func stoodOn(sheet assets.Sheet, ground image.Point) assets.Sheet {
	old := image.Pt(footprintOf(sheet), cmp.Or(sheet.Depth, footprintOf(sheet)))
	if old == ground {
		return sheet
	}
	rise := max(sheet.Frames[0].Dy()-old.Y, 0)
	result := stretched(sheet, old.Add(image.Pt(0, rise)), ground.Add(image.Pt(0, min(rise, rise*ground.X/old.X))))
	result.Footprint, result.Depth = ground.X, ground.Y
	return result
}

// transposed returns a sheet mirrored about its diagonal, so that its rows run downwards.
func transposed(sheet assets.Sheet) assets.Sheet {
	swap := func(p image.Point) image.Point { return image.Pt(p.Y, p.X) }
	bounds := sheet.Image.Bounds()
	picture := image.NewRGBA(image.Rectangle{Min: swap(bounds.Min), Max: swap(bounds.Max)})
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			picture.Set(y, x, sheet.Image.At(x, y))
		}
	}
	return redrawn(sheet, picture, swap)
}
