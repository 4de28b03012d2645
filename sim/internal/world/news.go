package world

import (
	"strings"

	"hearthgrid/sim/internal/names"
	"hearthgrid/sim/protocol"
)

// Announce tells the player of something that happened at a spot.
func (w *World) Announce(text string, spot protocol.Spot, bad bool) {
	w.Notices.Add(protocol.Notice{Tick: w.Tick, Text: text, Bad: bad, Located: true, Spot: spot})
}

// isVillage reports whether there are so few people that everyday events are still news.
func (w *World) isVillage() bool { return w.Identities.Len() <= 150 }

// AnnounceInVillage announces an everyday event, but only in a village. In a town there would be too
// many of them.
func (w *World) AnnounceInVillage(name names.Name, news string, spot protocol.Spot) {
	if w.isVillage() {
		w.Announce(name.String()+" "+news, spot, false)
	}
}

// LastFarewell returns the latest death or departure, in words.
func (w *World) LastFarewell() protocol.Farewell {
	last := &w.Ledger.Last
	farewell := protocol.Farewell{Tick: last.Tick, Name: last.Name.Spelled(), Cause: last.Cause}
	if last.Cause == protocol.DiedOfNeed {
		farewell.Words = w.Rules.Need(last.Need).Death
	}
	return farewell
}

// announceGone tells the player of the death or departure that the Ledger has just recorded.
func (w *World) announceGone(p Person) {
	death := protocol.Death{Farewell: w.LastFarewell(), Spot: w.SpotOf(p)}
	w.LastDeath = death
	if death.Untimely() || w.isVillage() {
		text := death.Name.String() + " " + strings.ToLower(death.Text())
		w.Notices.Add(protocol.Notice{Tick: w.Tick, Text: text, Bad: death.Untimely(), Located: true, Spot: death.Spot, Death: true})
	}
}
