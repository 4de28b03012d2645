package mayor

import "hearthgrid/sim/protocol"

func init() { register(concern{name: "paving", urgency: improving, seldom: true, weigh: weighPaving}) }

// weighPaving brings streets to the stores that were built without: carts need them, and most
// people pass that way.
func weighPaving(t *town) plan {
	if t.People < townFrom || t.streetsBehind() {
		return plan{}
	}
	for _, store := range t.all("storage", "warehouse", "granary") {
		if store.Site || store.RoadAccess {
			continue
		}
		door := doorstep(store)
		if cost := t.network().cost.at(door); cost > 0 && cost <= longestSpur {
			return plan{what: "Street", at: door, orders: t.join(door)}.because("No road leads to the %s.", t.kindOf(store).noun())
		}
	}
	return plan{}
}

// longestSpur is the most that the mayor spends on a street to one store, in tiles.
const longestSpur = 60

// doorstep returns the tile in front of a room's door.
func doorstep(room protocol.Outline) protocol.Tile {
	tile := room.Area.Centre()
	for room.Area.Contains(tile) {
		tile = tile.Add(sides[room.Facing])
	}
	return tile
}
