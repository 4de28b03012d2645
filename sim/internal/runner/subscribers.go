package runner

import (
	"fmt"
	"time"

	"hearthgrid/sim/internal/history"
	"hearthgrid/sim/internal/viewer"
	"hearthgrid/sim/protocol"
)

const (
	// The time between a subscriber's updates is at least promptUpdate and at most
	// idleUpdate. While the game runs, it is regularUpdate.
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
func (subs *subscribers) follow(g *history.Game) {
	if g == subs.game {
		return
	}
	subs.game, subs.viewer, subs.journal = g, viewer.New(g.World, g.Town), journal{}
	g.World.Changes.Keep(true)
	for _, sub := range subs.all {
		sub.hasMap = false
	}
}

func (subs *subscribers) reset() {
	if subs.game != nil {
		subs.game.World.Changes.Keep(false)
	}
	*subs = subscribers{}
}

// drain moves the game's changed tiles to the journal.
func (subs *subscribers) drain(g *history.Game) {
	if g == subs.game {
		g.World.Changes.Drain(func(t protocol.Tile) {
			subs.journal.add(protocol.TileChange{Tick: g.Tick(), Plot: subs.viewer.Plot(t)})
		})
	}
}

func (subs *subscribers) fail(words string) {
	for _, sub := range subs.all {
		sub.fault = words
	}
}

// broadcast holds a round if one is due. In a running game that is only just after
// a tick, when the next is furthest off.
func (r *Runner) broadcast() {
	subs, g := &r.subscribers, r.present
	if len(subs.all) == 0 {
		return
	}
	subs.follow(g)
	subs.drain(g) // orders may have changed tiles since the last tick
	began, stepped := time.Now(), subs.tick != g.Tick()
	subs.tick = g.Tick()
	if !stepped && r.pacer.Speed != protocol.Paused || !subs.budget.allowsUrgent(began) {
		return
	}
	now := snapshotKey{progress: progressOf(g), speed: r.pacer.Speed, notices: g.World.Notices.Next, mayor: r.options.Mayor.Revision()}
	subs.listDue(now, began)
	if len(subs.due) == 0 {
		return
	}
	subs.viewer.Still = now.speed == protocol.Paused
	subs.viewer.Advance(now.commands, subs.views...)
	factor := r.waitFactor()
	if subs.viewer.Counting() {
		factor = min(factor, screenWaitFactor)
	}
	subs.viewer.Gather(subs.readers...)
	cost := time.Since(began)
	for _, sub := range subs.due {
		cost += min(r.answer(sub, now), ordinaryView)
	}
	subs.whole = nil
	subs.budget.spend(cost, factor)
}

func (r *Runner) waitFactor() int {
	if r.pacer.Speed == protocol.Paused {
		return pausedWaitFactor
	}
	return runningWaitFactor
}

// listDue lists who is due an update, and the views of all.
func (subs *subscribers) listDue(now snapshotKey, at time.Time) {
	subs.due, subs.views, subs.readers, subs.probing = subs.due[:0], subs.views[:0], subs.readers[:0], false
	// A regular round waits for the budget, unless urgent updates have delayed it for too long.
	regular := !at.Before(subs.regular) && (subs.budget.allows(at) || at.Sub(subs.regular) > urgentAdvance)
	for _, sub := range subs.all {
		sub.followGlimpse()
		now.view, now.forecast = sub.view.Load(), sub.foresight.Revision()
		wanted, quiet := sub.wanted.Load(), at.Sub(sub.updatedAt)
		subs.views, subs.probing = append(subs.views, now.view), subs.probing || now.view.Probe.On
		outdated := now != sub.answered || !sub.settled || quiet >= idleUpdate
		if !wanted || quiet < promptUpdate || !sub.budget.allowsUrgent(at) || !sub.urgent(now) && (!regular || !outdated) {
			continue
		}
		if !sub.hasMap {
			sub.reader, sub.update = viewer.ReaderState{}, protocol.Update{}
		}
		sub.answering, sub.reader.View = now.view, *now.view
		subs.due = append(subs.due, sub)
		if sub.future == nil {
			subs.readers = append(subs.readers, &sub.reader)
		}
	}
	if regular && len(subs.due) > 0 {
		subs.regular = at.Add(regularUpdate)
	}
}

// urgent reports whether someone has just done something, and is waiting to see it.
func (s *Subscription) urgent(now snapshotKey) bool {
	return !s.hasMap || now.view != s.answered.view || now.commands != s.answered.commands || now.speed != s.answered.speed
}

// answer hands over an update, and returns how long it took. A view changes no state,
// so a view that causes a panic fails only its own subscriber, and the game goes on.
func (r *Runner) answer(sub *Subscription, now snapshotKey) time.Duration {
	var err error
	began := time.Now()
	now.view, now.forecast = sub.answering, sub.foresight.Revision()
	crash := history.Catch(func() { r.fill(sub, now) })
	if crash != nil {
		err, sub.hasMap = fmt.Errorf("the view could not be answered: %s", crash.Cause), false
	}
	took := time.Since(began)
	sub.budget.spend(took, r.waitFactor()*len(r.subscribers.views))
	sub.answered, sub.updatedAt = now, began
	sub.wanted.Store(false)
	sub.ready <- err
	return took
}

func (r *Runner) fill(sub *Subscription, now snapshotKey) {
	u := &sub.update
	u.Map, u.Tiles, u.Fault, sub.fault = nil, u.Tiles[:0], sub.fault, ""
	if sub.future != nil {
		sub.fillFuture()
	} else {
		r.subscribers.fillPresent(sub, now)
	}
	s := &u.Snapshot
	s.Pace, s.Timeline, s.Mayor = r.pacer.Pace, r.timeline(), r.options.Mayor.Status()
	r.fillForecast(s, &sub.foresight)
	r.fillCost(s)
}

// fillFuture describes a later moment, which stands still and is the subscriber's own.
func (s *Subscription) fillFuture() {
	u := &s.update
	if !s.hasMap {
		u.Map, s.hasMap = s.viewer.Map(), true
	}
	s.viewer.Advance(0, s.answering)
	s.viewer.Gather(&s.reader)
	s.viewer.Answer(&u.Snapshot, &s.reader)
	s.viewer.FillPlaces(&u.Snapshot, s.answering)
	s.settled = s.viewer.Settled()
}

func (subs *subscribers) fillPresent(sub *Subscription, now snapshotKey) {
	u := &sub.update
	places := sub.urgent(now) || now.speed == protocol.Paused || sub.sincePlaces >= placesEvery-1
	if sub.hasMap {
		u.Tiles, sub.hasMap = subs.journal.since(sub.seen, u.Tiles)
	}
	if !sub.hasMap {
		if subs.whole == nil {
			subs.whole = subs.viewer.Map()
		}
		u.Map = subs.whole
	}
	sub.hasMap, sub.seen = true, subs.journal.next
	for i := 0; i < len(u.Tiles) && !places; i++ { // a building has to come with its walls
		places = now.view.Wide.Contains(u.Tiles[i].At) || now.view.Area.Contains(u.Tiles[i].At)
	}

	s := &u.Snapshot
	subs.viewer.Answer(s, &sub.reader)
	sub.sincePlaces++
	if places || u.Map != nil {
		subs.viewer.FillPlaces(s, now.view)
		sub.sincePlaces = 0
	}
	sub.settled = subs.viewer.Settled()
}
