package screens

import (
	"slices"

	"hearthgrid/sim/internal/annals"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// work is a measure of processor time that reads no clock. One unit is roughly ten nanoseconds.
type work int

const (
	// promptWork is the most that one snapshot may do, however many readers there are. It does that much while one
	// of them waits for a screen, and otherwise routineWork for each screen that it keeps up to date.
	promptWork  work = 250_000
	routineWork work = 30_000
	// wordingWork is charged for beginning or finishing a screen.
	wordingWork work = 15_000
)

// Queries answers the requests of all the readers of one world. Those who ask the same share the answer.
type Queries struct {
	w      *world.World
	annals *annals.Annals
	open   []*query // in the order of their turns
	now    occasion
}

// occasion is the state for which a screen was begun. When it changes, the screen is due to be made again.
type occasion struct {
	tick     protocol.Tick
	commands int
}

// query is one request that is being kept answered.
type query struct {
	answer protocol.Screen
	wanted bool

	begun  occasion
	draft  *draft // nil between passes
	survey survey
}

// New returns the queries of a world. The annals are its own, or those of the present if it is a forecast.
func New(w *world.World, remembered *annals.Annals) *Queries {
	return &Queries{w: w, annals: remembered}
}

// Annals returns those that the queries read, or nil.
func (qs *Queries) Annals() *annals.Annals { return qs.annals }

func (qs *Queries) find(request *protocol.ScreenRequest) *query {
	for _, q := range qs.open {
		if q.answer.Request == *request {
			return q
		}
	}
	return nil
}

// Advance does one snapshot's work on the screens that some views ask for, and forgets all others. A
// running game's screens are made again once in a town step, and a still one's after every change.
func (qs *Queries) Advance(views []*protocol.View, commands int, still bool) {
	qs.follow(views)
	qs.now = occasion{qs.w.Tick, commands}
	if !still {
		qs.now.tick -= qs.w.Tick % world.TownStep
	}
	budget := min(routineWork*work(len(qs.open)), promptWork)
	if still || qs.Awaited() {
		budget = promptWork
	}
	for turns := len(qs.open); turns > 0 && budget > 0; turns-- {
		q := qs.open[0]
		qs.open = append(slices.Delete(qs.open, 0, 1), q)
		if !qs.settled(q) {
			budget = qs.advance(q, budget)
		}
	}
}

// follow opens a query for each new request, and closes those that no view has any more.
func (qs *Queries) follow(views []*protocol.View) {
	for _, q := range qs.open {
		q.wanted = false
	}
	for _, view := range views {
		if view.Screen == (protocol.ScreenRequest{}) {
			continue
		}
		if q := qs.find(&view.Screen); q != nil {
			q.wanted = true
		} else {
			qs.open = append(qs.open, &query{answer: protocol.Screen{Request: view.Screen, Counting: true}, wanted: true})
		}
	}
	qs.open = slices.DeleteFunc(qs.open, func(q *query) bool { return !q.wanted })
}

// advance takes a query as far as a budget allows, and returns what is left of that.
func (qs *Queries) advance(q *query, budget work) work {
	if q.draft == nil {
		d := &draft{Screen: protocol.Screen{Request: q.answer.Request}, w: qs.w, annals: qs.annals}
		if d.annals == nil {
			d.annals = annals.New(qs.w.Tick)
		}
		begun, err := d.begin()
		if err != nil {
			q.answer = protocol.Screen{Request: d.Request, Refusal: err.Error()}
			return budget - wordingWork
		}
		q.begun, q.draft, q.survey = qs.now, d, begun
		budget -= wordingWork
	}
	budget, done := q.survey.advance(q.draft, budget)
	if done {
		q.survey.finish()
		q.answer, q.draft = q.draft.Screen, nil
		budget -= wordingWork + q.survey.finishWork
		q.survey = survey{}
	} else if q.answer.Counting {
		q.answer.Counted = q.survey.progress(qs.w)
	}
	return budget
}

func (qs *Queries) settled(q *query) bool {
	return q.answer.Refusal != "" || !q.answer.Counting && q.draft == nil && q.begun == qs.now
}

// Awaited reports whether any screen has yet to be answered for the first time.
func (qs *Queries) Awaited() bool {
	return slices.ContainsFunc(qs.open, func(q *query) bool { return q.answer.Counting })
}

// Settled reports whether every screen shows the game as it was at the last Advance.
func (qs *Queries) Settled() bool {
	return !slices.ContainsFunc(qs.open, func(q *query) bool { return !qs.settled(q) })
}

// Answer returns the latest screen for a request that Advance has been given.
func (qs *Queries) Answer(request *protocol.ScreenRequest) protocol.Screen {
	if q := qs.find(request); q != nil {
		return q.answer
	}
	return protocol.Screen{}
}
