package viewer

import (
	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// minimapStep is how many refresh steps pass before the minimap is made again.
const minimapStep = 6

type minimap struct {
	made refreshKey
	plan protocol.Thumbnail
}

func (m *minimap) fill(s *protocol.Snapshot, w *world.World, now refreshKey) {
	s.Minimap = (protocol.Thumbnail{})
	if !s.View.Minimap {
		return
	}
	now.step /= minimapStep
	if now != m.made {
		t := &w.Terrain
		longer := max(t.Width, t.Height, protocol.MinimapSide)
		size := protocol.Tile{X: max(t.Width*protocol.MinimapSide/longer, 1), Y: max(t.Height*protocol.MinimapSide/longer, 1)}
		m.made, m.plan = now, protocol.Thumbnail{Width: size.X, Height: size.Y, Covers: make([]protocol.Cover, 0, size.X*size.Y)}
		tile := func(cell protocol.Tile) protocol.Tile {
			return protocol.Tile{X: cell.X * t.Width / size.X, Y: cell.Y * t.Height / size.Y}
		}
		for cell := range (protocol.Rect{Max: size}).Tiles() {
			m.plan.Covers = append(m.plan.Covers, commonCover(w, protocol.Rect{Min: tile(cell), Max: tile(cell.Add(protocol.Tile{X: 1, Y: 1}))}))
		}
	}
	s.Minimap = m.plan
}

// commonCover returns the commonest cover of a few samples of an area. The samples are random, because
// a regular pattern would alias with the grid of a town's roads.
func commonCover(w *world.World, area protocol.Rect) (commonest protocol.Cover) {
	const mostSamples = 5
	var votes [protocol.FirstAddedCover + protocol.AddedGroundLimit]uint8
	roll := dice.Roll(0, 0, uint64(area.Min.X)<<32|uint64(area.Min.Y), dice.Looking)
	for range min(mostSamples, (area.Max.X-area.Min.X)*(area.Max.Y-area.Min.Y)) {
		tile := roll.In(area)
		sampled := cover(w, tile)
		if lot := w.Lots.Get(w.Occupant(tile)); lot != nil && lot.Level > protocol.TopLevel {
			sampled = protocol.CoverTall
		}
		votes[sampled] += votesFor(sampled)
		if votes[sampled] > votes[commonest] {
			commonest = sampled
		}
	}
	return commonest
}

// votesFor returns what one sample counts for. Streets and power lines would only be specks, while an
// avenue is worth showing although it is narrow.
func votesFor(c protocol.Cover) uint8 {
	switch protocol.Ground(c) {
	case protocol.Road, protocol.PowerLine:
		return 1
	case protocol.Avenue, protocol.Bridge:
		return 8
	default:
		return 4
	}
}
