package scene

import (
	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// keptFrames is how long a chunk's picture outlives its last time on screen.
const keptFrames = 120

// terrainCache keeps a picture of each chunk on or lately on screen.
type terrainCache struct {
	art    *sprites.Library
	chunks map[int]*chunk
	frame  uint64
}

type chunk struct {
	picture *ebiten.Image
	stamp   uint32 // the revisions that it shows, summed
	used    uint64
}

func (s *Scene) drawTerrain() {
	t, cache := &s.snapshot.Terrain, &s.terrain
	cache.frame++
	for at := range chunksOf(s.Camera.Visible().Intersect(t.Bounds())).Tiles() {
		index := int(at.Y*t.ChunksAcross() + at.X)
		s.put(cache.picture(t, index), corner(t.Chunk(index).Min))
	}
	for index, c := range cache.chunks {
		if cache.frame-c.used > keptFrames {
			c.picture.Deallocate()
			delete(cache.chunks, index)
		}
	}
	stump := s.art.Named("stump")
	for _, st := range s.snapshot.Stumps {
		s.put(stump.Frame(stage(st.Growth, len(stump))), corner(st.At))
	}
}

// stage returns which of so many equal stages a share is in.
func stage(share protocol.Permille, stages int) int {
	return int(share) * stages / int(protocol.Full+1)
}

// chunksOf returns, in chunks, those that some tiles of the map are in.
func chunksOf(tiles protocol.Rect) protocol.Rect {
	const size = protocol.ChunkSize
	return protocol.Rect{
		Min: protocol.Tile{X: tiles.Min.X / size, Y: tiles.Min.Y / size},
		Max: protocol.Tile{X: (tiles.Max.X + size - 1) / size, Y: (tiles.Max.Y + size - 1) / size},
	}
}

func (cache *terrainCache) picture(t *protocol.Terrain, index int) *ebiten.Image {
	area := t.Chunk(index)
	c := cache.chunks[index]
	if c == nil {
		size := area.Max.Add(protocol.Tile{X: -area.Min.X, Y: -area.Min.Y})
		c = &chunk{picture: ebiten.NewImage(int(size.X)*sprites.TileSize, int(size.Y)*sprites.TileSize)}
		cache.chunks[index] = c
	}
	c.used = cache.frame

	// Walls and shores join up across borders, so the neighbours count too.
	var stamp uint32
	for at := range chunksOf(area.Grow(1).Intersect(t.Bounds())).Tiles() {
		stamp += t.Revisions[at.Y*t.ChunksAcross()+at.X]
	}
	if stamp != c.stamp {
		c.stamp = stamp
		for tile := range area.Tiles() {
			paint(t, tile, func(name string, frame int) {
				var op ebiten.DrawImageOptions
				op.GeoM.Translate(float64(tile.X-area.Min.X)*sprites.TileSize, float64(tile.Y-area.Min.Y)*sprites.TileSize)
				c.picture.DrawImage(cache.art.Named(name).Frame(frame), &op)
			})
		}
	}
	return c.picture
}

// The bits of a mask of sides, which is the frame number of a sprite that joins up.
const (
	north = 1 << iota
	east
	south
	west
)

func sides(t protocol.Tile, joins func(protocol.Tile) bool) (mask int) {
	for i, side := range [...]protocol.Tile{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}} {
		if joins(t.Add(side)) {
			mask |= 1 << i
		}
	}
	return mask
}

// doorFrame returns the door that suits the walls beside it.
func doorFrame(walls int) int {
	if walls&(east|west) != east|west && walls&(north|south) != 0 {
		return 1
	}
	return 0
}

// paint names the layers of one tile, from the bottom up.
func paint(t *protocol.Terrain, tile protocol.Tile, layer func(name string, frame int)) {
	ground, luck := t.At(tile), scatter(tile)
	at := func(near protocol.Tile) protocol.Ground {
		if !t.Bounds().Contains(near) {
			return ground
		}
		return t.At(near)
	}
	walled := func(near protocol.Tile) bool {
		return t.Bounds().Contains(near) && (at(near) == protocol.Wall || at(near) == protocol.Door)
	}
	switch ground {
	case protocol.Grass:
		if luck%12 == 0 {
			layer("grass", 4+luck/12%4)
		} else {
			layer("grass", luck%4)
		}
	case protocol.Floor:
		layer("floor", luck)
	case protocol.Wall:
		layer("grass", 0)
		layer("wall", sides(tile, walled))
	case protocol.Door:
		layer("floor", luck)
		layer("door", doorFrame(sides(tile, walled)))
	case protocol.Road:
		layer("grass", 0)
		layer("road", sides(tile, func(near protocol.Tile) bool { return at(near) == protocol.Road }))
	case protocol.PowerLine:
		layer("grass", luck%4)
		layer("power_line", sides(tile, func(near protocol.Tile) bool { return at(near).Conducts() }))
	case protocol.Tree:
		layer("grass", luck%4)
		layer("tree", luck/4)
	case protocol.Rock:
		layer("grass", 0)
		layer("rock", sides(tile, func(near protocol.Tile) bool { return at(near) == protocol.Rock }))
	default:
		land := sides(tile, func(near protocol.Tile) bool { return at(near) != protocol.Water })
		layer("water", luck)
		layer("shore", land)
		for i, diagonal := range [...]protocol.Tile{{X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}} {
			if land&(1<<i|1<<((i+1)%4)) == 0 && at(tile.Add(diagonal)) != protocol.Water {
				layer("shore_corner", i)
			}
		}
	}
}

// scatter returns a number that looks random but is fixed for each tile.
func scatter(t protocol.Tile) int {
	h := uint32(t.X)*0x9e3779b1 ^ uint32(t.Y)*0x85ebca77
	h = (h ^ h>>15) * 0x2c1b3c6d
	return int(h >> 12)
}
