package backdrop

import (
	"image"
	"slices"

	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

const (
	// levelMargin is how many tiles outside a chunk can affect its picture, such as by an
	// overhanging crag or a curving shore.
	levelMargin = 4
	// smoothingRadius is the distance in tiles over which the ground is averaged into a level.
	smoothingRadius = 4

	levelSide = protocol.ChunkSize + 2*levelMargin
	sumsSide  = levelSide + 2*smoothingRadius + 1
)

// groundCounts holds counts of water, rock, trees, poor soil and rich soil in one byte each, so that
// one addition sums them all.
type groundCounts uint64

var countOf = [protocol.GroundCount]groundCounts{protocol.Water: 1, protocol.Bridge: 1, protocol.Coal: 1 << 8, protocol.Rock: 1 << 8, protocol.Tree: 1 << 16}

var countOfSoil = [protocol.FirstAddedGround + protocol.AddedGroundLimit]groundCounts{protocol.Poor: 1 << 24, protocol.Rich: 1 << 32}

func (t groundCounts) poor() int  { return int(uint8(t >> 24)) }
func (t groundCounts) rich() int  { return int(uint8(t >> 32)) }
func (t groundCounts) water() int { return int(uint8(t)) }
func (t groundCounts) rock() int  { return int(uint8(t >> 8)) }
func (t groundCounts) trees() int { return int(uint8(t >> 16)) }

// A level says how deep in something a tile lies, from 0 to 255.
type level uint8

// levelGrid has a level for the middle of each tile in and round a chunk.
type levelGrid [levelSide][levelSide]level

// These bound the levels of tiles outside and inside an edge, so that smoothing never removes a
// small island or pond.
const (
	maxOutside = 106
	minInside  = 152
)

// levelMap holds the levels in and around a chunk. It smooths square tiles into slopes, whose
// contours become the shores and the patches of meadow.
type levelMap struct {
	first              protocol.Tile
	meadow, rock, lake levelGrid
	rich, poor         levelGrid
	sums               [sumsSide][sumsSide]groundCounts // a summed-area table of the ground
}

func (s *levelMap) compute(t *protocol.Terrain, chunk protocol.Tile) {
	s.first = chunk.Add(protocol.Tile{X: -levelMargin, Y: -levelMargin})
	s.sum(t)
	random := patches()
	for y := range levelSide {
		for x := range levelSide {
			patch := random.at(int(s.first.X)+x, int(s.first.Y)+y)
			far := s.within(x, y, smoothingRadius)
			if far == 0 {
				s.meadow[y][x], s.rock[y][x], s.lake[y][x] = level(patch), 0, 0
				s.rich[y][x], s.poor[y][x] = 0, 0
				continue
			}
			here, near, middle := s.within(x, y, 0), s.within(x, y, 1), s.within(x, y, 2)
			s.meadow[y][x] = level(max(patch-4*middle.trees()-far.trees(), 0))
			s.rock[y][x] = rockDepth(here.rock(), near.rock(), middle.rock(), far.rock(), random.at(3*(int(s.first.X)+x), 3*(int(s.first.Y)+y)))
			s.lake[y][x] = depth(here.water(), near.water(), middle.water(), far.water(), patch)
			s.rich[y][x] = depth(here.rich(), near.rich(), middle.rich(), far.rich(), patch)
			s.poor[y][x] = depth(here.poor(), near.poor(), middle.poor(), far.poor(), patch)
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
		return level(min(smooth, maxOutside))
	}
	return level(max(smooth-max(smooth-minInside, 0)*patch/1024, minInside))
}

// rockDepth is like depth, but does not keep to the tiles, because those that it leaves out have boulders.
// Its edge wanders with some noise, so that grass runs in among them.
func rockDepth(here, near, middle, far, noise int) level {
	if far == 0 {
		return 0
	}
	smooth := near*48/9 + middle*80/25 + far*127/81
	smooth += (noise - 140) * min(smooth, 0xff-smooth+24, 96) / 96
	if here == 0 {
		smooth = min(smooth, maxOutside+24)
	}
	return level(min(max(smooth, 0), 0xff))
}

// sum fills sums. The map's last tiles stand in for those beyond it.
func (s *levelMap) sum(t *protocol.Terrain) {
	var columns [sumsSide - 1]int32
	for x := range columns {
		columns[x] = min(max(s.first.X-smoothingRadius+int32(x), 0), t.Width-1)
	}
	for y := range int32(sumsSide - 1) {
		start := min(max(s.first.Y-smoothingRadius+y, 0), t.Height-1) * t.Width
		row := t.Ground[start:]
		above, sums := &s.sums[y], &s.sums[y+1]
		var left groundCounts
		for x, column := range &columns {
			count := countOf[row[column]]
			if len(t.Fertility) > 0 && count.water() == 0 {
				count += countOfSoil[t.Fertility[start+column]]
			}
			left += count
			sums[x+1] = above[x+1] + left
		}
	}
}

func (s *levelMap) within(x, y, reach int) groundCounts {
	before, after := smoothingRadius-reach, smoothingRadius+reach+1
	return s.sums[y+after][x+after] - s.sums[y+after][x+before] - s.sums[y+before][x+after] + s.sums[y+before][x+before]
}

// treesNear counts the trees within two tiles.
func (s *levelMap) treesNear(t protocol.Tile) int {
	return s.within(int(t.X-s.first.X), int(t.Y-s.first.Y), 2).trees()
}

func (s *levelMap) at(of *levelGrid, t protocol.Tile) int {
	return int(of[t.Y-s.first.Y][t.X-s.first.X])
}

// between returns the level at a pixel of the art, or at the nearest one that the grid covers.
func (s *levelMap) between(of *levelGrid, at image.Point) int {
	const side, last = sprites.TileSize, (levelSide-1)*sprites.TileSize - 1
	x, y := min(max(at.X-int(s.first.X)*side-side/2, 0), last), min(max(at.Y-int(s.first.Y)*side-side/2, 0), last)
	along := func(row int) int { return lerp(int(of[row][x/side]), int(of[row][x/side+1]), x%side, side) }
	return lerp(along(y/side), along(y/side+1), y%side, side)
}

// hasRock reports whether there is enough rock or coal in or round the chunk for a slab to stand.
func (s *levelMap) hasRock() bool {
	return slices.ContainsFunc(s.rock[:], func(row [levelSide]level) bool { return slices.Max(row[:]) > slabLevel-slabChance })
}
