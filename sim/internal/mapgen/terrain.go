package mapgen

import (
	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// Noise runs from 0 to noiseRange. These levels leave about two thirds of a map meadow.
const (
	noiseRange = 1024
	lakeBelow  = 290
	rockAbove  = 770
	woodsAbove = 610

	hillSpacing  = 29
	clearing     = 13 // the radius around the camp within which the land is flat meadow
	clearingEdge = 24 // the radius beyond which the noise has its full effect
)

// octave is smooth value noise on a square lattice.
type octave struct {
	weight, across int32
	lattice        []int16
	axis           []between // by x or y, precomputed to save a division for every tile
}

// between is a position on a lattice: a point, and an eased fraction of the way to the next.
type between struct{ point, fraction int32 }

type noise [3]octave

func (l *land) newNoise(purpose dice.Purpose, cells [3]int32) (n noise) {
	for i, weight := range [...]int32{10, 4, 2} {
		o := octave{weight: weight, across: l.Width/cells[i] + 2}
		o.lattice = make([]int16, o.across*o.across)
		roll := l.roll(uint64(i), purpose)
		for j := range o.lattice {
			o.lattice[j] = int16(roll.Below(noiseRange))
		}
		for at := range l.Width {
			o.axis = append(o.axis, between{at / cells[i], ease(at % cells[i] * 256 / cells[i])})
		}
		n[i] = o
	}
	return n
}

func (n *noise) at(t protocol.Tile) int32 {
	var sum int32
	for i := range n {
		o := &n[i]
		x, y := o.axis[t.X], o.axis[t.Y]
		corner, fx, fy := y.point*o.across+x.point, x.fraction, y.fraction
		north := blend(int32(o.lattice[corner]), int32(o.lattice[corner+1]), fx)
		south := blend(int32(o.lattice[corner+o.across]), int32(o.lattice[corner+o.across+1]), fx)
		sum += o.weight * blend(north, south, fy)
	}
	return sum / 16
}

// ease and blend take fractions in 256ths.
func ease(f int32) int32 { return f * f * (3*256 - 2*f) >> 16 }

func blend(a, b, f int32) int32 { return a + (b-a)*f>>8 }

// wildness returns how much effect noise has on a tile, in 256ths. It has none in the camp's clearing.
func (l *land) wildness(t protocol.Tile) int32 {
	return min(max(int32(nav.Distance(t, l.centre)/nav.Straight)-clearing, 0)*256/(clearingEdge-clearing), 256)
}

// generateTerrain puts water on low ground, rock on high ground and trees on damp ground.
func (l *land) generateTerrain() { l.generateTerrainOf(hillSpacing) }

// generateTerrainOf does so with hills and lakes that lie some way apart.
func (l *land) generateTerrainOf(spacing int32) {
	height, damp := l.newNoise(dice.Elevation, [3]int32{spacing, 11 * spacing / hillSpacing, 5 * spacing / hillSpacing}), l.newNoise(dice.Moisture, [3]int32{23, 9, 4})
	scatter := l.roll(0, dice.Scatter)
	for t := range l.Bounds().Tiles() {
		wild := l.wildness(t)
		h, d := blend(noiseRange/2, height.at(t), wild), blend(noiseRange/2, damp.at(t), wild)
		chance := scatter.Below(1000)
		switch {
		case h < lakeBelow:
			l.set(t, protocol.Water)
		case h > rockAbove, h > rockAbove-40 && chance < 30:
			l.set(t, protocol.Rock)
		case chance < min(6*(d-woodsAbove), 520), wild > 0 && chance >= 992:
			l.set(t, protocol.Tree)
		}
	}
}

// placeLandmarks puts a pond, a grove and a crag at three corners of the clearing, so that every camp
// has water, wood and stone in sight. It returns the fourth corner.
func (l *land) placeLandmarks() protocol.Tile {
	roll := l.roll(0, dice.Landmarks)
	corners := [...]protocol.Tile{{X: -16, Y: -8}, {X: 16, Y: -8}, {X: 16, Y: 7}, {X: -16, Y: 7}}
	first := roll.Below(int32(len(corners)))
	for i, mark := range [...]struct {
		ground          protocol.Ground
		radius, density int32
	}{{protocol.Water, 4, 100}, {protocol.Tree, 7, 48}, {protocol.Rock, 3, 100}} {
		centre := roll.Near(l.centre.Add(corners[(int(first)+i)%len(corners)]), 1)
		lobe := roll.Near(centre, 2)
		for t := range protocol.Square(centre, 1).Grow(mark.radius + 5).Tiles() {
			beyond := min(squared(t, centre)-mark.radius*mark.radius, squared(t, lobe)-(mark.radius-1)*(mark.radius-1))
			switch {
			case beyond < 0 && roll.Below(100) < mark.density && !l.campGround().Contains(t):
				l.set(t, mark.ground)
			case beyond < 4*mark.radius+4: // a bank of meadow, by which to reach it
				l.set(t, protocol.Grass)
			}
		}
	}
	return l.centre.Add(corners[(int(first)+3)%len(corners)])
}

func squared(a, b protocol.Tile) int32 { return (a.X-b.X)*(a.X-b.X) + (a.Y-b.Y)*(a.Y-b.Y) }

// cutTrails clears a winding way from the camp to each edge of the map, so that
// no ring of lakes and woods can shut the colony in.
func (l *land) cutTrails() {
	for i, ahead := range nav.Sides {
		roll := l.roll(uint64(i+1), dice.Landmarks)
		aside := nav.Sides[(i+1)%len(nav.Sides)]
		for t, gone := l.centre, 0; l.Bounds().Contains(t); t, gone = t.Add(ahead), gone+1 {
			drift := roll.Between(-1, 1)
			if gone > clearingEdge {
				t = t.Add(protocol.Tile{X: aside.X * drift, Y: aside.Y * drift})
			}
			for cleared := range protocol.Square(t, 2).Tiles() {
				l.set(cleared, protocol.Grass)
			}
		}
	}
}
