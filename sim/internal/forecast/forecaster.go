package forecast

import (
	"cmp"
	"slices"

	"hearthgrid/sim/internal/history"
	"hearthgrid/sim/protocol"
)

// Forecaster keeps the forecasts of one game going in the background, for any number of readers. They share
// the future without orders, and take turns at the rest. Only the game's goroutine may use it and its readers.
type Forecaster struct {
	pool     pool
	game     *history.Game
	commands int // that the game had been given at the last Advance
	paused   bool
	allowed  allowance

	base      *baseline // nil until it is started
	baselines int       // how many have been started
	outdated  bool      // The game has left the baseline's course.
	without   protocol.Future
	limit     string

	readers []*Reader // who have asked for anything; those who wait for a copy are served in this order
}

// New returns a forecaster that has nothing to do.
func New() *Forecaster { return &Forecaster{pool: pool{turns: newTurns()}} }

// Hold stops all work within a few milliseconds, or lets it go on.
func (f *Forecaster) Hold(on bool) { f.pool.turns.hold(on) }

// Close stops all work, and waits until it has.
func (f *Forecaster) Close() {
	for len(f.readers) > 0 {
		f.Ask(f.readers[0], protocol.ForecastRequest{})
	}
	f.pool.goroutines.Wait()
}

// Ask says what a reader wants from now on. A reader that goes away has to ask for nothing.
func (f *Forecaster) Ask(r *Reader, request protocol.ForecastRequest) {
	if !request.On {
		request = protocol.ForecastRequest{}
	}
	if request == r.request {
		return
	}
	f.readers = slices.DeleteFunc(f.readers, func(other *Reader) bool { return other == r })
	r.ask(request)
	if request.On {
		f.readers = append(f.readers, r)
	} else if len(f.readers) == 0 {
		f.forget()
	}
}

func (f *Forecaster) forget() {
	f.outdate()
	f.game, f.without = nil, protocol.Future{}
}

func (f *Forecaster) outdate() {
	if f.base != nil {
		f.base.cancel()
	}
	f.outdated = true
	for _, r := range f.readers {
		r.stopTrial()
	}
}

// Advance starts and stops jobs to suit a game and what is asked. Starting one may take a copy of the game's
// state, which holds it up: Advance takes at most one, and only if mayCopy is set. It reports whether it did.
func (f *Forecaster) Advance(g *history.Game, paused, mayCopy bool) (copied bool) {
	if f.outdated && f.base != nil && f.base.ended.Load() {
		f.base = nil
	}
	if len(f.readers) == 0 {
		return false
	}
	f.paused = paused
	f.noticeOrders(g)
	mayCopy = mayCopy && !f.pool.turns.held() && !g.World.Lost()
	if f.outdated {
		if f.base == nil && mayCopy && f.hasRoom(0) {
			f.base, f.outdated, copied = startBaseline(&f.pool, originOf(g), f.allowed.horizon(g.Tick())), false, true
			f.baselines++
		}
	} else {
		f.base.follow(g.Tick(), f.allowed.horizon(g.Tick()))
	}
	for _, r := range f.readers {
		r.advanceGlimpse(f)
	}
	next := slices.IndexFunc(f.readers, func(r *Reader) bool { return r.wantsTrial(f) })
	if next < 0 || !mayCopy || copied || !f.hasRoom(1) {
		return copied
	}
	r := f.readers[next]
	r.stopTrial()
	r.trial = startTrial(&f.pool, originOf(g), r.request.WhatIf, f.base)
	f.readers = append(slices.Delete(f.readers, next, next+1), r)
	return true
}

func (f *Forecaster) noticeOrders(g *history.Game) {
	switch {
	case g != f.game:
		f.forget()
		f.game, f.allowed = g, allowanceOf(g.World)
	case !f.outdated && (g.SteeredSince(f.commands) || f.base.overtaken(g.Tick())):
		f.outdate()
		f.Refresh()
	}
	f.commands = g.Commands()
}

// hasRoom reports whether so many more copies may be made. Room is always kept for the baseline's.
func (f *Forecaster) hasRoom(more int) bool {
	copies := int(f.pool.copies.Load())
	if f.base == nil || f.base.ended.Load() {
		copies++
	}
	for _, r := range f.readers {
		if r.shown != nil {
			copies++
		}
		if r.seeking != nil && r.seeking.ended.Load() {
			copies++
		}
	}
	return copies+more <= f.allowed.copies
}

// Refresh brings what the readers are told up to date with the jobs.
func (f *Forecaster) Refresh() {
	if f.game == nil {
		return
	}
	now := f.game.Tick()
	f.allowed = allowanceOf(f.game.World)
	fresh := protocol.Future{From: now, Reached: now, Horizon: f.allowed.horizon(now)}
	f.limit = f.allowed.limit
	if f.allowed.copies == 0 || f.game.World.Lost() {
		f.outdate()
		fresh.Horizon, fresh.Estimate = now, estimate(f.game.Engine)
		f.without = protocol.Future{}
	} else if !f.outdated {
		fresh = f.base.future(now)
		f.limit = cmp.Or(f.base.failed(), f.limit)
	}
	if f.pool.turns.held() && fresh.Reached < fresh.Horizon {
		f.limit = "The forecast waits, as the game needs all of the machine at this speed."
	}
	f.without = withStale(fresh, f.without, now)
	for _, r := range f.readers {
		r.refresh(f)
	}
}

// withStale carries on a future that is still filling in with what is left of an earlier one.
func withStale(fresh, earlier protocol.Future, now protocol.Tick) protocol.Future {
	seam := max(fresh.Reached, now)
	if fresh.Reached >= fresh.Horizon || earlier.End() <= seam {
		return fresh
	}
	first := slices.IndexFunc(earlier.Points, func(p protocol.FuturePoint) bool { return p.Tick > seam })
	if first < 0 {
		return fresh
	}
	if len(fresh.Points) == 0 {
		first = max(first-1, 0)
	}
	later := slices.DeleteFunc(slices.Clone(earlier.TurningPoints), func(t protocol.TurningPoint) bool { return t.Tick < seam })
	fresh.Points, fresh.TurningPoints = slices.Concat(fresh.Points, earlier.Points[first:]), slices.Concat(fresh.TurningPoints, later)
	fresh.Stale, fresh.Estimate = true, earlier.Estimate
	return fresh
}
