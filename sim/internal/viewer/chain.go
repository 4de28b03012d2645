package viewer

import (
	"hearthgrid/sim/internal/chains"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// explanation is what a reader's selected building was last found to wait for.
type explanation struct {
	index *chains.Index
	place world.Place
	links []string
}

// appendChain appends a row for each link of what a building waits for. The buildings are indexed at
// most once a town step, and only while a reader looks at one that waits.
func (v *Viewer) appendChain(rows []protocol.Row, last *explanation, place world.Place) []protocol.Row {
	if !chains.Waits(v.w, place) {
		*last = explanation{}
		return rows
	}
	// Buildings and their statuses change only with an order, or in the first tick of a town step.
	now := refreshKey{valid: true, step: (v.w.Tick + world.TownStep - 1) / world.TownStep, commands: v.refreshKey.commands}
	if v.indexed != now {
		v.makers, v.indexed = chains.NewIndex(v.w), now
	}
	if last.index != v.makers || last.place != place {
		*last = explanation{v.makers, place, v.makers.Explain(place)}
	}
	for _, link := range last.links {
		rows = append(rows, protocol.Row{Section: protocol.StatusSection, Label: link, Tone: protocol.NotableTone})
	}
	return rows
}
