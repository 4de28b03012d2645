package mods

import (
	"cmp"
	"encoding/binary"
	"image"
	"maps"
	"slices"

	"golang.org/x/image/draw"

	"hearthgrid/assets"
)

// framesAcross keeps the largest sheet within the 4096 pixels of an old graphics card.
const framesAcross = 16

// sheet draws each distinct frame once into a new picture. The picture is premultiplied RGBA,
// whatever kind of PNG the frames came from. Frames of mixed sizes stand on one spot.
func (r frameSet) sheet(of spriteSource, pixels *pixelBudget) (assets.Sheet, error) {
	all := slices.Clone(r.frames)
	for _, loop := range r.loops {
		all = append(all, loop...)
	}
	canvas := canvasFor(all)
	size := image.Pt(timesToCover(canvas.X, of.multiple), timesToCover(canvas.Y, of.multiple))
	cell := func(i int) image.Rectangle {
		return image.Rectangle{Max: size}.Add(image.Pt(i%framesAcross*size.X, i/framesAcross*size.Y))
	}
	var cels []cel
	var bounds image.Rectangle
	placed := func(c cel) image.Rectangle {
		c.duration = 0
		if !slices.Contains(cels, c) {
			bounds, cels = bounds.Union(cell(len(cels))), append(cels, c)
		}
		return cell(slices.Index(cels, c))
	}
	var sheet assets.Sheet
	for _, frame := range r.frames {
		sheet.Frames = append(sheet.Frames, placed(frame))
	}
	for _, as := range slices.SortedFunc(maps.Keys(r.loops), func(a, b role) int { return cmp.Compare(a.first, b.first) }) {
		animation := assets.Animation{First: as.first, Last: as.last, Name: as.tag}
		for _, step := range r.loops[as] {
			animation.Steps = append(animation.Steps, assets.Step{Frame: placed(step), Lasts: step.duration})
		}
		sheet.Animations = append(sheet.Animations, animation)
	}
	if err := pixels.spend(bounds.Size().Mul(of.multiple)); err != nil {
		return sheet, err
	}
	picture := image.NewRGBA(times(bounds, of.multiple))
	for i, c := range cels {
		frame := times(cell(i), of.multiple)
		c = c.standingIn(frame.Size())
		draw.Draw(picture, c.part.Sub(c.part.Min).Add(frame.Min).Add(c.at), c.picture, c.part.Min, draw.Src)
	}
	sheet.Image = picture
	if of.multiple > 1 {
		sheet.Image, sheet.Detail = reduced(picture, of.multiple, of.overlay == flues), picture
	}
	return sheet, nil
}

// reduced returns a picture that is smaller by a factor. Each pixel takes the commonest colour of its
// square, since a mean would blur outlines and make colours that the seasons do not know. A pixel is clear
// if most of its square is, or with keepSpecks only if all is.
func reduced(picture *image.RGBA, factor int, keepSpecks bool) *image.RGBA {
	small := image.NewRGBA(image.Rectangle{Max: picture.Rect.Max.Div(factor)})
	var drawn []uint32
	for y := range small.Rect.Dy() {
		for x := range small.Rect.Dx() {
			drawn = drawn[:0]
			for i := range factor * factor {
				if colour := binary.BigEndian.Uint32(picture.Pix[picture.PixOffset(x*factor+i%factor, y*factor+i/factor):]); colour != 0 {
					drawn = append(drawn, colour)
				}
			}
			if keepSpecks || 2*len(drawn) >= factor*factor {
				binary.BigEndian.PutUint32(small.Pix[small.PixOffset(x, y):], commonest(drawn))
			}
		}
	}
	return small
}

// commonest sorts some colours, and returns the first of the commonest, or zero if there are none.
func commonest(colours []uint32) (best uint32) {
	slices.Sort(colours)
	longest, start := 0, 0
	for i, colour := range colours {
		if colour != colours[start] {
			start = i
		}
		if run := i - start + 1; run > longest {
			best, longest = colour, run
		}
	}
	return best
}

// atMultiple returns a sheet's picture at a multiple of the game's scale.
func atMultiple(sheet assets.Sheet, multiple int, pixels *pixelBudget) (image.Image, error) {
	if multiple == 1 {
		return sheet.Image, nil
	}
	area, finest := times(sheet.Image.Bounds(), multiple), cmp.Or(sheet.Detail, sheet.Image)
	if err := pixels.spend(area.Size()); err != nil {
		return nil, err
	}
	picture := image.NewRGBA(area)
	draw.NearestNeighbor.Scale(picture, area, finest, finest.Bounds(), draw.Src, nil)
	return picture, nil
}
