package mayor

import (
	"hearthgrid/sim/protocol"
	"slices"
)

func init() {
	register(concern{name: "crossings", urgency: improving, seldom: true, weigh: weighCrossings})
}

const (
	longestCrossing = 22 // from street to street, in tiles
	leastSaving     = 70 // the steps that a crossing has to save
)

// weighCrossings bridges water that lies between two streets, if the way round is long.
func weighCrossings(t *town) plan {
	if t.bridge() == "" || t.People < townFrom || t.streetsBehind() {
		return plan{}
	}
	l := t.land()
	var tried []protocol.Tile
	for from := range l.area.Tiles() {
		if l.at(from) != street {
			continue
		}
		for _, way := range [...]protocol.Facing{protocol.East, protocol.South} {
			to, crosses := l.acrossWater(from, way)
			if !crosses || anyWithin(tried, blockWidth, from) {
				continue
			}
			tried = append(tried, from)
			if round := l.walk(protocol.Square(from, 1)).at(to); round < far && round >= apart(from, to)+leastSaving {
				order := protocol.Command{Do: protocol.Place, Kind: t.bridge(), At: from.Add(sides[way]), Drag: true, To: to.Add(sides[opposite(way)])}
				return plan{what: "Bridge", at: protocol.Span(from, to).Centre(), orders: []protocol.Command{order}}.
					because("It is %d tiles round to the street on the other bank, and %d across.", round, apart(from, to))
			}
		}
	}
	return plan{}
}

// acrossWater follows a line of the grid from a street to the next, if there is water between them
// and nothing else in the way.
func (l *land) acrossWater(from protocol.Tile, way protocol.Facing) (to protocol.Tile, crosses bool) {
	to = from
	for range longestCrossing {
		to = to.Add(sides[way])
		switch u := l.at(to); {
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

func anyWithin(tiles []protocol.Tile, reach int32, of protocol.Tile) bool {
	return slices.ContainsFunc(tiles, func(tile protocol.Tile) bool { return apart(tile, of) <= reach })
}
