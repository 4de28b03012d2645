package sim

import (
	"time"

	"hearthgrid/sim/protocol"
)

// visit is a Runner's look at the past. The present waits meanwhile.
type visit struct {
	replay  *replay // nil at the present, and until a search has begun
	seeking bool
	target  protocol.Tick
	since   time.Time // when the search was asked for
}

func (v *visit) on() bool { return v.replay != nil || v.seeking }

// hidden keeps a short search off the screen, where it would only flicker. A long
// one is seen to fast-forward.
func (v *visit) hidden() bool { return v.seeking && time.Since(v.since) < 250*time.Millisecond }

// Seek shows the game at an earlier tick, from which it plays on as it did, at the
// speed that is set. A tick from Timeline.End on is the present. A later Seek
// replaces one that is under way.
func (r *Runner) Seek(tick protocol.Tick) {
	r.request(func() {
		if tick >= r.present.Tick() || r.present.Earliest() == r.present.Tick() {
			r.leavePast()
			return
		}
		if !r.visit.seeking {
			r.visit.seeking, r.visit.since = true, time.Now()
		}
		r.visit.target = max(tick, r.present.Earliest())
	})
}

// TakeOver makes the moment that is shown or sought the present. The future that it
// had is dropped: keep a Record first.
func (r *Runner) TakeOver() {
	r.request(func() {
		for r.visit.seeking {
			r.seek()
		}
		if r.visit.on() {
			r.present, r.calm = r.visit.replay.branch(), 0
			r.leavePast()
		}
	})
}

func (r *Runner) leavePast() {
	r.visit = visit{}
	r.show(r.present)
}

func (r *Runner) show(g *Game) {
	if g != r.shown {
		r.shown = g
		r.viewer.Follow(g.world, g.town)
	}
}

// seek works towards the visit's target for one turn.
func (r *Runner) seek() {
	v, past := &r.visit, &r.present.history
	if v.replay == nil || v.replay.game.Tick() > v.target || v.replay.game.Tick() < past.latestTick(v.target) {
		replay, err := r.present.replayFrom(past.latest(v.target))
		if err != nil {
			r.leavePast()
			r.tell("Cannot go back: "+err.Error(), true)
			return
		}
		v.replay = replay
		r.show(replay.game)
	}
	w := r.shown.world
	notices := w.Notices // what is skipped over is not news
	for end := time.Now().Add(turn); w.Tick < v.target && time.Now().Before(end); {
		v.replay.step()
	}
	w.Notices, v.seeking = notices, w.Tick < v.target
}

// watch plays one tick of the past.
func (r *Runner) watch() {
	if r.visit.replay.step(); r.shown.Tick() == r.present.Tick() {
		r.leavePast()
		r.halt()
		r.tell("Back at the present, paused.", false)
	}
}
