package planning

import (
	"slices"

	"hearthgrid/sim/protocol"
)

// Join returns the orders that lay a street from the network to a tile that can be joined to it.
func (t *Town) Join(to protocol.Tile) (orders []protocol.Command) {
	for _, drag := range t.stretches(to) {
		// Under some rules a road does not clear the trees in its way.
		if drag.Kind == "road" && t.seat.Preview(drag).Skipped != "" && t.Trees(protocol.Span(drag.At, drag.End())) > 0 {
			orders = append(orders, protocol.Command{Do: protocol.Bulldoze, At: drag.At, Drag: drag.Drag, To: drag.To})
		}
		orders = append(orders, drag)
	}
	return orders
}

// stretches returns a drag for each straight stretch of road or bridge on the way from the network to
// a tile. The nearest is first, so that builders can reach the next.
func (t *Town) stretches(to protocol.Tile) (drags []protocol.Command) {
	l, n := t.land(), t.network()
	var way []protocol.Tile
	for at := to; n.cost.At(at) > 0; at = at.Add(sides[n.toward.At(at)]) {
		way = append(way, at)
	}
	for _, tile := range slices.Backward(way) {
		if l.At(tile) == street {
			continue
		}
		paving := "road"
		if l.At(tile) == water {
			paving = t.bridge()
		}
		if last := len(drags) - 1; last >= 0 && drags[last].Kind == paving && continues(drags[last], tile) {
			drags[last].Drag, drags[last].To = true, tile
		} else {
			drags = append(drags, protocol.Command{Do: protocol.Place, Kind: paving, At: tile})
		}
	}
	return drags
}

// bridge returns the name of the kind that crosses water, or "" if the game has none.
func (t *Town) bridge() string {
	for id := range t.Catalog.Kinds {
		if k := &t.Catalog.Kinds[id]; k.Ground == protocol.Bridge && !k.Hidden {
			return k.Name
		}
	}
	return ""
}

// continues reports whether a tile is the next along a straight drag.
func continues(drag protocol.Command, tile protocol.Tile) bool {
	end := drag.End()
	return Apart(end, tile) == 1 && (drag.At.X == tile.X && end.X == tile.X || drag.At.Y == tile.Y && end.Y == tile.Y)
}

// frontage is how a block would be joined to the network.
type frontage struct {
	gate    protocol.Tile // the tile of its ring that is cheapest to reach
	cost    int32         // of reaching that
	unpaved int32         // the tiles of its ring that are yet to be ordered
}

// frontageOf fails for a block that cannot be joined, or whose streets water, rock or buildings would
// cut into separate stretches.
func (t *Town) frontageOf(b block) (f frontage, joinable bool) {
	l, n, ring := t.land(), t.network(), b.ring()
	f.cost = Far
	stretches, previous := 0, ring[len(ring)-1]
	for _, tile := range ring {
		u := l.At(tile)
		if u.pavable() && !l.At(previous).pavable() {
			stretches++
		}
		if u.pavable() && n.cost.At(tile) < f.cost {
			f.gate, f.cost = tile, n.cost.At(tile)
		}
		if u.buildable() {
			f.unpaved++
		}
		previous = tile
	}
	return f, stretches <= 1 && f.cost < Far
}

// approach returns the orders that bring a street up to a block's own, which a stamp then lays.
func (t *Town) approach(f frontage) []protocol.Command {
	if f.cost == 0 {
		return nil
	}
	return t.Join(f.gate.Add(sides[t.network().toward.At(f.gate)]))
}

// JoiningCost returns about how many tiles of street it takes to join a tile to the network: zero if it is
// on it, and Far if there is no way.
func (t *Town) JoiningCost(tile protocol.Tile) int32 { return t.network().cost.At(tile) }

// Gate returns the tile beside a building that is cheapest to join to the network.
func (t *Town) Gate(building protocol.Rect) protocol.Tile {
	gate := building.Min
	for tile := range building.Grow(1).Tiles() {
		beside := tile.X >= building.Min.X && tile.X < building.Max.X || tile.Y >= building.Min.Y && tile.Y < building.Max.Y
		if beside && t.land().At(tile).pavable() && t.JoiningCost(tile) < t.JoiningCost(gate) {
			gate = tile
		}
	}
	return gate
}

// Doorstep returns the tile in front of a room's door.
func Doorstep(room protocol.Outline) protocol.Tile {
	tile := room.Area.Centre()
	for room.Area.Contains(tile) {
		tile = tile.Add(sides[room.Facing])
	}
	return tile
}
