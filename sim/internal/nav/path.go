package nav

import (
	"cmp"
	"fmt"
	"iter"
	"strings"

	"hearthgrid/sim/protocol"
)

// Path is the first stretch of a route as a plain value, so that it can live in
// a component. Each byte is a straight leg: its Direction in the low three bits
// and its length in the others. Zero bytes follow the last leg.
type Path [32]uint8

const oneStep = uint8(Directions)

// LongestLeg is the most steps that one leg can have.
const LongestLeg = int(0xff / oneStep)

// NewPath keeps as many of the steps as fit. Someone on a longer route plans
// again where the path ends, and Plan makes sure that they arrive.
func NewPath(steps []Direction) Path {
	p, _ := pack(steps)
	return p
}

// pack returns the path, and whether it holds every step.
func pack(steps []Direction) (p Path, whole bool) {
	leg := -1
	for _, d := range steps {
		if leg < 0 || Direction(p[leg]%oneStep) != d || p[leg] > 0xff-oneStep {
			leg++
			if leg == len(p) {
				return p, false
			}
			p[leg] = uint8(d)
		}
		p[leg] += oneStep
	}
	return p, true
}

// Empty reports whether no step is left.
func (p *Path) Empty() bool { return p[0] < oneStep }

// Pop removes and returns the first step.
func (p *Path) Pop() Direction {
	d := Direction(p[0] % oneStep)
	p[0] -= oneStep
	if p.Empty() {
		copy(p[:], p[1:])
		p[len(p)-1] = 0
	}
	return d
}

// Steps visits each step with the tile that it starts on.
func (p Path) Steps(from protocol.Tile) iter.Seq2[protocol.Tile, Direction] {
	return func(yield func(protocol.Tile, Direction) bool) {
		for !p.Empty() {
			d := p.Pop()
			if !yield(from, d) {
				return
			}
			from = from.Add(d.Offset())
		}
	}
}

// Walkable reports whether every step of a path can be taken.
func (g *Grid) Walkable(from protocol.Tile, p Path) bool {
	if !g.contains(from) {
		return p.Empty()
	}
	cell := g.cell(from)
	for _, leg := range p {
		if leg < oneStep {
			break
		}
		d := Direction(leg % oneStep)
		for range leg / oneStep {
			if !g.around[cell].steps().has(d) {
				return false
			}
			cell += g.cellStride[d]
		}
	}
	return true
}

// Legs visits the two ends of each straight leg.
func (p *Path) Legs(from protocol.Tile) iter.Seq2[protocol.Tile, protocol.Tile] {
	return func(yield func(from, to protocol.Tile) bool) {
		for i := 0; i < len(p) && p[i] >= oneStep; i++ {
			to := from.Add(Direction(p[i] % oneStep).times(int32(p[i] / oneStep)))
			if !yield(from, to) {
				return
			}
			from = to
		}
	}
}

// Words lists the legs, as in "3 east, 2 north".
func (p Path) Words() string {
	var legs []string
	for _, leg := range p {
		if leg >= oneStep {
			legs = append(legs, fmt.Sprint(leg/oneStep, " ", Direction(leg%oneStep)))
		}
	}
	return cmp.Or(strings.Join(legs, ", "), "none")
}
