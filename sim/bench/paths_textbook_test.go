package bench

import (
	"container/heap"
	"slices"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// textbook returns the baseline: A* with Go maps, container/heap and the octile
// heuristic. To be fair to it, costs are integers, ties go to the tile nearer
// the goal, no tile is expanded twice, and the map is an array.
func textbook(m *gridMap) pathfinder {
	return func(from, to protocol.Tile) ([]nav.Direction, bool) {
		costs := map[protocol.Tile]nav.Cost{from: 0}
		cameBy := map[protocol.Tile]nav.Direction{}
		open := &frontier{{at: from, estimate: nav.Distance(from, to)}}
		for open.Len() > 0 {
			c := heap.Pop(open).(candidate)
			if c.at == to {
				return stepsTo(to, from, cameBy), true
			}
			if c.cost > costs[c.at] {
				continue
			}
			for d := range nav.Directions {
				next, cost := c.at.Add(d.Offset()), c.cost+d.Cost()
				if !m.open(next) || !m.open(protocol.Tile{X: next.X, Y: c.at.Y}) || !m.open(protocol.Tile{X: c.at.X, Y: next.Y}) {
					continue
				}
				if old, seen := costs[next]; !seen || cost < old {
					costs[next], cameBy[next] = cost, d
					heap.Push(open, candidate{at: next, cost: cost, estimate: cost + nav.Distance(next, to)})
				}
			}
		}
		return nil, false
	}
}

func stepsTo(at, start protocol.Tile, cameBy map[protocol.Tile]nav.Direction) (steps []nav.Direction) {
	for at != start {
		d := cameBy[at]
		steps, at = append(steps, d), at.Add(d.Reverse().Offset())
	}
	slices.Reverse(steps)
	return steps
}

type candidate struct {
	at             protocol.Tile
	cost, estimate nav.Cost
}

type frontier []candidate

func (f *frontier) Len() int { return len(*f) }

func (f *frontier) Less(i, j int) bool {
	a, b := (*f)[i], (*f)[j]
	return a.estimate < b.estimate || a.estimate == b.estimate && a.cost > b.cost
}

func (f *frontier) Swap(i, j int) { (*f)[i], (*f)[j] = (*f)[j], (*f)[i] }

func (f *frontier) Push(c any) { *f = append(*f, c.(candidate)) }

func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}
