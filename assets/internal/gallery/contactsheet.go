package main

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"slices"

	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"hearthgrid/assets"
)

const (
	sheetWidth  = 1600
	zoom        = 2
	gap         = 12
	labelHeight = 16
)

var (
	paper = image.NewUniform(color.RGBA{0x33, 0x25, 0x21, 0xff})
	ink   = image.NewUniform(color.RGBA{0xf6, 0xea, 0xd0, 0xff})
	// Frames are drawn on these two backgrounds alternately, so that they can be counted.
	backings = [...]image.Image{image.NewUniform(color.RGBA{0x6b, 0x7a, 0x62, 0xff}), image.NewUniform(color.RGBA{0x7c, 0x8b, 0x72, 0xff})}
)

// contactSheet lays the sheets out in rows under their names, the lowest first.
func contactSheet(sheets map[string]assets.Sheet) image.Image {
	names := slices.SortedFunc(maps.Keys(sheets), func(a, b string) int {
		return cmp.Or(cmp.Compare(sheets[a].Frames[0].Dy(), sheets[b].Frames[0].Dy()), cmp.Compare(a, b))
	})
	corners, at := make([]image.Point, len(names)), image.Pt(gap, gap)
	var bounds image.Rectangle
	for i, name := range names {
		size := sheets[name].Image.Bounds().Size().Mul(zoom)
		size.X = max(size.X, font.MeasureString(bitmapfont.Face, name).Ceil())
		if at.X+size.X+gap > sheetWidth {
			at = image.Pt(gap, bounds.Max.Y)
		}
		corners[i] = at
		bounds = bounds.Union(image.Rectangle{Max: at.Add(size).Add(image.Pt(gap, labelHeight+gap))})
		at.X += size.X + gap
	}
	picture := image.NewRGBA(bounds)
	draw.Draw(picture, bounds, paper, image.Point{}, draw.Src)
	for i, name := range names {
		(&font.Drawer{Dst: picture, Src: ink, Face: bitmapfont.Face, Dot: fixed.P(corners[i].X, corners[i].Y+labelHeight-4)}).DrawString(name)
		for n, frame := range sheets[name].Frames {
			to := image.Rectangle{Min: frame.Min.Mul(zoom), Max: frame.Max.Mul(zoom)}.Add(corners[i]).Add(image.Pt(0, labelHeight))
			draw.Draw(picture, to, backings[n%len(backings)], image.Point{}, draw.Src)
			draw.NearestNeighbor.Scale(picture, to, sheets[name].Image, frame, draw.Over, nil)
		}
	}
	return picture
}
