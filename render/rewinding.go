package render

import "hearthgrid/sim/protocol"

const (
	// replayLeadIn is how long before a death its replay starts.
	replayLeadIn = 10 * protocol.TicksPerSecond
	// originLeadIn is the same for the beginning of a fire, a sickness or a chill.
	originLeadIn = 3 * protocol.TicksPerSecond
	// endingRewind is how far the ending's Rewind button goes back, which is to before anyone's
	// last meal.
	endingRewind = 3 * protocol.TicksPerDay
	// endingSeasons is the same in a game with seasons, where a winter can only be prepared for before it begins.
	endingSeasons = 2
)

func (p *play) Seek(tick protocol.Tick) {
	if p.refuseIfLacking(Rewinding) {
		return
	}
	p.pause()
	p.view.Forecast.Show = 0
	p.session.Seek(tick)
}

func (p *play) ReplayDeath(spot protocol.Spot, died protocol.Tick) {
	p.Show(spot)
	if p.refuseIfLacking(Rewinding) {
		return
	}
	p.followed = spot.Person
	line := &p.snapshot.Timeline
	if died < line.ReplayFrom {
		p.Seek(died)
		why := "another version of the game played it"
		if cause := protocol.CauseAt(line.Gaps, died); cause == protocol.Thinned {
			why = "it was thinned out of a long history"
		} else if cause == protocol.OtherRules {
			why = "it was played under other rules"
		}
		p.toasts.Say("That cannot be watched, as " + why + ". " + storedInstead(line, died))
		return
	}
	p.Seek(max(died-replayLeadIn, line.ReplayFrom))
	p.SetSpeed(protocol.Normal)
}

func storedInstead(line *protocol.Timeline, died protocol.Tick) string {
	if died < line.Start {
		return "This is the earliest moment that is stored."
	}
	return "This is the last stored moment before it."
}

// OpenNotice acts on a click on a notice.
func (p *play) OpenNotice(notice protocol.Notice) {
	switch {
	case notice.Origin.Known && !notice.Alarm: // An alarm is the beginning, and wants an answer in the present.
		p.showOrigin(notice.Origin)
	case notice.Death:
		p.ReplayDeath(notice.Spot, notice.Tick)
	default:
		p.Show(notice.Spot)
	}
}

// showOrigin goes to where some trouble began, and plays its beginning again if the game can.
func (p *play) showOrigin(origin protocol.Origin) {
	p.Show(protocol.Spot{At: origin.At})
	p.toasts.Say("It began here: " + p.hud.When(origin.Tick) + ".")
	if from := p.snapshot.Timeline.ReplayFrom; p.session.Lacks(Rewinding) == "" && origin.Tick >= from {
		p.Seek(max(origin.Tick-originLeadIn, from))
		p.SetSpeed(protocol.Normal)
	}
}

func (p *play) rewindFromEnding() {
	p.resume()
	end := p.snapshot.Timeline.End
	if goals := &p.snapshot.Stats.Goals; goals.Outcome == protocol.Lost { // Play may have gone on long after that.
		end = min(end, goals.Decided)
	}
	p.Seek(end - max(endingRewind, endingSeasons*p.snapshot.Stats.Calendar.Length))
}
