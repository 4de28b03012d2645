package people

import (
	"hearthgrid/sim/internal/crew"
	"hearthgrid/sim/internal/world"
)

// remotenessSteps is how many town steps it takes to look at every building once. It divides a slice evenly.
const remotenessSteps = 32

// Remoteness keeps track of which buildings and sites are too far on foot from every home. Nobody
// builds or works with such a place, and its goods count for nothing until someone lives nearer.
func (c *Systems) Remoteness() {
	c.prepare()
	c.remoteness.Run(c.crew, c.w.Places.Slots())
	for place := range c.remoteness.Intents() {
		c.w.SetRemote(*place, !c.w.IsRemote(*place))
	}
}

// findMisjudged lists those of this step's share of the buildings that have become remote, or ceased to be.
func (c *Systems) findMisjudged(s crew.Slice, misjudged []world.Place) []world.Place {
	w := c.w
	for slot := s.From + int(w.Tick/world.TownStep%remotenessSteps); slot < s.To; slot += remotenessSteps {
		if place := w.Places.At(slot); w.Buildings.Get(place) != nil && c.ranges.IsRemote(w, place) != w.IsRemote(place) {
			misjudged = append(misjudged, place)
		}
	}
	return misjudged
}
