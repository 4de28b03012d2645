package town

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/systems/climate"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Networks records which buildings get power from which plants. It is derived entirely from the world.
type Networks struct {
	solved   uint64    // the world's PowerEdits when this was last solved
	wires    *nav.Grid // nil while no plant runs
	networks []network // by region of the wires
	plants   []plant
	outcomes []outcome // by the place's index
	rationing

	peakScratch []protocol.Power
}

type network struct {
	protocol.PowerBalance
	shared protocol.Power // the part of Supplied that has been assigned to plants so far
}

func (n *network) short() bool { return n.Wanted > n.Capacity }

type plant struct {
	place    world.Place
	capacity protocol.Power
	region   nav.Region
}

type outcome struct {
	seen, powered, heated bool
	load                  protocol.Power
}

// Networks returns the power networks as they stand. It changes no state, and
// costs nothing unless something that conducts has changed.
func (t *Systems) Networks() *Networks {
	if t.networks.solved != t.w.PowerEdits {
		t.networks.solve(t.w)
	}
	return &t.networks
}

// At returns the balance of the network that a tile is in, or zero if that network has no running
// plant.
func (n *Networks) At(t protocol.Tile) protocol.PowerBalance {
	if network := n.at(t); network != nil {
		return network.PowerBalance
	}
	return protocol.PowerBalance{}
}

func (n *Networks) at(t protocol.Tile) *network {
	if n.wires != nil {
		if r := n.wires.Region(t); int(r) < len(n.networks) && n.networks[r].Capacity > 0 {
			return &n.networks[r]
		}
	}
	return nil
}

// Total sums up all the networks.
func (n *Networks) Total() (total protocol.PowerBalance) {
	for _, network := range n.networks {
		total.Capacity += network.Capacity
		total.Supplied += network.Supplied
		total.Wanted += network.Wanted
	}
	return total
}

func (n *Networks) outcome(place world.Place) *outcome {
	for len(n.outcomes) <= ecs.Index(place) {
		n.outcomes = append(n.outcomes, outcome{})
	}
	return &n.outcomes[ecs.Index(place)]
}

// solve recomputes the networks. It visits every building, but visits tiles only in a network that is
// short of power.
func (n *Networks) solve(w *world.World) {
	clear(n.outcomes)
	n.solved, n.wires, n.networks, n.plants = w.PowerEdits, nil, n.networks[:0], n.plants[:0]
	n.findPlants(w)
	if len(n.plants) == 0 {
		return
	}
	for place, b := range ecs.Query(w.Buildings) {
		if draws := w.Rules.Kinds[b.Kind].Draws; draws > 0 && !b.Paused && w.Finished(place) {
			if network := n.at(b.At); network != nil {
				heating := heatingOf(w, place)
				network.Wanted += draws + heating
				network.Supplied += draws + heating
				*n.outcome(place) = outcome{powered: true, heated: heating > 0}
			}
		}
	}
	n.ration(w)
	n.shareLoad(w.Rules.Town.LoadStep)
}

// heatingOf returns the power that a finished building wants for heat just now.
func heatingOf(w *world.World, place world.Place) protocol.Power {
	if heating := w.KindOf(place).Heating; heating > 0 && w.Lots.At(place).State == protocol.Developed {
		return climate.HeatingOf(heating, climate.Cold(w))
	}
	return 0
}

func (n *Networks) findPlants(w *world.World) {
	for place, b := range ecs.Query(w.Buildings) {
		capacity := w.Rules.Kinds[b.Kind].Supplies
		if capacity == 0 || b.Paused || b.Unfired || b.Flames > 0 || !w.Finished(place) || !w.NearRoad(w.PlanOf(place).Area) {
			continue
		}
		n.wires = w.Wires()
		r := n.wires.Region(b.At)
		n.networks = append(n.networks, make([]network, max(int(r)+1-len(n.networks), 0))...)
		n.networks[r].Capacity += capacity
		n.plants = append(n.plants, plant{place, capacity, r})
		n.outcome(place).powered = true
	}
}

// shareLoad divides each network's load among its plants in proportion to their capacity, rounded down
// to whole steps. It then hands out the remainder, at most one step to a plant.
func (n *Networks) shareLoad(step protocol.Power) {
	for _, p := range n.plants {
		network := &n.networks[p.region]
		load := protocol.Power(int64(network.Supplied)*int64(p.capacity)/int64(network.Capacity)) / step * step
		n.outcome(p.place).load = load
		network.shared += load
	}
	for _, p := range n.plants {
		network, load := &n.networks[p.region], &n.outcome(p.place).load
		more := min(step, p.capacity-*load, network.Supplied-network.shared)
		*load += more
		network.shared += more
	}
}
