package scene

import "hearthgrid/sim/protocol"

// drawReversal frames the area of an order that is about to be taken back or done again, or just has been. Before
// that, it also tints what would go and what would come back.
func (s *Scene) drawReversal(focus Focus) {
	if preview := &s.snapshot.Preview; s.previewed(focus.Order) {
		visible := s.Camera.Visible()
		for _, area := range preview.Goes {
			if !area.Intersect(visible).Empty() {
				s.fill(corner(area.Min), corner(area.Max), faded(refused, 0x70))
			}
		}
		for _, area := range preview.Returns {
			if !area.Intersect(visible).Empty() {
				s.fill(corner(area.Min), corner(area.Max), faded(allowed, 0x90))
			}
		}
	}
	if area := focus.Reversed; area != (protocol.Rect{}) {
		s.frame(corner(area.Min), corner(area.Max), highlight)
	}
}
