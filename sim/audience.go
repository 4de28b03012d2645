package sim

import (
	"fmt"
	"time"

	"hearthgrid/sim/internal/viewer"
	"hearthgrid/sim/protocol"
)

const (
	// The time between a subscriber's updates: at the least, while the game runs, and at the most.
	promptUpdate  = 25 * time.Millisecond
	regularUpdate = 95 * time.Millisecond // just short of three ticks
	idleUpdate    = time.Second
	// placesEvery is how many regular updates there are to one with what stands still.
	placesEvery = 5
	// ordinaryView is the most of an answer that everyone waits for. The rest is on its own subscriber.
	ordinaryView = time.Millisecond
)

// audience is a Runner's subscribers. They are served in rounds, which share one
// viewer's passes over the game.
type audience struct {
	members []*Subscription
	probing bool // any has the debug panels open

	game    *Game // that the rest is of; nil until the first round
	viewer  *viewer.Viewer
	journal journal

	tick      protocol.Tick // at the last chance of a round
	regular   time.Time     // when the next regular round is due
	allowance allowance

	// Of one round.
	due   []*Subscription
	views []*protocol.View
	eyes  []*viewer.ReaderState
	whole *protocol.Map // nil until someone needs it
}

// follow starts everyone afresh if the present is another game, as after a crash.
func (a *audience) follow(g *Game) {
	if g == a.game {
		return
	}
	a.game, a.viewer, a.journal = g, viewer.New(g.world, g.town), journal{}
	g.world.KeepChanges(true)
	for _, m := range a.members {
		m.mapped = false
	}
}

func (a *audience) dismiss() {
	if a.game != nil {
		a.game.world.KeepChanges(false)
	}
	*a = audience{}
}

// drain moves the game's changed tiles to the journal.
func (a *audience) drain(g *Game) {
	if g == a.game {
		g.world.DrainChanges(func(t protocol.Tile) { a.journal.add(protocol.TileChange{Tick: g.Tick(), Plot: a.viewer.Plot(t)}) })
	}
}

func (a *audience) fail(words string) {
	for _, m := range a.members {
		m.fault = words
	}
}

// broadcast holds a round if one is due. In a running game that is only just after
// a tick, when the next is furthest off.
func (r *Runner) broadcast() {
	a, g := &r.audience, r.present
	if len(a.members) == 0 {
		return
	}
	a.follow(g)
	a.drain(g) // of the orders since the last tick
	began, stepped := time.Now(), a.tick != g.Tick()
	if a.tick = g.Tick(); !stepped && r.pacer.Speed != protocol.Paused || !a.allowance.stretchesTo(began) {
		return
	}
	now := publication{progress: g.progress(), speed: r.pacer.Speed, notices: g.world.Notices.Next}
	if a.call(now, began); len(a.due) == 0 {
		return
	}
	a.viewer.Still = now.speed == protocol.Paused
	a.viewer.Advance(now.commands, a.views...)
	a.viewer.Gather(a.eyes...)
	cost := time.Since(began)
	for _, m := range a.due {
		cost += min(r.answer(m, now), ordinaryView)
	}
	a.whole = nil
	a.allowance.spend(cost, r.price())
}

func (r *Runner) price() int {
	if r.pacer.Speed == protocol.Paused {
		return pausedPrice
	}
	return runningPrice
}

// call lists who is due an update, and the views of all.
func (a *audience) call(now publication, at time.Time) {
	a.due, a.views, a.eyes, a.probing = a.due[:0], a.views[:0], a.eyes[:0], false
	// A regular round leaves the credit to the urgent, unless they would crowd it out.
	regular := !at.Before(a.regular) && (a.allowance.covers(at) || at.Sub(a.regular) > credit)
	for _, m := range a.members {
		now.view = m.view.Load()
		wanted, quiet := m.wanted.Load(), at.Sub(m.told)
		a.views, a.probing = append(a.views, now.view), a.probing || now.view.Probe.On
		outdated := now != m.answered || !m.settled || quiet >= idleUpdate
		if !wanted || quiet < promptUpdate || !m.allowance.stretchesTo(at) || !m.urgent(now) && (!regular || !outdated) {
			continue
		}
		if !m.mapped {
			m.eye, m.update = viewer.ReaderState{}, protocol.Update{}
		}
		m.answering, m.eye.View = now.view, *now.view
		a.due, a.eyes = append(a.due, m), append(a.eyes, &m.eye)
	}
	if regular && len(a.due) > 0 {
		a.regular = at.Add(regularUpdate)
	}
}

// urgent reports whether someone has just done something, and is waiting to see it.
func (s *Subscription) urgent(now publication) bool {
	return !s.mapped || now.view != s.answered.view || now.commands != s.answered.commands || now.speed != s.answered.speed
}

// answer hands over an update, and returns how long it took. Looking changes nothing,
// so a view that causes a panic is its own subscriber's trouble and not the game's.
func (r *Runner) answer(m *Subscription, now publication) time.Duration {
	var err error
	began := time.Now()
	now.view = m.answering
	if crash := catch(func() { r.fill(m, now) }); crash != nil {
		err, m.mapped = fmt.Errorf("the view could not be answered: %s", crash.Cause), false
	}
	took := time.Since(began)
	m.allowance.spend(took, r.price()*len(r.audience.views))
	m.answered, m.told = now, began
	m.wanted.Store(false)
	m.ready <- err
	return took
}

func (r *Runner) fill(m *Subscription, now publication) {
	a, u := &r.audience, &m.update
	u.Map, u.Tiles, u.Fault, m.fault = nil, u.Tiles[:0], m.fault, ""
	places := m.urgent(now) || now.speed == protocol.Paused || m.unplaced >= placesEvery-1
	if m.mapped {
		u.Tiles, m.mapped = a.journal.since(m.seen, u.Tiles)
	}
	if !m.mapped {
		if a.whole == nil {
			a.whole = a.viewer.Map()
		}
		u.Map = a.whole
	}
	m.mapped, m.seen = true, a.journal.next
	for i := 0; i < len(u.Tiles) && !places; i++ { // a building has to come with its walls
		places = now.view.Wide.Contains(u.Tiles[i].At) || now.view.Area.Contains(u.Tiles[i].At)
	}

	s := &u.Snapshot
	a.viewer.Answer(s, &m.eye)
	if m.unplaced++; places || u.Map != nil {
		a.viewer.FillPlaces(s, now.view)
		m.unplaced = 0
	}
	s.Pace, s.Timeline, m.settled = r.pacer.Pace, r.timeline(), a.viewer.Settled()
	r.readGauge(s)
}
