package backdrop

import "hearthgrid/sim/protocol"

const (
	// surveyMargin is how many tiles round a chunk can show in it, as a crag
	// that leans in or a shore that curves.
	surveyMargin = 2
	// farthest is how many tiles away the ground still shapes a tile's looks.
	farthest = 4

	surveySide = protocol.ChunkSize + 2*surveyMargin
	sumsSide   = surveySide + 2*farthest + 1
)

// A tally counts tiles of water, rock and trees in a byte each, so that one sum serves all three.
type tally uint32

var tallies = [protocol.GroundCount]tally{protocol.Water: 1, protocol.Rock: 1 << 8, protocol.Tree: 1 << 16}

func (t tally) water() int { return int(uint8(t)) }
func (t tally) rock() int  { return int(uint8(t >> 8)) }
func (t tally) trees() int { return int(uint8(t >> 16)) }

// A level says how deep in something a tile lies, from 0 to 255.
type level uint8

// levels has a level for the middle of each tile in and round a chunk.
type levels [surveySide][surveySide]level

// The levels on either side of an edge. Tiles are held to them, so that the
// smoothing never drowns an islet or dries up a pond.
const (
	mostOutside = 106
	leastInside = 152
)

// survey is the lie of the land in and round a chunk. It turns square tiles
// into smooth slopes, whose contours are the shores and the patches of meadow.
type survey struct {
	first              protocol.Tile
	meadow, rock, lake levels
	sums               [sumsSide][sumsSide]tally // of all above and to the left
}

func (s *survey) take(t *protocol.Terrain, chunk protocol.Tile) {
	s.first = chunk.Add(protocol.Tile{X: -surveyMargin, Y: -surveyMargin})
	s.sum(t)
	luck := patches()
	for y := range surveySide {
		for x := range surveySide {
			patch := luck.at(int(s.first.X)+x, int(s.first.Y)+y)
			far := s.within(x, y, farthest)
			if far == 0 {
				s.meadow[y][x], s.rock[y][x], s.lake[y][x] = level(patch), 0, 0
				continue
			}
			here, near, middle := s.within(x, y, 0), s.within(x, y, 1), s.within(x, y, 2)
			s.meadow[y][x] = level(max(patch-4*middle.trees()-far.trees(), 0))
			s.rock[y][x] = depth(here.rock(), near.rock(), middle.rock(), far.rock(), patch)
			s.lake[y][x] = depth(here.water(), near.water(), middle.water(), far.water(), patch)
		}
	}
}

// depth weighs how much of a ground there is within 0, 1, 2 and 4 tiles.
func depth(here, near, middle, far, patch int) level {
	if far == 0 {
		return 0
	}
	smooth := near*72/9 + middle*72/25 + far*111/81
	if here == 0 {
		return level(min(smooth, mostOutside))
	}
	return level(max(smooth-max(smooth-leastInside, 0)*patch/1024, leastInside))
}

// sum fills sums. The map's last tiles stand in for those beyond it.
func (s *survey) sum(t *protocol.Terrain) {
	var columns [sumsSide - 1]int32
	for x := range columns {
		columns[x] = min(max(s.first.X-farthest+int32(x), 0), t.Width-1)
	}
	for y := range int32(sumsSide - 1) {
		row := t.Ground[min(max(s.first.Y-farthest+y, 0), t.Height-1)*t.Width:]
		above, sums := &s.sums[y], &s.sums[y+1]
		var left tally
		for x, column := range &columns {
			left += tallies[row[column]]
			sums[x+1] = above[x+1] + left
		}
	}
}

func (s *survey) within(x, y, reach int) tally {
	before, after := farthest-reach, farthest+reach+1
	return s.sums[y+after][x+after] - s.sums[y+after][x+before] - s.sums[y+before][x+after] + s.sums[y+before][x+before]
}

func (s *survey) at(of *levels, t protocol.Tile) int { return int(of[t.Y-s.first.Y][t.X-s.first.X]) }
