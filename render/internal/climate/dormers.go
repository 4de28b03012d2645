package climate

import "hearthgrid/render/internal/raster"

// findDormers joins the roofs of dormers and porches to the main roof. That is behind them, so they do not
// reach the skyline, and only their colours tell them from a wall. Their window frames stay as they are.
func (b *building) findDormers() {
	roof := b.mainRoof()
	if roof == nil {
		return
	}
	dormers := map[*surface]bool{}
	for _, s := range b.all {
		dormers[s] = !s.facesTheSky() && s.bounds.Overlaps(roof.bounds) && 2*s.pixelsLike(roof) >= s.pixels
	}
	for i, s := range b.surfaces {
		if dormers[s] && roof.colours[raster.Pixel(b.frame.Pix, i)] > 0 {
			b.surfaces[i] = roof
		}
	}
}

// mainRoof returns the largest slope that faces the sky, or nil if there is none.
func (b *building) mainRoof() (roof *surface) {
	for _, s := range b.all {
		if s.facesTheSky() && !s.isUpright() && (roof == nil || s.pixels > roof.pixels) {
			roof = s
		}
	}
	return roof
}

// pixelsLike counts the pixels of a surface whose colours another has too.
func (s *surface) pixelsLike(other *surface) (shared int) {
	for colour, pixels := range s.colours {
		if other.colours[colour] > 0 {
			shared += pixels
		}
	}
	return shared
}
