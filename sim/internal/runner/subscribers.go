package runner

import (
	"fmt"
	"time"

	"hearthgrid/sim/internal/history"
	"hearthgrid/sim/internal/viewer"
	"hearthgrid/sim/protocol"
)

const (
	// The time between a subscriber's updates: at the least, while the game runs, and at the most.
	promptUpdate  = 25 * time.Millisecond
	regularUpdate = 95 * time.Millisecond // just short of three ticks
	idleUpdate    = time.Second
	// placesEvery is how many regular updates there are to each one that has the buildings and piles.
	placesEvery = 5
	// ordinaryView is the most of one answer's time that is charged to the shared budget.
	// A costlier view delays only its own subscriber.
	ordinaryView = time.Millisecond
)

// subscribers are the readers of a Runner's present. They are served in rounds, which share one
// viewer's passes over the game.
type subscribers struct {
	all     []*Subscription
	probing bool // one of them has the debug panels open

	game    *history.Game // that the viewer and the journal follow; nil until the first round
	viewer  *viewer.Viewer
	journal journal

	tick    protocol.Tick // when broadcast last ran
	regular time.Time     // when the next regular round is due
	budget  timeBudget

	// These last for one round.
	due     []*Subscription
	views   []*protocol.View
	readers []*viewer.ReaderState
	whole   *protocol.Map // nil until someone needs it
}

// follow starts everyone afresh if the present is another game, as after a crash.
func (a *subscribers) follow(g *history.Game) {
	if g == a.game {
		return
	}
	a.game, a.viewer, a.journal = g, viewer.New(g.World, g.Town), journal{}
	g.World.Changes.Keep(true)
	for _, m := range a.all {
		m.hasMap = false
	}
}

func (a *subscribers) reset() {
	if a.game != nil {
		a.game.World.Changes.Keep(false)
	}
	*a = subscribers{}
}

// drain moves the game's changed tiles to the journal.
func (a *subscribers) drain(g *history.Game) {
	if g == a.game {
		g.World.Changes.Drain(func(t protocol.Tile) { a.journal.add(protocol.TileChange{Tick: g.Tick(), Plot: a.viewer.Plot(t)}) })
	}
}

func (a *subscribers) fail(words string) {
	for _, m := range a.all {
		m.fault = words
	}
}

// broadcast holds a round if one is due. In a running game that is only just after
// a tick, when the next is furthest off.
func (r *Runner) broadcast() {
	a, g := &r.subscribers, r.present
	if len(a.all) == 0 {
		return
	}
	a.follow(g)
	a.drain(g) // of the orders since the last tick
	began, stepped := time.Now(), a.tick != g.Tick()
	a.tick = g.Tick()
	if !stepped && r.pacer.Speed != protocol.Paused || !a.budget.allowsUrgent(began) {
		return
	}
	now := snapshotKey{progress: progressOf(g), speed: r.pacer.Speed, notices: g.World.Notices.Next}
	a.listDue(now, began)
	if len(a.due) == 0 {
		return
	}
	a.viewer.Still = now.speed == protocol.Paused
	a.viewer.Advance(now.commands, a.views...)
	a.viewer.Gather(a.readers...)
	cost := time.Since(began)
	for _, m := range a.due {
		cost += min(r.answer(m, now), ordinaryView)
	}
	a.whole = nil
	a.budget.spend(cost, r.waitFactor())
}

func (r *Runner) waitFactor() int {
	if r.pacer.Speed == protocol.Paused {
		return pausedWaitFactor
	}
	return runningWaitFactor
}

// listDue lists who is due an update, and the views of all.
func (a *subscribers) listDue(now snapshotKey, at time.Time) {
	a.due, a.views, a.readers, a.probing = a.due[:0], a.views[:0], a.readers[:0], false
	// A regular round waits for the budget, unless urgent updates have delayed it for too long.
	regular := !at.Before(a.regular) && (a.budget.allows(at) || at.Sub(a.regular) > urgentAdvance)
	for _, m := range a.all {
		now.view = m.view.Load()
		wanted, quiet := m.wanted.Load(), at.Sub(m.updatedAt)
		a.views, a.probing = append(a.views, now.view), a.probing || now.view.Probe.On
		outdated := now != m.answered || !m.settled || quiet >= idleUpdate
		if !wanted || quiet < promptUpdate || !m.budget.allowsUrgent(at) || !m.urgent(now) && (!regular || !outdated) {
			continue
		}
		if !m.hasMap {
			m.reader, m.update = viewer.ReaderState{}, protocol.Update{}
		}
		m.answering, m.reader.View = now.view, *now.view
		a.due, a.readers = append(a.due, m), append(a.readers, &m.reader)
	}
	if regular && len(a.due) > 0 {
		a.regular = at.Add(regularUpdate)
	}
}

// urgent reports whether someone has just done something, and is waiting to see it.
func (s *Subscription) urgent(now snapshotKey) bool {
	return !s.hasMap || now.view != s.answered.view || now.commands != s.answered.commands || now.speed != s.answered.speed
}

// answer hands over an update, and returns how long it took. Looking changes nothing,
// so a view that causes a panic fails only its own subscriber, and the game goes on.
func (r *Runner) answer(m *Subscription, now snapshotKey) time.Duration {
	var err error
	began := time.Now()
	now.view = m.answering
	crash := history.Catch(func() { r.fill(m, now) })
	if crash != nil {
		err, m.hasMap = fmt.Errorf("the view could not be answered: %s", crash.Cause), false
	}
	took := time.Since(began)
	m.budget.spend(took, r.waitFactor()*len(r.subscribers.views))
	m.answered, m.updatedAt = now, began
	m.wanted.Store(false)
	m.ready <- err
	return took
}

func (r *Runner) fill(m *Subscription, now snapshotKey) {
	a, u := &r.subscribers, &m.update
	u.Map, u.Tiles, u.Fault, m.fault = nil, u.Tiles[:0], m.fault, ""
	places := m.urgent(now) || now.speed == protocol.Paused || m.sincePlaces >= placesEvery-1
	if m.hasMap {
		u.Tiles, m.hasMap = a.journal.since(m.seen, u.Tiles)
	}
	if !m.hasMap {
		if a.whole == nil {
			a.whole = a.viewer.Map()
		}
		u.Map = a.whole
	}
	m.hasMap, m.seen = true, a.journal.next
	for i := 0; i < len(u.Tiles) && !places; i++ { // a building has to come with its walls
		places = now.view.Wide.Contains(u.Tiles[i].At) || now.view.Area.Contains(u.Tiles[i].At)
	}

	s := &u.Snapshot
	a.viewer.Answer(s, &m.reader)
	m.sincePlaces++
	if places || u.Map != nil {
		a.viewer.FillPlaces(s, now.view)
		m.sincePlaces = 0
	}
	s.Pace, s.Timeline, m.settled = r.pacer.Pace, r.timeline(), a.viewer.Settled()
	r.fillCost(s)
}
