package sprites

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"slices"

	"golang.org/x/image/draw"

	"hearthgrid/assets"
	"hearthgrid/sim/protocol"
)

var (
	crateEdge = color.RGBA{0x2e, 0x20, 0x28, 0xff}
	crateDark = color.RGBA{0x60, 0x38, 0x6e, 0xff}
	crateSide = color.RGBA{0x9a, 0x5f, 0xa6, 0xff}
	crateMark = color.RGBA{0xff, 0xf7, 0xe4, 0xff}

	questionMark = [...]string{".##.", "#..#", "..#.", ".#..", "....", ".#.."}
)

// Complete returns sheets in which every good and kind of a game has a picture of the right size,
// and reports whether it had to add or scale any. A save brings its own rules, which may not be
// those that the art was drawn for.
func Complete(given map[string]assets.Sheet, catalog *protocol.Catalog) (sheets map[string]assets.Sheet, changed bool) {
	sheets = maps.Clone(given)
	has := func(name string) bool { return sheets[name].Image != nil }
	fit := func(name string, tiles int32) {
		if side := int(tiles) * TileSize; !has(name) {
			sheets[name], changed = placeholder(side), true
		} else if footprintOf(sheets[name]) != side || sheets[name].Depth != 0 {
			sheets[name], changed = scaled(sheets[name], side), true
		}
	}
	fitOutside := func(kind *protocol.Kind) {
		for _, name := range outsideNames(kind, has) {
			fit(name, kind.Size)
		}
	}
	for i := range catalog.AddedGrounds {
		if ground := &catalog.AddedGrounds[i]; !has(GroundName(ground)) {
			sheets[GroundName(ground)], changed = plainGround(ground), true
		}
	}
	for _, good := range catalog.Goods {
		fit("good_"+good.Name, 1)
		if !has("carried_" + good.Name) {
			sheets["carried_"+good.Name], changed = sheets["good_"+good.Name], true
		}
	}
	for _, kind := range catalog.Kinds {
		if kind.Depth != 0 {
			completeOblong(sheets, &kind)
			changed = true
			continue
		}
		switch kind.Shape {
		case protocol.ShapeTile, protocol.ShapeDistrict:
			if !has(kind.Name) && !has("icon_"+kind.Name) {
				fit(kind.Name, 1)
			}
		case protocol.ShapeRoom:
			fit(kind.Name, kind.Size-2)
			fitOutside(&kind)
		case protocol.ShapeField:
			fit(kind.Name, kind.Size)
		default:
			fit(kind.Name, kind.Size)
			fitOutside(&kind)
		}
	}
	return sheets, changed
}

// outsideNames returns the names of the sprites that are drawn for the outside of a kind.
func outsideNames(kind *protocol.Kind, drawn func(name string) bool) (names []string) {
	for _, look := range append(lookNames(kind, drawn), designNames(kind)...) {
		for _, layer := range [...]Layer{Body, Lights, Flues} {
			if name := look + string(layer); drawn(name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// placeholder returns a purple crate with a question mark.
func placeholder(side int) assets.Sheet {
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	fill := func(area image.Rectangle, colour color.RGBA) {
		draw.Draw(picture, area, image.NewUniform(colour), image.Point{}, draw.Src)
	}
	dot := side / TileSize
	crate := picture.Rect.Inset(2)
	fill(crate, crateEdge)
	fill(crate.Inset(1), crateSide)
	fill(crate.Inset(1+dot), crateDark)
	corner := image.Pt(TileSize-len(questionMark[0]), TileSize-len(questionMark)).Div(2)
	for y, row := range questionMark {
		for x, key := range row {
			if key == '#' {
				fill(image.Rect(0, 0, dot, dot).Add(corner.Add(image.Pt(x, y)).Mul(dot)), crateMark)
			}
		}
	}
	return assets.Sheet{Image: picture, Frames: []image.Rectangle{picture.Rect}}
}

func footprintOf(sheet assets.Sheet) int { return cmp.Or(sheet.Footprint, sheet.Frames[0].Dx()) }

// scaled returns a sheet for a footprint of another side.
func scaled(sheet assets.Sheet, side int) assets.Sheet {
	old := footprintOf(sheet)
	result := stretched(sheet, image.Pt(old, cmp.Or(sheet.Depth, old)), image.Pt(side, side))
	result.Footprint = side
	return result
}

// stretched returns a sheet in which whatever had one size has another.
func stretched(sheet assets.Sheet, from, to image.Point) assets.Sheet {
	scale := func(p image.Point) image.Point { return image.Pt(p.X*to.X/from.X, p.Y*to.Y/from.Y) }
	picture := image.NewRGBA(image.Rectangle{Min: scale(sheet.Image.Bounds().Min), Max: scale(sheet.Image.Bounds().Max)})
	draw.NearestNeighbor.Scale(picture, picture.Rect, sheet.Image, sheet.Image.Bounds(), draw.Src, nil)
	return redrawn(sheet, picture, scale)
}

// redrawn returns a sheet with another picture, in which each point of the old one has been moved.
func redrawn(sheet assets.Sheet, picture image.Image, moved func(image.Point) image.Point) assets.Sheet {
	scale := func(r image.Rectangle) image.Rectangle { return image.Rectangle{Min: moved(r.Min), Max: moved(r.Max)} }
	result := assets.Sheet{Image: picture, Pivot: moved(sheet.Pivot)}
	for _, frame := range sheet.Frames {
		result.Frames = append(result.Frames, scale(frame))
	}
	for _, animation := range sheet.Animations {
		animation.Steps = slices.Clone(animation.Steps)
		for i, step := range animation.Steps {
			animation.Steps[i].Frame = scale(step.Frame)
		}
		result.Animations = append(result.Animations, animation)
	}
	return result
}
