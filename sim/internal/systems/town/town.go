// Package town holds the systems that make lots grow, one to a file. They run in the order of the
// schedule in package sim. Townspeople are ordinary people, and get their beds and jobs from packages
// people and economy. It imports world, census, climate and fuel.
package town

import (
	"hearthgrid/sim/internal/census"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
)

// Systems runs the systems on a world.
type Systems struct {
	w      *world.World
	r      *rules.Town
	census *census.Census

	prioritised []world.Place // scratch space

	networks Networks
	applied  uint64 // the world's PowerEdits when its buildings were last switched
}

// New returns the systems of a world.
func New(w *world.World, count *census.Census) *Systems {
	return &Systems{w: w, r: &w.Rules.Town, census: count}
}
