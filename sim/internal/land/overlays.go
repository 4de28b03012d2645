package land

import (
	"slices"

	"hearthgrid/sim/internal/overlays"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

var soilOverlay = overlays.Declare(overlays.Overlay{
	OverlayInfo: protocol.OverlayInfo{Name: "soil", Title: "Soil", Meanings: [...]string{"Rich soil", "", "Poor soil"}},
	Offered: func(r *rules.Rules) bool {
		return slices.ContainsFunc(r.Kinds, func(k rules.Kind) bool { return k.Soil })
	},
	GradeTile: func(w *world.World, t protocol.Tile) protocol.Grade {
		if ground := w.Terrain.At(t); ground == protocol.Water || ground == protocol.Bridge || ground == protocol.Rock {
			return protocol.Ungraded
		}
		return [...]protocol.Grade{protocol.Rich: protocol.Slight, protocol.Poor: protocol.Severe}[w.Terrain.FertilityAt(t)]
	},
})

// Untouched deposits have the middle colour, because the first is blue and would be lost on water.
var depositOverlay = overlays.Declare(overlays.Overlay{
	OverlayInfo: protocol.OverlayInfo{Name: "deposits", Title: "Deposits", Meanings: [...]string{"", "Fish, coal or ruins", "Half gone, or more"}},
	Offered: func(r *rules.Rules) bool {
		return slices.ContainsFunc(r.Kinds, func(k rules.Kind) bool { return r.Land.DepositOf(k.Gathers) != nil })
	},
	GradeTile: func(w *world.World, t protocol.Tile) protocol.Grade {
		switch deposit := depositAt(w, t); {
		case deposit == nil:
			return protocol.Ungraded
		case 2*batchesLeft(w, deposit, t) > capacity(deposit):
			return protocol.Marked
		default:
			return protocol.Severe
		}
	},
})

// OverlayFor returns the name of the overlay that shows where a kind does well, or "".
func OverlayFor(r *rules.Rules, kind *rules.Kind) string {
	switch {
	case r.Land.DepositOf(kind.Gathers) != nil:
		return depositOverlay
	case kind.Soil:
		return soilOverlay
	default:
		return ""
	}
}
