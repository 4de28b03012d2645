package scene

import (
	"hearthgrid/render/internal/overlay"
	"hearthgrid/sim/protocol"
)

// arrowTile is the smallest tile, in interface pixels, at which an effect's arrows can be read.
const arrowTile = 8

// drawEffects shows what the order under the cursor would do to its neighbours, with a tint and with
// arrows. Over an overlay the arrows are enough, as the tint would pass for one of its colours.
func (s *Scene) drawEffects(focus Focus) {
	if !s.previewed(focus.Order) {
		return
	}
	visible, arrows := s.Camera.Visible(), zooms[s.Camera.zoom] >= arrowTile
	for _, effect := range s.snapshot.Preview.Effects {
		if effect.Appeal == 0 || effect.Area.Intersect(visible).Empty() {
			continue
		}
		if !arrows || focus.Overlay == protocol.NoOverlay {
			s.fill(corner(effect.Area.Min), corner(effect.Area.Max), overlay.EffectTint(effect.Appeal))
		}
		if arrows {
			s.markEffect(effect)
		}
	}
}

// markEffect marks the foot of a place, which leaves room for its sign and for an overlay's figure.
func (s *Scene) markEffect(effect protocol.Effect) {
	name := "mark_rise"
	if effect.Appeal < 0 {
		name = "mark_fall"
	}
	s.put(s.art.Scenery(name).Frame(overlay.EffectSteps(effect.Appeal)-1), middleOf(southRow(effect.Area)).plus(-0.5, -0.5))
}
