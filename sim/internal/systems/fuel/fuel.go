// Package fuel keeps hearths, furnaces and plants alight. It does nothing under rules in which nothing burns fuel.
// It imports world, climate and overlays.
package fuel

import (
	"slices"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/annals"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/systems/climate"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

func anyBurns(r *rules.Rules) bool {
	for i := range r.Kinds {
		if r.Kinds[i].Burns > 0 {
			return true
		}
	}
	return false
}

// Burn uses up one town step's fuel in every hearth, furnace and plant.
func Burn(w *world.World) {
	if !anyBurns(w.Rules) {
		return
	}
	for place, b := range ecs.Query(w.Buildings) {
		burns := w.Rules.Kinds[b.Kind].Burns
		if burns == 0 || !w.Finished(place) {
			continue
		}
		for b.Embers -= burns * dutyPercent(w, place); b.Embers < 0; {
			g, found := w.FuelAt(place)
			if !found {
				b.Embers = 0
				break
			}
			w.ConsumeAs(place, annals.Fuelled, g, 1)
			b.Embers += w.Rules.Goods[g].Heat * world.EmbersPerHeat
		}
	}
}

// dutyPercent returns how hard a finished building burns: a plant by its load, a furnace while anyone works
// it, and a hearth by the cold. The hearth of an empty home is lit only for guests.
func dutyPercent(w *world.World, place world.Place) int32 {
	b, kind := w.Buildings.At(place), w.KindOf(place)
	switch {
	case kind.IsFired():
		return int32((100*b.Load + kind.Supplies - 1) / kind.Supplies)
	case kind.HasFurnace() && isWorked(w, place):
		return 100
	case !b.Heated, kind.Seats == 0 && len(w.Homes.At(place)) == 0 && w.Guests(place) == 0:
		return 0
	default:
		return climate.Cold(w)
	}
}

func isWorked(w *world.World, place world.Place) bool {
	return slices.ContainsFunc(w.Jobs.At(place), func(p world.Person) bool {
		task := w.Tasks.At(p)
		return task.Purpose == world.Work && task.Arrived && task.Venue == place
	})
}

// Smoking reports whether a building burns fuel just now.
func Smoking(w *world.World, place world.Place) bool {
	return w.Finished(place) && w.KindOf(place).Burns > 0 && w.HasFuel(place) && dutyPercent(w, place) > 0
}

// Stoke decides which hearths are warm and which plants can run. A hearth takes in fuel only in the cold,
// and at other times anyone may take what it has left.
func Stoke(w *world.World) {
	if !anyBurns(w.Rules) {
		return
	}
	// With nobody to staff or feed its first plant, an empty sandbox could never fill.
	exempt := w.Settings.Sandbox && w.Identities.Len() == 0
	for place, b := range ecs.Query(w.Buildings) {
		switch kind := &w.Rules.Kinds[b.Kind]; {
		case kind.Burns == 0 || kind.HasFurnace() || !w.Finished(place):
		case kind.IsFired():
			w.SetUnfired(place, !exempt && (kind.Jobs > 0 && len(w.Jobs.At(place)) == 0 || !w.HasFuel(place)))
		default:
			w.SetStopped(place, climate.Cold(w) == 0 || b.Paused && kind.Beds == 0)
			w.SetHeated(place, !b.Stopped && w.HasFuel(place))
		}
	}
}

// Unheated reports whether a building that people live in, or a hearth that is open to them, is cold for want of fuel or power.
func Unheated(w *world.World, place world.Place) bool {
	b, kind := w.Buildings.At(place), w.KindOf(place)
	if b.Heated || climate.Cold(w) == 0 || !w.Finished(place) || w.OnFire(place) {
		return false
	}
	inUse := len(w.Homes.At(place)) > 0 || len(w.Jobs.At(place)) > 0 || kind.Seats > 0
	return inUse && (kind.HasHearth() && !b.Stopped || kind.Heating > 0)
}

// Lack returns the status of a building that is unheated, or of a plant or a furnace with nothing to burn.
func Lack(w *world.World, place world.Place) protocol.Status {
	if fuels := w.KindOf(place).Fuels; w.KindOf(place).Burns > 0 {
		return protocol.Status{Reason: protocol.NoFuel, Good: fuels[len(fuels)-1]}
	}
	return protocol.Status{Reason: protocol.NoHeating}
}
