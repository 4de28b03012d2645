package scene

import (
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

const (
	rippleFrame = 7 // ticks
	// One in rippleRarity tiles of water ripples at a time.
	rippleRarity = 9
)

func (s *Scene) drawRipples() {
	t, ripple := &s.snapshot.Terrain, s.art.Named("ripple")
	if len(ripple) == 0 {
		return
	}
	water := func(near protocol.Tile) bool { return t.At(near) == protocol.Water }
	for tile := range s.Camera.Visible().Intersect(t.Bounds().Grow(-1)).Tiles() {
		if !water(tile) {
			continue
		}
		random := sprites.TileHash(tile)
		frame := (int(s.snapshot.Tick/rippleFrame) + random) % (rippleRarity * len(ripple))
		if frame < len(ripple) && sprites.Sides(tile, water) == sprites.AllSides {
			s.put(ripple.Frame(frame), corner(tile).plus(0, float64(random>>8%9-4)*pixel))
		}
	}
}
