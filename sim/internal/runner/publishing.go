package runner

import (
	"time"

	"hearthgrid/sim/internal/history"
	"hearthgrid/sim/protocol"
)

// progress is how far a game has got.
type progress struct {
	game     *history.Game
	tick     protocol.Tick
	commands int
}

func progressOf(g *history.Game) progress { return progress{g, g.Tick(), g.Commands()} }

// snapshotKey is everything that a snapshot depends on.
type snapshotKey struct {
	progress
	view     *protocol.View
	speed    protocol.Speed
	notices  uint64
	past     pastView
	mayor    uint64
	forecast uint64
}

// showReaders serves the window and the subscribers. In a paused game each look after an order costs a
// recount, so while orders come without a break, looks are held to a share of the time. The first poll
// that finds no new order shows them all.
func (r *Runner) showReaders() {
	began, commands := time.Now(), r.present.Commands()
	streaming := r.pacer.Speed == protocol.Paused && commands != r.commandsSeen
	r.commandsSeen = commands
	if streaming && !r.recounts.allows(began) {
		return
	}
	r.publish()
	r.broadcast()
	if streaming {
		r.recounts.spend(time.Since(began), recountWaitFactor)
	}
}

// publish is skipped while the reader lags, and tried again on the next iteration.
// It goes on in a paused game until the viewer has caught up.
func (r *Runner) publish() {
	now := snapshotKey{progressOf(r.shown), r.view.Load(), r.pacer.Speed, r.shown.World.Notices.Next, r.past, r.options.Mayor.Revision(), r.foresight.reader.Revision()}
	if now == r.published && (r.viewer.Settled() || r.past.seeking) || r.past.hidden() {
		return
	}
	if s := r.exchange.back(); s != nil {
		r.published, r.fillingView = now, now.view
		if now.view == r.crashedView {
			r.fillingView = &protocol.View{}
		}
		r.viewer.Still = now.speed == protocol.Paused || r.foresight.onScreen != nil
		r.viewer.Fill(s, r.fillingView, now.commands)
		r.fillingView = nil
		s.Pace, s.Timeline, s.Mayor = r.pacer.Pace, r.timeline(), r.options.Mayor.Status()
		r.fillForecast(s, &r.foresight.reader)
		r.fillCost(s)
		r.exchange.publish(s)
	}
}

func (r *Runner) fillCost(s *protocol.Snapshot) {
	r.sampler.attach(r.shown, s.Diagnosis != nil || r.subscribers.probing)
	if s.Diagnosis != nil {
		s.Diagnosis.Cost = r.sampler.read(r.pacer.Speed == protocol.Paused)
	}
}
