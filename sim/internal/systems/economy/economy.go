// Package economy holds the systems of work and building, one to a file: what is finished, what can
// run, who gets materials and who gets which job. They run in the order of the schedule in package
// sim. It imports world, placement, census, ranges and crew.
package economy

import (
	"hearthgrid/sim/internal/census"
	"hearthgrid/sim/internal/crew"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
)

// Systems runs the economy of one world. Its fields besides the world are scratch
// space: nothing in them carries over from one tick to the next.
type Systems struct {
	w      *world.World
	r      *rules.Rules
	census *census.Census
	crew   *crew.Crew

	posting      *crew.Pass[world.Place]
	hiring       *crew.Pass[application]
	applications []application
	vacancies    vacancies
	due          []world.Place

	workshops, growingLots []consumer
}

// New returns the economy's systems for a world.
func New(w *world.World, count *census.Census, workers *crew.Crew) *Systems {
	e := &Systems{w: w, r: w.Rules, census: count, crew: workers}
	e.posting, e.hiring = crew.NewPass(e.fillPosts), crew.NewPass(e.findApplicants)
	e.vacancies.inReach = make([]rank, spatial.ChunkCount(&w.Terrain))
	for r := range e.vacancies.byRank {
		e.vacancies.byRank[r] = w.NewDirectory()
	}
	return e
}
