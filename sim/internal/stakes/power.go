package stakes

import (
	"fmt"
	"slices"

	"hearthgrid/ecs"
	"hearthgrid/internal/words"
	"hearthgrid/sim/internal/systems/climate"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// supply is one part of a power network.
type supply struct {
	capacity, load protocol.Power
	served         dependants
}

// WeighPause adds to a preview who would lose power if a building were paused.
func WeighPause(preview *protocol.Preview, w *world.World, place world.Place) {
	l := loss{w: w, preview: preview, covered: newSparseLayer[bool](&w.Terrain)}
	l.weighPower([]world.Place{place})
}

// weighPower tells of the buildings that have power, and would have none or too little. stopped are buildings that
// stay, but would not run if they are plants: they are paused, or lose their road access.
func (l *loss) weighPower(stopped []world.Place) {
	w := l.w
	runs := func(place world.Place) bool { return w.KindOf(place).Supplies > 0 && w.Buildings.At(place).Powered }
	conducts := func(place world.Place) bool { return w.KindOf(place).Conducts() }
	losesPlant := slices.ContainsFunc(l.buildings, runs) || slices.ContainsFunc(stopped, runs)
	if !losesPlant && (len(l.tiles) == 0 && !slices.ContainsFunc(l.buildings, conducts) || !anyPower(w)) {
		return
	}
	wires := l.splitOf(w.Wires())
	if !wires.anyCut && !losesPlant {
		return
	}
	var dark, short supply
	for _, s := range l.supplies(wires, stopped) {
		if s.capacity == 0 {
			dark.served.merge(&s.served)
		} else if s.capacity < s.load {
			short.capacity, short.load = short.capacity+s.capacity, short.load+s.load
			short.served.merge(&s.served)
		}
	}
	if d := &dark.served; d.buildings > 0 {
		l.say(true, words.Counted(d.buildings, "building", "buildings")+" would lose all power"+d.whoIsThere())
	}
	if d := &short.served; d.buildings > 0 {
		l.say(true, fmt.Sprintf("Power would fall to %s of the %s that is used by %s%s",
			words.Number(short.capacity), words.Number(short.load), words.Counted(d.buildings, "building", "buildings"), d.whoIsThere()))
	}
	if dark.served.inhabitedLots || short.served.inhabitedLots {
		l.say(false, "Lots without power are abandoned "+whenAbandoned(w))
	}
}

func anyPower(w *world.World) bool {
	for _, b := range ecs.Query(w.Buildings) {
		if b.Powered {
			return true
		}
	}
	return false
}

// supplies sums up each part that the networks would fall into, from the buildings that have power now.
func (l *loss) supplies(wires *split, stopped []world.Place) (all []supply) {
	w, cold := l.w, climate.Cold(l.w)
	indexOf := map[part]int{}
	for place, b := range ecs.Query(w.Buildings) {
		if !b.Powered || !wires.remains(b.At) {
			continue
		}
		in := wires.partAt(b.At)
		i, known := indexOf[in]
		if !known {
			i, indexOf[in], all = len(all), len(all), append(all, supply{})
		}
		s, kind := &all[i], w.KindOf(place)
		if kind.Supplies > 0 && !slices.Contains(stopped, place) {
			s.capacity += kind.Supplies
		}
		if kind.Draws > 0 {
			s.load += kind.Draws
			s.served.add(w, place)
		}
		if kind.Heating > 0 && b.Heated {
			s.load += climate.HeatingOf(kind.Heating, cold)
		}
	}
	return all
}

// whenAbandoned says how long a lot lasts without power or road access.
func whenAbandoned(w *world.World) string {
	span := protocol.Tick(w.Rules.Town.Patience()) * world.TownStep
	if span < protocol.TicksPerDay/4 {
		return "after " + words.Counted(span/protocol.TicksPerSecond, "second", "seconds")
	}
	return "after " + world.Days(span)
}
