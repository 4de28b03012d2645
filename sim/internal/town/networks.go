package town

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Networks is who gets power from which plants. It is a pure function of the world.
type Networks struct {
	solved    uint64          // the world's PowerEdits
	width     int32           // of the map
	nearest   []int32         // by tile: one more than the index of the plant that reached it
	reached   []protocol.Tile // breadth-first from all plants at once
	plants    []plant
	consumers []consumer // the nearest first
	outcomes  []outcome  // by the place's index
}

type plant struct {
	place    world.Place
	capacity protocol.Power
	joined   int32                 // a plant of the same network; its own index for the network's first
	network  protocol.PowerBalance // kept by the first
	shared   protocol.Power        // of that, the load given to plants so far
}

type consumer struct {
	place world.Place
	plant int32
	draws protocol.Power
	turn  turn
}

// turn is the order in which consumers are served.
type turn uint8

const (
	developedLots turn = iota
	troubledLots       // under construction, or abandoned
	emptyLots
	workshops
	turns
)

type outcome struct {
	seen, powered bool
	load          protocol.Power
}

// Networks returns the power networks as they stand. It changes no state, and
// costs nothing unless something that conducts has changed.
func (t *Town) Networks() *Networks {
	if t.networks.solved != t.w.PowerEdits {
		t.networks.solve(t.w)
	}
	return &t.networks
}

// At returns the balance of the network that a tile is in; zero if no running plant is.
func (n *Networks) At(t protocol.Tile) protocol.PowerBalance {
	if len(n.plants) == 0 || *n.cell(t) == 0 {
		return protocol.PowerBalance{}
	}
	return n.first(*n.cell(t) - 1).network
}

// Total sums up all the networks.
func (n *Networks) Total() (total protocol.PowerBalance) {
	for _, p := range n.plants {
		total.Capacity += p.network.Capacity
		total.Supplied += p.network.Supplied
		total.Wanted += p.network.Wanted
	}
	return total
}

func (n *Networks) cell(t protocol.Tile) *int32 { return &n.nearest[t.Y*n.width+t.X] }

func (n *Networks) outcome(place world.Place) *outcome {
	for len(n.outcomes) <= ecs.Index(place) {
		n.outcomes = append(n.outcomes, outcome{})
	}
	return &n.outcomes[ecs.Index(place)]
}

func (n *Networks) root(i int32) int32 {
	for n.plants[i].joined != i {
		n.plants[i].joined = n.plants[n.plants[i].joined].joined
		i = n.plants[i].joined
	}
	return i
}

func (n *Networks) first(i int32) *plant { return &n.plants[n.root(i)] }

func (n *Networks) solve(w *world.World) {
	for _, t := range n.reached {
		*n.cell(t) = 0
	}
	clear(n.outcomes)
	n.solved, n.reached, n.plants, n.consumers = w.PowerEdits, n.reached[:0], n.plants[:0], n.consumers[:0]
	n.findPlants(w)
	n.spread(w)
	n.serve()
	n.shareLoad(w.Rules.Town.LoadStep)
}

func (n *Networks) findPlants(w *world.World) {
	for place, b := range ecs.Query(w.Buildings) {
		capacity := w.Rules.Kinds[b.Kind].Supplies
		if capacity == 0 || b.Paused || !w.Finished(place) || !w.NearRoad(w.PlanOf(place).Area) {
			continue
		}
		if n.nearest == nil {
			n.width, n.nearest = w.Terrain.Width, make([]int32, len(w.Terrain.Ground))
		}
		n.plants = append(n.plants, plant{place: place, capacity: capacity, joined: int32(len(n.plants))})
		for t := range w.PlanOf(place).Area.Tiles() {
			*n.cell(t) = int32(len(n.plants))
			n.reached = append(n.reached, t)
		}
	}
}

// spread visits each connected tile once. Where two plants' fronts meet, they
// are of one network.
func (n *Networks) spread(w *world.World) {
	for i := 0; i < len(n.reached); i++ {
		from := *n.cell(n.reached[i])
		for _, side := range nav.Sides {
			switch t := n.reached[i].Add(side); {
			case !w.OnMap(t) || *n.cell(t) == from:
			case *n.cell(t) != 0:
				a, b := n.root(from-1), n.root(*n.cell(t)-1)
				n.plants[max(a, b)].joined = min(a, b)
			case w.Conducts(t):
				*n.cell(t) = from
				n.reached = append(n.reached, t)
				n.connect(w, w.Occupant(t), from-1)
			}
		}
	}
}

func (n *Networks) connect(w *world.World, place world.Place, plant int32) {
	if place == 0 || n.outcome(place).seen || w.KindOf(place).Draws == 0 || w.Buildings.Get(place).Paused {
		return
	}
	n.outcome(place).seen = true
	c := consumer{place, plant, w.KindOf(place).Draws, workshops}
	if lot := w.Lots.Get(place); lot != nil {
		c.turn = [...]turn{
			protocol.Developed: developedLots, protocol.UnderConstruction: troubledLots,
			protocol.Abandoned: troubledLots, protocol.Undeveloped: emptyLots,
		}[lot.State]
	} else if w.KindOf(place).Pipes > 0 {
		c.turn = developedLots // a living street depends on it
	}
	n.consumers = append(n.consumers, c)
}

func (n *Networks) serve() {
	for i, p := range n.plants {
		n.first(int32(i)).network.Capacity += p.capacity
		n.outcome(p.place).powered = true
	}
	for now := range turns {
		for _, c := range n.consumers {
			if c.turn != now {
				continue
			}
			network := &n.first(c.plant).network
			if network.Wanted += c.draws; network.Supplied+c.draws <= network.Capacity {
				network.Supplied += c.draws
				n.outcome(c.place).powered = true
			}
		}
	}
}

// shareLoad gives each plant its part of the load, by capacity and in whole
// steps, and then the rest a step each.
func (n *Networks) shareLoad(step protocol.Power) {
	for i, p := range n.plants {
		first := n.first(int32(i))
		load := protocol.Power(int64(first.network.Supplied)*int64(p.capacity)/int64(first.network.Capacity)) / step * step
		n.outcome(p.place).load = load
		first.shared += load
	}
	for i, p := range n.plants {
		first, load := n.first(int32(i)), &n.outcome(p.place).load
		more := min(step, p.capacity-*load, first.network.Supplied-first.shared)
		*load += more
		first.shared += more
	}
}
