package viewer

import (
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// minimapStep is how many of a viewer's moments go by before the minimap is made again.
const minimapStep = 6

type minimap struct {
	made moment
	plan protocol.Thumbnail
}

func (m *minimap) fill(s *protocol.Snapshot, w *world.World, now moment) {
	if s.Minimap = (protocol.Thumbnail{}); !s.View.Minimap {
		return
	}
	if now.step /= minimapStep; now != m.made {
		t := &w.Terrain
		longer := max(t.Width, t.Height, protocol.MinimapSide)
		size := protocol.Tile{X: max(t.Width*protocol.MinimapSide/longer, 1), Y: max(t.Height*protocol.MinimapSide/longer, 1)}
		m.made, m.plan = now, protocol.Thumbnail{Width: size.X, Height: size.Y, Covers: make([]protocol.Cover, 0, size.X*size.Y)}
		for cell := range (protocol.Rect{Max: size}).Tiles() {
			m.plan.Covers = append(m.plan.Covers, cover(w, protocol.Tile{X: cell.X * t.Width / size.X, Y: cell.Y * t.Height / size.Y}))
		}
	}
	s.Minimap = m.plan
}
