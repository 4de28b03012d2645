package scene

import (
	"hearthgrid/render/internal/overlay"
	"hearthgrid/render/internal/raster"
	"hearthgrid/sim/protocol"
)

// drawEffects shows what the order under the cursor would do to its neighbours. Arrows repeat what
// the tint says, so that it can be read on roofs of any colour.
func (s *Scene) drawEffects() {
	visible := s.Camera.Visible()
	for _, effect := range s.snapshot.Preview.Effects {
		if effect.Appeal == 0 || effect.Area.Intersect(visible).Empty() {
			continue
		}
		s.fill(corner(effect.Area.Min), corner(effect.Area.Max), overlay.EffectTint(effect.Appeal))
		name := "mark_rise"
		if effect.Appeal < 0 {
			name = "mark_fall"
		}
		s.put(s.art.Scenery(name).Frame(overlay.EffectSteps(effect.Appeal)-1), middleOf(effect.Area).plus(-0.5, -0.5))
	}
}

// chartEffects is drawEffects from a distance, where there is no room for arrows.
func (s *Scene) chartEffects(order protocol.Command) {
	if !s.previewed(order) {
		return
	}
	for _, effect := range s.snapshot.Preview.Effects {
		s.chart.Tint(effect.Area, raster.Of(overlay.EffectTint(effect.Appeal)))
	}
}
