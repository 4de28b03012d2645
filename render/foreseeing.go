package render

import (
	"cmp"
	"time"

	"hearthgrid/render/internal/sound"
	"hearthgrid/sim/protocol"
)

// whatIfDelay is how long an order has to rest in hand before its future is asked for.
const whatIfDelay = 300 * time.Millisecond

// foresight is the order in hand, and since when it has been the same.
type foresight struct {
	order protocol.Command
	since time.Time
}

// foresee asks for the forecast. It follows the mouse and the panels, which say what order is in hand.
func (p *play) foresee() {
	request, order := &p.view.Forecast, cmp.Or(p.hud.Considered(), p.view.Order)
	if preview := &p.snapshot.Preview; preview.Order == order && preview.Refusal != "" || p.snapshot.Timeline.Past {
		order = protocol.Command{}
	}
	if order != p.foresight.order {
		p.foresight = foresight{order, time.Now()}
	}
	request.On, request.WhatIf = p.preferences.Forecast, protocol.Command{}
	if time.Since(p.foresight.since) >= whatIfDelay {
		request.WhatIf = order
	}
	// A game of the player's own stands still while they look ahead, so setting it going brings them back.
	running := p.speed != protocol.Paused && p.session.Lacks(Waiting) == ""
	if running || !request.On || request.Show <= p.snapshot.Timeline.End {
		request.Show = 0
	}
}

func (p *play) Foresee(tick protocol.Tick) {
	if p.session.Lacks(Waiting) == "" {
		p.pause()
	}
	if line := &p.snapshot.Timeline; line.Past && !line.Future {
		p.session.Seek(protocol.Present)
	}
	p.view.Forecast.Show = tick
}

func (p *play) Foreseen() protocol.Tick { return p.view.Forecast.Show }

// refuseInFuture reports whether the future is shown, and if so tells the player that it takes no orders.
func (p *play) refuseInFuture() bool {
	if p.snapshot.Timeline.Future {
		p.speaker.Play(sound.Refusal)
		p.toasts.Add(protocol.Refused(p.snapshot.Timeline.End, "this is the forecast. Go back to now to give orders"))
	}
	return p.snapshot.Timeline.Future
}
