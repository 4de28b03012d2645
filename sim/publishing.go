package sim

import "hearthgrid/sim/protocol"

// progress is how far a game has got.
type progress struct {
	game     *Game
	tick     protocol.Tick
	commands int
}

func (g *Game) progress() progress { return progress{g, g.Tick(), len(g.history.log)} }

// publication is everything that a snapshot depends on.
type publication struct {
	progress
	view    *protocol.View
	speed   protocol.Speed
	notices uint64
	visit   visit
}

// publish is skipped while the reader lags, and tried again on the next turn.
// It goes on in a paused game until the viewer has caught up.
func (r *Runner) publish() {
	now := publication{r.shown.progress(), r.view.Load(), r.pacer.Speed, r.shown.world.Notices.Next, r.visit}
	if now == r.published && (r.viewer.Settled() || r.visit.seeking) || r.visit.hidden() {
		return
	}
	if s := r.exchange.back(); s != nil {
		if r.published, r.filling = now, now.view; now.view == r.shunned {
			r.filling = &protocol.View{}
		}
		r.viewer.Still = now.speed == protocol.Paused
		r.viewer.Fill(s, r.filling, now.commands)
		r.filling = nil
		s.Pace, s.Timeline = r.pacer.Pace, r.timeline()
		r.readGauge(s)
		r.exchange.publish(s)
	}
}

func (r *Runner) readGauge(s *protocol.Snapshot) {
	if r.gauge.attach(r.shown, s.Diagnosis != nil || r.audience.probing); s.Diagnosis != nil {
		s.Diagnosis.Cost = r.gauge.read(r.pacer.Speed == protocol.Paused)
	}
}
