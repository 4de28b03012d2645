package render

import "hearthgrid/sim/protocol"

// mayorSwitch is a Session whose game the built-in mayor can play.
type mayorSwitch interface {
	// SetMayor switches the mayor on or off. Later snapshots say what it is doing.
	SetMayor(on bool)
}

func (p *play) SetMayor(on bool) {
	session, able := p.session.(mayorSwitch)
	if !able {
		p.toasts.Add(protocol.Notice{Text: "This game has no mayor.", Bad: true})
	} else if !p.refuseIfLacking(Playing) && !p.refuseInFuture() {
		session.SetMayor(on)
	}
}
