package render

import "hearthgrid/sim/protocol"

// syncSpeed pauses the game while a menu is open. It also adopts the game's speed when the game
// slows by itself or another player changes it.
func (p *play) syncSpeed(modal bool) {
	pace, shared := p.snapshot.Pace, p.session.Lacks(Waiting) != ""
	if pace.Brakes != p.pace.Brakes || shared && (pace.Speed != p.pace.Speed || p.session.Lacks(Playing) != "") {
		p.speed = pace.Speed
	}
	if shared && pace.Speed != protocol.Paused {
		p.lastSpeed = pace.Speed
	}
	p.pace, modal = pace, modal && !shared
	switch {
	case modal && !p.pausedByMenu:
		p.session.SetSpeed(protocol.Paused)
	case !modal && p.pausedByMenu:
		p.session.SetSpeed(p.speed)
	}
	p.pausedByMenu = modal
}

// SetSpeed sets the speed. Pausing a paused game resumes it at its earlier speed.
func (p *play) SetSpeed(speed protocol.Speed) {
	switch {
	case p.refuseIfLacking(Playing):
		return
	case speed != protocol.Paused:
		p.speed = speed
	case p.speed == protocol.Paused:
		p.speed = p.lastSpeed
	default:
		p.speed, p.lastSpeed = protocol.Paused, p.speed
	}
	p.session.SetSpeed(p.speed)
}

// paused reports whether the game stood still in the last snapshot, for whatever reason.
func (p *play) paused() bool { return p.snapshot.Pace.Speed == protocol.Paused }

func (p *play) pause() {
	if p.speed != protocol.Paused {
		p.SetSpeed(protocol.Paused)
	}
}

// resumeSlowly has a game that a card is about to pause go on at the normal speed. No card pauses a shared game.
func (p *play) resumeSlowly() {
	if p.session.Lacks(Waiting) == "" && p.speed != protocol.Paused {
		p.speed = protocol.Normal
	}
}

// stayPaused keeps a game that a card has paused from going on when the card closes.
func (p *play) stayPaused() {
	if p.session.Lacks(Waiting) == "" {
		p.pause()
	}
}
