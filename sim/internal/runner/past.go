package runner

import (
	"time"

	"hearthgrid/sim/internal/history"
	"hearthgrid/sim/protocol"
)

// pastView is the earlier moment that a Runner shows or seeks. The present waits meanwhile.
type pastView struct {
	replay  *history.Replay // nil at the present, and until a search has begun
	seeking bool
	target  protocol.Tick
	since   time.Time // when the search was asked for
}

func (v *pastView) active() bool { return v.replay != nil || v.seeking }

// hidden keeps a short search off the screen, where it would only flicker. A long
// one is seen to fast-forward.
func (v *pastView) hidden() bool { return v.seeking && time.Since(v.since) < 250*time.Millisecond }

// Seek shows the game at an earlier tick, from which it plays on as it did, at the
// speed that is set. A tick from Timeline.End on is the present. A later Seek
// replaces one that is under way. Before Timeline.ReplayFrom it shows the last stored
// moment up to the tick, and playing on from there skips to the next and pauses.
func (r *Runner) Seek(tick protocol.Tick) { r.request(func() { r.beginSeek(tick) }) }

func (r *Runner) beginSeek(tick protocol.Tick) {
	target := r.present.Reachable(tick)
	if target == r.present.Tick() {
		r.leavePast()
		return
	}
	if !r.past.seeking {
		r.past.seeking, r.past.since = true, time.Now()
	}
	r.past.target = target
}

// TakeOver makes the moment that is shown or sought the present. The future that it
// had is dropped: keep a Record first.
func (r *Runner) TakeOver() {
	r.request(func() {
		r.finishSeek()
		if r.past.active() {
			r.present, r.nextSlowdown = r.past.replay.Branch(), 0
			r.leavePast()
		}
	})
}

func (r *Runner) leavePast() {
	r.past = pastView{}
	r.show(r.present)
}

func (r *Runner) show(g *history.Game) {
	if g != r.shown {
		r.glimpse(nil)
		r.shown = g
		r.viewer.Follow(g.World, g.Town)
	}
}

// seek works towards the target for one poll interval.
func (r *Runner) seek() {
	v := &r.past
	if v.replay == nil || v.replay.Game.Tick() > v.target || v.replay.Game.Tick() < r.present.ReplayStart(v.target) {
		replay, err := r.present.ReplayTowards(v.target)
		if err != nil {
			r.leavePast()
			r.tell("Cannot go back: "+err.Error(), true)
			return
		}
		v.replay = replay
		r.show(replay.Game)
	}
	w := r.shown.World
	notices := w.Notices // the ticks that are skipped make no notices
	for end := time.Now().Add(pollInterval); w.Tick < v.target && time.Now().Before(end); {
		v.replay.Step()
	}
	w.Notices, v.seeking = notices, w.Tick < v.target
}

// stepPast plays one tick of the past.
func (r *Runner) stepPast() {
	if r.shown.Tick() < r.present.Earliest() {
		r.skipToNextMoment()
		return
	}
	r.past.replay.Step()
	if r.shown.Tick() == r.present.Tick() {
		r.leavePast()
		r.forcePause()
		r.tell("Back at the present, paused.", false)
	}
}

// skipToNextMoment stands in for playing on from a moment of the archive.
func (r *Runner) skipToNextMoment() {
	why := "another version of the game played the time between"
	if protocol.CauseAt(r.present.Gaps(), r.shown.Tick()) == protocol.Thinned {
		why = "the time between was thinned out of a long history"
	}
	r.beginSeek(r.present.NextReachable(r.shown.Tick()))
	r.finishSeek()
	r.forcePause()
	r.tell("Skipped ahead, and paused: "+why+", so it cannot be watched.", false)
}

func (r *Runner) finishSeek() {
	for r.past.seeking {
		r.seek()
	}
}
