package render

import "hearthgrid/sim/protocol"

const (
	// prelude is how long before a death it is shown from.
	prelude = 10 * protocol.TicksPerSecond
	// secondChance is how far back the ending offers to go: before anyone's last meal.
	secondChance = 3 * protocol.TicksPerDay
)

func (p *play) Seek(tick protocol.Tick) {
	if p.unable(Rewinding) {
		return
	}
	p.pause()
	p.session.Seek(tick)
}

func (p *play) Witness(spot protocol.Spot, died protocol.Tick) {
	if p.Show(spot); p.unable(Rewinding) {
		return
	}
	p.Seek(died - prelude)
	p.followed = spot.Person
	p.SetSpeed(protocol.Normal)
}

// heed acts on a click on a notice.
func (p *play) heed(notice protocol.Notice) {
	if notice.Death {
		p.Witness(notice.Spot, notice.Tick)
	} else {
		p.Show(notice.Spot)
	}
}

func (p *play) rewindFromEnding() {
	p.resume()
	p.Seek(p.snapshot.Timeline.End - secondChance)
}
