package blueprint

import "hearthgrid/sim/protocol"

// Pitch returns the distance from one dragged copy to the next. It is one less than the size
// wherever two opposite edges are the same road or wall, which neighbouring copies then share.
func (b *Blueprint) Pitch() protocol.Tile {
	pitch := b.Size
	if b.sharesEdges(func(t protocol.Tile) (int32, int32) { return t.X, t.Y }) {
		pitch.X--
	}
	if b.sharesEdges(func(t protocol.Tile) (int32, int32) { return t.Y, t.X }) {
		pitch.Y--
	}
	return pitch
}

// sharesEdges reports whether the first and last lines of tiles across one axis have no building, never
// differ in kind, and both have a built tile for over half their length. split gives a tile's coordinates
// across those lines and along them.
func (b *Blueprint) sharesEdges(split func(protocol.Tile) (across, along int32)) bool {
	width, length := split(b.Size)
	if width < 3 {
		return false
	}
	kindAt := map[int32]protocol.KindID{}
	var shared int32
	for _, piece := range b.Pieces {
		first, along := split(piece.Area.Min)
		end, _ := split(piece.Area.Max)
		if first > 0 && end < width {
			continue
		}
		opposite, seen := kindAt[along]
		if piece.Shape != protocol.ShapeTile || end-first > 1 || seen && opposite != piece.Kind {
			return false
		}
		if seen {
			shared++
		}
		kindAt[along] = piece.Kind
	}
	return 2*shared > length
}

// Tiling says where the copies of a blueprint go.
type Tiling struct {
	Corner protocol.Tile // the top-left tile of the top-left copy
	Count  protocol.Tile // of copies, across and down
	Pitch  protocol.Tile
}

// Over returns as many whole copies as fit between two tiles, and at least one. They start from the
// first tile, which is the corner of a copy.
func (b *Blueprint) Over(from, to protocol.Tile) Tiling {
	tiling := Tiling{Pitch: b.Pitch()}
	tiling.Corner.X, tiling.Count.X = fit(from.X, to.X, b.Size.X, tiling.Pitch.X)
	tiling.Corner.Y, tiling.Count.Y = fit(from.Y, to.Y, b.Size.Y, tiling.Pitch.Y)
	return tiling
}

func fit(from, to, size, pitch int32) (first, count int32) {
	length := max(from, to) - min(from, to) + 1
	count = 1 + max(length-size, 0)/pitch
	if to < from {
		return from + 1 - size - (count-1)*pitch, count
	}
	return from, count
}

// CornerOf returns the top-left tile of the copy in a column and row.
func (t Tiling) CornerOf(index protocol.Tile) protocol.Tile {
	return t.Corner.Add(protocol.Tile{X: index.X * t.Pitch.X, Y: index.Y * t.Pitch.Y})
}

// Dragged returns the two ends to give Over, for a player who has pulled a copy from one top-left tile to
// another. A copy is added once it has been pulled halfway to its place.
func (b *Blueprint) Dragged(first, last protocol.Tile) (from, to protocol.Tile) {
	pitch := b.Pitch()
	from.X, to.X = reach(first.X, last.X, b.Size.X, pitch.X)
	from.Y, to.Y = reach(first.Y, last.Y, b.Size.Y, pitch.Y)
	return from, to
}

func reach(first, last, size, pitch int32) (from, to int32) {
	length := (max(first, last) - min(first, last) + pitch/2) / pitch * pitch
	switch {
	case length == 0:
		return first, first
	case last < first:
		return first + size - 1, first - length
	default:
		return first, first + length + size - 1
	}
}
