package planning

import (
	"hearthgrid/sim/protocol"
)

// surroundings is how far beyond its buildings the mayor looks for room, in tiles. It keeps the
// cost of a turn to the size of the town, whatever the size of the map.
const surroundings = 56

// use is what a tile is to someone who looks for room.
type use uint8

const (
	solid   use = iota // It is rock, a wall, a building or off the map.
	water              // It can be bridged.
	wooded             // It has to be cleared.
	open               // It can be built on.
	street             // It is or will be a road, an avenue or a bridge.
	trodden            // It is taken, but can be walked over.
	special            // It can be walked over, and built on only by a kind that asks for such ground.
)

func (u use) buildable() bool { return u == open || u == wooded }
func (u use) walkable() bool  { return u >= open }
func (u use) pavable() bool   { return u.buildable() || u == street }

// layer is a value for each tile of an area.
type layer[T any] struct {
	area    protocol.Rect
	cells   []T
	outside T
}

func newLayer[T any](area protocol.Rect, fill T) *layer[T] {
	l := &layer[T]{area: area, cells: make([]T, (area.Max.X-area.Min.X)*(area.Max.Y-area.Min.Y)), outside: fill}
	for i := range l.cells {
		l.cells[i] = fill
	}
	return l
}

func (l *layer[T]) index(t protocol.Tile) int32 {
	return (t.Y-l.area.Min.Y)*(l.area.Max.X-l.area.Min.X) + t.X - l.area.Min.X
}

// At returns the value of a tile, or that of the outside.
func (l *layer[T]) At(t protocol.Tile) T {
	if !l.area.Contains(t) {
		return l.outside
	}
	return l.cells[l.index(t)]
}

// set must be given a tile of the area.
func (l *layer[T]) set(t protocol.Tile, value T) { l.cells[l.index(t)] = value }

// land is the ground in and around the town, as it will be once all sites are finished.
type land struct {
	*layer[use]
	grid grid

	// These are nil until they are needed.
	network *network
	woods   *sums
	taken   *sums // the tiles that cannot be built on
	commute *layer[int32]
	appeal  *layer[protocol.Points]
}

func (t *Town) land() *land {
	if t.surveyed != nil {
		return t.surveyed
	}
	terrain, built := &t.Snapshot.Terrain, protocol.Square(t.Hub, 1)
	for _, buildings := range t.byKind {
		for _, b := range buildings {
			built = enclosing(built, b.Area)
		}
	}
	uses := newLayer(built.Grow(surroundings+t.Further).Intersect(terrain.Bounds()), solid)
	for tile := range uses.area.Tiles() {
		uses.set(tile, t.useAt(tile))
	}
	var votes gridVotes
	for id, buildings := range t.byKind {
		k, taken := &t.Catalog.Kinds[id], solid
		switch k.Shape {
		case protocol.ShapeTile:
			taken = useOf(k.Ground)
			if taken == open {
				taken = trodden
			}
		case protocol.ShapeField:
			taken = trodden
		default:
		}
		for _, b := range buildings {
			for tile := range b.Area.Tiles() {
				uses.set(tile, taken)
			}
			if k.Shape != protocol.ShapeTile {
				votes.against(b.Area)
			}
		}
	}
	for tile := range uses.area.Tiles() {
		if uses.At(tile) == street {
			votes.favour(tile)
		}
	}
	t.surveyed = &land{layer: uses, grid: votes.winner()}
	return t.surveyed
}

func enclosing(a, b protocol.Rect) protocol.Rect {
	return protocol.Rect{
		Min: protocol.Tile{X: min(a.Min.X, b.Min.X), Y: min(a.Min.Y, b.Min.Y)},
		Max: protocol.Tile{X: max(a.Max.X, b.Max.X), Y: max(a.Max.Y, b.Max.Y)},
	}
}

// useAt is useOf for a tile of the map, which may be of a ground that the rules add.
func (t *Town) useAt(tile protocol.Tile) use {
	terrain := &t.Snapshot.Terrain
	switch bare, added := useOf(terrain.At(tile)), t.Catalog.AddedGround(terrain.FertilityAt(tile)); {
	case added == nil || bare != open || added.Builds == protocol.BuildsAnything:
		return bare
	case added.SpeedPercent == 0:
		return solid
	default:
		return special
	}
}

func useOf(ground protocol.Ground) use {
	switch {
	case ground == protocol.Grass, ground == protocol.Floor:
		return open
	case ground == protocol.Tree:
		return wooded
	case ground == protocol.Water:
		return water
	case ground.Blocks():
		return solid
	case ground.IsRoad():
		return street
	default:
		return trodden
	}
}

func (l *land) fits(area protocol.Rect) bool {
	if l.taken == nil {
		l.taken = &sums{newLayer[int32](l.area, 0)}
		for i, u := range l.cells {
			if !u.buildable() {
				l.taken.cells[i] = 1
			}
		}
		l.taken.accumulate()
	}
	return area.Intersect(l.area) == area && l.taken.in(area) == 0
}

// mayHold is fits for one kind. A kind that asks for certain ground may also stand on ground that others cannot.
func (l *land) mayHold(k *Kind, area protocol.Rect) bool {
	if k.Site == "" {
		return l.fits(area)
	}
	for tile := range area.Tiles() {
		if u := l.At(tile); !u.buildable() && u != special {
			return false
		}
	}
	return true
}
