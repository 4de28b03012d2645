package viewer

import (
	"hearthgrid/sim/internal/ranges"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// warnOfReach adds a row to a preview if nobody would come to build an order, going by its first piece. Roads are left
// out, as they are how a place comes within reach.
func warnOfReach(preview *protocol.Preview, w *world.World) {
	if w.Settings.Sandbox || preview.Order.Do == protocol.Bulldoze {
		return
	}
	for _, piece := range preview.Pieces {
		if !piece.Allowed || w.Rules.Kinds[piece.Kind].Ground.IsRoad() {
			continue
		}
		warning := protocol.Row{Section: protocol.ConditionSection, Form: protocol.TextRow, Tone: protocol.BadTone}
		switch ranges.Of(w).Forecast(w, piece.Area) {
		case protocol.Unreachable:
			warning.Label = "No way leads here from any home"
		case protocol.TooFar:
			warning.Label = "Too far on foot from every home"
		default:
			return
		}
		preview.Rows = append(preview.Rows, warning)
		return
	}
}
