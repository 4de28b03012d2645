package viewer

import (
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// warnOfGap adds a row to the preview of a single plant that would touch nothing that carries power, built or ordered.
func warnOfGap(preview *protocol.Preview, w *world.World) {
	if preview.Order.Do != protocol.Place || len(preview.Pieces) != 1 {
		return
	}
	piece := preview.Pieces[0]
	if !piece.Allowed || w.Rules.Kinds[piece.Kind].Supplies == 0 {
		return
	}
	for t := range spatial.Around(piece.Area).Tiles() {
		if w.OnMap(t) && willConduct(w, t) {
			return
		}
	}
	preview.Rows = append(preview.Rows, protocol.Row{
		Section: protocol.ConditionSection, Form: protocol.TextRow, Tone: protocol.BadTone, Label: "It touches no road or power line",
	})
}

func willConduct(w *world.World, t protocol.Tile) bool {
	if place := w.Occupant(t); place != 0 && (w.KindOf(place).Conducts() || w.KindOf(place).Ground.Conducts()) {
		return true
	}
	return w.Terrain.At(t).Conducts()
}
