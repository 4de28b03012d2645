package viewer

import (
	"fmt"

	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// appendSeatRows appends what a building's seats are for, and how many are taken. A guest
// takes one on setting out, so a building can be full with nobody inside.
func appendSeatRows(rows []protocol.Row, w *world.World, place world.Place) []protocol.Row {
	kind := w.KindOf(place)
	if kind.Seats == 0 || !w.Finished(place) {
		return rows
	}
	taken := min(w.Guests(place), kind.Seats) // Those who come in to warm up may stand.
	seats := protocol.Row{Section: protocol.ConditionSection, Label: "Seats taken", Text: fmt.Sprint(taken, " of ", kind.Seats)}
	need := w.Rules.Need(kind.Serves)
	if taken == kind.Seats {
		seats.Tone = protocol.NotableTone
		full := protocol.Row{Section: protocol.StatusSection, Icon: "icon_warning", Label: "Full, counting guests on their way", Tone: protocol.BadTone}
		if kind.Serves < protocol.NeedCount { // People have other ways to meet these needs.
			full.Icon, full.Tone = "", protocol.NotableTone
		}
		rows = append(rows, full)
	}
	return append(rows, protocol.Row{Section: protocol.ConditionSection, Label: "Relieves", Text: need.Title}, seats)
}
