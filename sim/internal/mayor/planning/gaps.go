package planning

import (
	"slices"

	"hearthgrid/sim/protocol"
)

// longestCrossing is the widest gap that counts, from street to street, in tiles.
const longestCrossing = 22

// Gap is water on a line of the grid, between two tiles of street.
type Gap struct {
	From, To protocol.Tile
	Bridge   protocol.Command // closes it
}

// Gaps returns those that could be bridged. Of several side by side it returns only the first.
func (t *Town) Gaps() (gaps []Gap) {
	l, paving := t.land(), t.bridge()
	if paving == "" {
		return nil
	}
	for from := range l.area.Tiles() {
		if l.At(from) != street {
			continue
		}
		for _, way := range [...]protocol.Facing{protocol.East, protocol.South} {
			to, crosses := l.acrossWater(from, way)
			if crosses && !slices.ContainsFunc(gaps, func(g Gap) bool { return Apart(g.From, from) <= blockWidth }) {
				order := protocol.Command{Do: protocol.Place, Kind: paving, At: from.Add(sides[way]), Drag: true, To: to.Add(sides[opposite(way)])}
				gaps = append(gaps, Gap{From: from, To: to, Bridge: order})
			}
		}
	}
	return gaps
}

// acrossWater follows a line of the grid from a street to the next, if there is water between them
// and nothing else in the way.
func (l *land) acrossWater(from protocol.Tile, way protocol.Facing) (to protocol.Tile, crosses bool) {
	to = from
	for range longestCrossing {
		to = to.Add(sides[way])
		switch u := l.At(to); {
		case !l.grid.onLine(to):
			return to, false
		case u == street:
			return to, crosses
		case u == water:
			crosses = true
		case !u.buildable():
			return to, false
		}
	}
	return to, false
}
