package land

import (
	"slices"
	"strings"

	"hearthgrid/sim/internal/overlays"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Neither overlay uses the first colour, which is blue: on land it passes for water, and on water it is lost.
var (
	soilOverlay = overlays.Declare(overlays.Overlay{
		OverlayInfo: protocol.OverlayInfo{Name: "soil", Title: "Soil", Meanings: [...]string{"", "Rich soil", "Poor soil"}},
		Offered: func(r *rules.Rules) bool {
			return slices.ContainsFunc(r.Kinds, func(k rules.Kind) bool { return k.Soil })
		},
		GradeTile: gradeSoil,
	})
	_ = overlays.Declare(overlays.Overlay{
		OverlayInfo: protocol.OverlayInfo{Name: "deposits", Title: "Deposits", Meanings: [...]string{"", "Fish, coal or ruins", halfGone}},
		Offered:     func(r *rules.Rules) bool { return len(depositOverlays(r)) > 0 },
		GradeTile:   gradeDeposit,
		Variants:    depositOverlays,
	})
)

const halfGone = "Half gone, or more"

// depositKind names one sort of deposit, which has an overlay to itself.
type depositKind struct {
	ground         protocol.Ground
	title, meaning string
}

var depositKinds = [...]depositKind{
	{protocol.Water, "Fish", "Fishing ground"},
	{protocol.Coal, "Coal", "Coal seam"},
	{protocol.Ruin, "Ruins", "Ruin"},
}

func (d depositKind) overlayName() string { return "deposits_" + strings.ToLower(d.title) }

// depositOverlays returns an overlay for each sort of deposit that some building works.
func depositOverlays(r *rules.Rules) (each []overlays.Overlay) {
	for _, d := range depositKinds {
		if !slices.ContainsFunc(r.Kinds, func(k rules.Kind) bool { return k.Gathers == d.ground }) {
			continue
		}
		each = append(each, overlays.Overlay{
			OverlayInfo: protocol.OverlayInfo{Name: d.overlayName(), Title: d.title, Meanings: [...]string{"", d.meaning, halfGone}},
			GradeTile: func(w *world.World, t protocol.Tile) protocol.Grade {
				if w.Terrain.At(t) != d.ground {
					return protocol.Ungraded
				}
				return gradeDeposit(w, t)
			},
		})
	}
	return each
}

// gradeSoil grades only fields and the ground that could take one, as the tint would hide what is in the way.
func gradeSoil(w *world.World, t protocol.Tile) protocol.Grade {
	ground, place := w.Terrain.At(t), w.Occupant(t)
	free := place == 0 && (ground == protocol.Grass || ground == protocol.Tree)
	if !free && (place == 0 || !w.KindOf(place).Soil) {
		return protocol.Ungraded
	}
	switch added := w.AddedGroundAt(t); {
	case added == nil:
		return [...]protocol.Grade{protocol.Rich: protocol.Marked, protocol.Poor: protocol.Severe}[w.Terrain.FertilityAt(t)]
	case added.YieldPercent >= 100+notableSoil:
		return protocol.Marked
	case added.YieldPercent <= 100-notableSoil:
		return protocol.Severe
	default:
		return protocol.Ungraded
	}
}

func gradeDeposit(w *world.World, t protocol.Tile) protocol.Grade {
	switch deposit := depositAt(w, t); {
	case deposit == nil:
		return protocol.Ungraded
	case 2*batchesLeft(w, deposit, t) > capacity(deposit):
		return protocol.Marked
	default:
		return protocol.Severe
	}
}

// OverlayFor returns the name of the overlay that shows where a kind does well, or "".
func OverlayFor(kind *rules.Kind) string {
	for _, d := range depositKinds {
		if kind.Gathers == d.ground {
			return d.overlayName()
		}
	}
	if kind.Soil {
		return soilOverlay
	}
	return ""
}
