package world

import (
	"strings"

	"hearthgrid/sim/protocol"
)

// Announce tells the player of something that happened at a spot.
func (w *World) Announce(text string, spot protocol.Spot, bad bool) {
	w.Notices.Add(protocol.Notice{Tick: w.Tick, Text: text, Bad: bad, Located: true, Spot: spot})
}

// isVillage reports whether there are so few people that everyday events are still news.
func (w *World) isVillage() bool { return w.Identities.Len() <= 150 }

// AnnounceInVillage is Announce for what would be a constant din in a town.
func (w *World) AnnounceInVillage(name Name, news string, spot protocol.Spot) {
	if w.isVillage() {
		w.Announce(name.String()+" "+news, spot, false)
	}
}

// AnnounceGone tells of someone who is about to die or leave.
func (w *World) AnnounceGone(p Person, cause protocol.Reason) {
	death := protocol.Death{Farewell: protocol.Farewell{Tick: w.Tick, Name: w.Identities.At(p).Name.Spelled(), Cause: cause}, Spot: w.SpotOf(p)}
	if w.LastDeath = death; death.Untimely() || w.isVillage() {
		text := death.Name.String() + " " + strings.ToLower(cause.Text())
		w.Notices.Add(protocol.Notice{Tick: w.Tick, Text: text, Bad: death.Untimely(), Located: true, Spot: death.Spot, Death: true})
	}
}
