package planning

import (
	"hearthgrid/sim/protocol"
)

// These are what the mayor reckons a tile of new street to cost. Straying from the grid spoils a block.
const (
	onGridCost  = 1
	offGridCost = 4
	bridgeCost  = 4 // on top of either
)

// network is the town's main streets, and the cheapest way to join any tile to them.
type network struct {
	exists bool
	cost   *layer[int32]           // zero on the network, and everywhere if there is none yet
	toward *layer[protocol.Facing] // the next step of that way
}

func (t *Town) network() *network {
	l := t.land()
	if l.network != nil {
		return l.network
	}
	main := l.largestStreets()
	if len(main) == 0 {
		// The first street may go anywhere that people can walk to.
		l.network = &network{cost: l.walk(protocol.Square(t.Hub, 1))}
		for i, steps := range l.network.cost.cells {
			if steps != Far {
				l.network.cost.cells[i] = 0
			}
		}
		return l.network
	}
	n := &network{exists: true, cost: newLayer[int32](l.area, Far), toward: newLayer(l.area, protocol.South)}
	for _, tile := range main {
		n.cost.set(tile, 0)
	}
	n.spread(l, main, t.bridge() != "")
	l.network = n
	return n
}

// spread is Dijkstra's search, with a bucket for each cost.
func (n *network) spread(l *land, from []protocol.Tile, bridges bool) {
	buckets := [][]protocol.Tile{from}
	for cost := int32(0); int(cost) < len(buckets); cost++ {
		for _, tile := range buckets[cost] {
			if n.cost.At(tile) < cost {
				continue
			}
			for way, side := range sides {
				next := tile.Add(side)
				through := cost + l.pavingCost(next, bridges)
				if through >= n.cost.At(next) {
					continue
				}
				n.cost.set(next, through)
				n.toward.set(next, opposite(protocol.Facing(way)))
				for int(through) >= len(buckets) {
					buckets = append(buckets, nil)
				}
				buckets[through] = append(buckets[through], next)
			}
		}
	}
}

func (l *land) pavingCost(tile protocol.Tile, bridges bool) int32 {
	u, cost := l.At(tile), int32(offGridCost)
	if u == street || l.grid.onLine(tile) {
		cost = onGridCost
	}
	switch {
	case u.pavable():
		return cost
	case u == water && bridges:
		return cost + bridgeCost
	default:
		return Far
	}
}

// largestStreets returns the largest set of street tiles that are joined to each other.
func (l *land) largestStreets() (largest []protocol.Tile) {
	seen := newLayer(l.area, false)
	for first := range l.area.Tiles() {
		if l.At(first) != street || seen.At(first) {
			continue
		}
		seen.set(first, true)
		joined := []protocol.Tile{first}
		for i := 0; i < len(joined); i++ {
			for _, side := range sides {
				if next := joined[i].Add(side); l.At(next) == street && !seen.At(next) {
					seen.set(next, true)
					joined = append(joined, next)
				}
			}
		}
		if len(joined) > len(largest) {
			largest = joined
		}
	}
	return largest
}
