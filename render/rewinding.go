package render

import "hearthgrid/sim/protocol"

const (
	// replayLeadIn is how long before a death it is shown from.
	replayLeadIn = 10 * protocol.TicksPerSecond
	// endingRewind is how far back the ending offers to go: before anyone's last meal.
	endingRewind = 3 * protocol.TicksPerDay
)

func (p *play) Seek(tick protocol.Tick) {
	if p.refuseIfLacking(Rewinding) {
		return
	}
	p.pause()
	p.session.Seek(tick)
}

func (p *play) Witness(spot protocol.Spot, died protocol.Tick) {
	if p.Show(spot); p.refuseIfLacking(Rewinding) {
		return
	}
	p.Seek(died - replayLeadIn)
	p.followed = spot.Person
	p.SetSpeed(protocol.Normal)
}

// openNotice acts on a click on a notice.
func (p *play) openNotice(notice protocol.Notice) {
	if notice.Death {
		p.Witness(notice.Spot, notice.Tick)
	} else {
		p.Show(notice.Spot)
	}
}

func (p *play) rewindFromEnding() {
	p.resume()
	p.Seek(p.snapshot.Timeline.End - endingRewind)
}
