package overlays

import (
	"slices"
	"strings"

	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

var risks []Overlay

// DeclareRisk is Declare for an overlay of tiles that is chosen in the key of the one for all risks.
func DeclareRisk(o Overlay) string {
	risks = append(risks, o)
	slices.SortFunc(risks, func(a, b Overlay) int { return strings.Compare(a.Name, b.Name) })
	return o.Name
}

func risksOf(r *rules.Rules) []Overlay {
	return slices.DeleteFunc(slices.Clone(risks), func(o Overlay) bool { return !o.Offered(r) })
}

var _ = Declare(Overlay{
	OverlayInfo: info("risks", "Risks", "Low risk", "Some risk", "High risk"),
	Offered:     func(r *rules.Rules) bool { return len(risksOf(r)) > 0 },
	Variants:    risksOf,
	GradeTile: func(w *world.World, t protocol.Tile) (worst protocol.Grade) {
		if w.Occupant(t) == 0 {
			return protocol.Ungraded
		}
		for i := range risks {
			if risks[i].Offered(w.Rules) {
				worst = max(worst, risks[i].GradeTile(w, t))
			}
		}
		return worst
	},
})
