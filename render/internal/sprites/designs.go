package sprites

import (
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/climate"
	"hearthgrid/sim/protocol"
)

// The frames of one design of a lot. A design of a roof has as many, one for each facing.
const (
	plainFrame = iota
	poorFrame
	richFrame
	derelictFrame
	framesPerDesign
)

// neighbourhoodSide is about how many tiles wide a neighbourhood is.
const neighbourhoodSide = 17

// designSheets is one layer of a kind's designs: a sheet for each level of a lot, or just one for a roof.
type designSheets [protocol.LevelLimit]Sprite

// designNames returns the sprite names that a kind's designs have if they exist.
func designNames(kind *protocol.Kind) (names []string) {
	switch {
	case kind.Shape == protocol.ShapeRoom:
		names = append(names, kind.Name+roofEnding+"-designs")
	case kind.Zone != protocol.NoZone:
		for level := range int(protocol.LevelLimit) {
			names = append(names, kind.Name+"-level"+strconv.Itoa(level+1))
		}
	}
	return names
}

func (l *Library) designsOf(kind *protocol.Kind, layer Layer) *designSheets {
	key := lookKey{kind.Name, layer}
	if l.designs[key] == nil {
		l.designs[key] = &designSheets{}
		for i, name := range designNames(kind) {
			l.designs[key][i] = l.named[name+string(layer)]
		}
	}
	return l.designs[key]
}

// design returns a layer of the design that a building's place picks, and reports whether it has one.
func (l *Library) design(kind *protocol.Kind, b *protocol.Outline, layer Layer) (frame *ebiten.Image, designed bool) {
	sheet, variant := 0, int(b.Facing)
	if kind.Shape != protocol.ShapeRoom {
		if b.State != protocol.Developed && b.State != protocol.Abandoned || b.Level == 0 {
			return nil, false
		}
		sheet, variant = int(min(b.Level, protocol.LevelLimit))-1, dressing(b)
		for sheet > 0 && l.designsOf(kind, Body)[sheet] == nil { // Rules may give it more levels than are drawn.
			sheet--
		}
	}
	designs := len(l.designsOf(kind, Body)[sheet]) / framesPerDesign
	if designs == 0 {
		return nil, false
	}
	chosen, frames := pickDesign(b.Area, designs), l.designsOf(kind, layer)[sheet]
	if layer != Body && kind.Shape != protocol.ShapeRoom {
		return frames.Frame(chosen), true
	}
	return frames.Frame(chosen*framesPerDesign + variant), true
}

// pickDesign returns one of so many designs for a footprint. Buildings that stand side by side never get
// the same, as they take turns to pick from two halves of the designs, which each row divides anew.
func pickDesign(footprint protocol.Rect, designs int) int {
	at, side := footprint.Min, max(footprint.Max.X-footprint.Min.X, 1)
	first, count := 0, (designs+1)/2
	if at.X/side%2 == 1 && designs > 1 {
		first, count = count, designs-count
	}
	return (TileHash(protocol.Tile{Y: at.Y}) + first + TileHash(at)>>3%count) % designs
}

// dressing returns the frame of its design that a lot shows. Where there is no appeal, chance decides.
func dressing(b *protocol.Outline) int {
	if b.State == protocol.Abandoned {
		return derelictFrame
	}
	switch b.Wealth {
	case protocol.PoorArea:
		return poorFrame
	case protocol.MiddlingArea:
		return plainFrame
	case protocol.RichArea:
		return richFrame
	default:
		return [...]int{plainFrame, plainFrame, richFrame, poorFrame, plainFrame}[TileHash(b.Area.Min)>>9%5]
	}
}

// Outside returns a building at rest as it looks on the map: in the colours of its neighbourhood, with its
// troubles, and in the season.
func (l *Library) Outside(kind *protocol.Kind, b *protocol.Outline, look climate.Look) *ebiten.Image {
	frame, designed := l.design(l.Turned(kind, b.Facing), b, Body)
	if !designed {
		return l.Treated(l.Look(kind, b, Body), look.Roofs())
	}
	if kind.Zone != protocol.NoZone && b.State == protocol.Developed {
		frame = l.Treated(frame, climate.Painted(paintOf(kind.Zone, b)))
	}
	return l.Treated(l.Treated(frame, look.Gardens()), look.Roofs())
}

// paintOf gives most lots of a neighbourhood the same roof, and walls that go with it.
func paintOf(zone protocol.Zone, b *protocol.Outline) climate.Paint {
	at, random := b.Area.Min, TileHash(b.Area.Min)
	row := (at.Y + int32(random%5)) / neighbourhoodSide
	scheme := TileHash(protocol.Tile{X: (at.X + int32(random>>3%5) + row%2*neighbourhoodSide/2) / neighbourhoodSide, Y: row})
	if random>>12%7 == 0 {
		scheme++
	}
	paint := climate.PaintOf(zone, scheme, random>>6)
	paint.Unpowered, paint.Unheated, paint.Declining = !b.Powered, b.Reason == protocol.NoHeating, b.Declining
	paint.Poor = b.Wealth == protocol.PoorArea
	return paint
}
