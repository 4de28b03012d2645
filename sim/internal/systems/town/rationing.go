package town

import (
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// rationing is the scratch space of ration.
type rationing struct {
	visited   []bool               // by tile
	reached   []protocol.Tile      // breadth-first from all plants at once
	consumers [turns][]world.Place // by turn, nearest to a plant first
}

// turn is the order in which consumers are served.
type turn uint8

const (
	developedLots turn = iota
	troubledLots       // under construction, or abandoned
	startingLots       // empty, with their materials on the way
	emptyLots
	workshops
	heating     // of developed lots, which a shortage thus cuts first
	stalledLots // Power would be of no use to them.
	turns
)

func turnOf(w *world.World, place world.Place) turn {
	switch lot := w.Lots.Get(place); {
	case lot == nil && w.KindOf(place).Pipes > 0:
		return developedLots // Inhabited lots depend on a waterworks.
	case lot == nil:
		return workshops
	case !w.Buildings.At(place).RoadAccess, lot.Stalled():
		return stalledLots
	case lot.State == protocol.Developed:
		return developedLots
	case lot.State != protocol.Undeveloped:
		return troubledLots
	case lot.Wants:
		return startingLots
	default:
		return emptyLots
	}
}

// ration decides who gets power in the networks that are short. It serves consumers turn by turn, and
// within a turn by priority and then from the plants outwards.
func (n *Networks) ration(w *world.World) {
	for _, p := range n.plants {
		if network := &n.networks[p.region]; network.short() {
			network.Supplied = 0
			n.visited = append(n.visited, make([]bool, len(w.Terrain.Ground)-len(n.visited))...)
			for t := range w.PlanOf(p.place).Area.Tiles() {
				n.visit(w, t)
			}
		}
	}
	n.spread(w)
	for i, consumers := range n.consumers {
		sortByPriority(w, consumers)
		for _, place := range consumers {
			if network, outcome := n.at(w.Centre(place)), n.outcome(place); turn(i) == heating {
				outcome.heated = outcome.powered && network.take(heatingOf(w, place))
			} else {
				outcome.powered = network.take(w.KindOf(place).Draws)
			}
		}
		n.consumers[i] = consumers[:0]
	}
}

// take supplies some power if the network has it to spare.
func (n *network) take(draws protocol.Power) (supplied bool) {
	supplied = n.Supplied+draws <= n.Capacity
	if supplied {
		n.Supplied += draws
	}
	return supplied
}

func (n *Networks) spread(w *world.World) {
	width := w.Terrain.Width
	for i := 0; i != len(n.reached); i++ { // visit appends to reached.
		for _, side := range nav.Sides {
			if t := n.reached[i].Add(side); n.wires.Open(t) && !n.visited[t.Y*width+t.X] {
				n.visit(w, t)
			}
		}
	}
	for _, t := range n.reached {
		n.visited[t.Y*width+t.X] = false
	}
	n.reached = n.reached[:0]
}

func (n *Networks) visit(w *world.World, t protocol.Tile) {
	n.visited[t.Y*w.Terrain.Width+t.X], n.reached = true, append(n.reached, t)
	place := w.Occupant(t)
	if place == 0 || n.outcome(place).seen {
		return
	}
	n.outcome(place).seen = true
	if w.KindOf(place).Draws > 0 && n.outcome(place).powered {
		consumers := &n.consumers[turnOf(w, place)]
		*consumers = append(*consumers, place)
	}
	if n.outcome(place).heated {
		n.consumers[heating] = append(n.consumers[heating], place)
	}
}
