package screens

import (
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

func toPerson(w *world.World, p world.Person) protocol.Lead {
	return protocol.Lead{Located: true, Spot: w.SpotOf(p)}
}

// toPlace leads to a building or a pile.
func toPlace(w *world.World, place world.Place) protocol.Lead {
	lead := protocol.Lead{Located: true, Spot: protocol.Spot{At: w.Centre(place)}}
	if b := w.Buildings.Get(place); b != nil {
		lead.Spot.Building = b.ID
	}
	return lead
}

// toTile leads to a tile, and selects whatever stands there now.
func toTile(w *world.World, t protocol.Tile) protocol.Lead {
	if place := w.Occupant(t); place != 0 {
		return toPlace(w, place)
	}
	return protocol.Lead{Located: true, Spot: protocol.Spot{At: t}}
}

func opening(lead protocol.Lead, request protocol.ScreenRequest) protocol.Lead {
	lead.Opens = request
	return lead
}

// group counts some people or places, and remembers the one that shows best what they have in common.
type group struct {
	count int64
	lead  protocol.Lead
	most  int64 // the weight of that one
}

func (g *group) addPerson(w *world.World, p world.Person, weight int64) {
	if g.takes(weight) {
		g.lead = toPerson(w, p)
	}
}

func (g *group) addPlace(w *world.World, place world.Place, weight int64) {
	if g.takes(weight) {
		g.lead = toPlace(w, place)
	}
}

// takes counts one more, and reports whether it is the weightiest so far.
func (g *group) takes(weight int64) bool {
	g.count++
	if g.count > 1 && weight <= g.most {
		return false
	}
	g.most = weight
	return true
}
