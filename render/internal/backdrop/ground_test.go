package backdrop

import (
	"image"
	"slices"
	"testing"

	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

func isGrass(c raster.Colour) bool {
	r, g, b := c.Channels()
	return g > r+8 && g > b+24
}

func TestASquareOfRockHasARaggedEdgeAndShowsOnEveryTile(t *testing.T) {
	p, s, rock := newPainter(t), meadow(), protocol.Square(protocol.Tile{X: 8, Y: 8}, 12)
	lay(s, rock, protocol.Rock)
	picture := p.Near(s, west)
	for tile := range rock.Tiles() {
		if stone := count(picture.SubImage(sprites.Pixels(protocol.Square(tile, 1))).(*image.RGBA), func(c raster.Colour) bool { return !isGrass(c) }); stone < 40 {
			t.Errorf("only %d pixels of the tile at %v are stone", stone, tile)
		}
	}
	var edge []int
	for y := sprites.Pixels(rock).Min.Y + 16; y < sprites.Pixels(rock).Max.Y-16; y++ {
		x := sprites.Pixels(rock).Min.X - 8
		for isGrass(raster.At(picture, x, y)) {
			x++
		}
		edge = append(edge, x)
	}
	if wander := slices.Max(edge) - slices.Min(edge); wander < sprites.TileSize {
		t.Errorf("the western edge wanders by %d pixels", wander)
	}
}

func TestAnOutcropHasNoSeamBetweenChunks(t *testing.T) {
	p, s := newPainter(t), meadow()
	lay(s, protocol.Square(protocol.Tile{X: 24, Y: 8}, 16), protocol.Rock)
	var heights [2][]int
	border := image.Rect(protocol.ChunkSize*sprites.TileSize-8, 0, protocol.ChunkSize*sprites.TileSize+8, protocol.ChunkSize*sprites.TileSize)
	for i, chunk := range []protocol.Tile{west, east} {
		p.Near(s, chunk)
		grid, _ := p.scatterSlabs(&s.Terrain, border)
		for _, slab := range grid.slabs {
			heights[i] = append(heights[i], slab.height)
		}
	}
	if slices.Max(heights[0]) == 0 || !slices.Equal(heights[0], heights[1]) {
		t.Errorf("along the border, the chunks have slabs of the heights %v and %v", heights[0], heights[1])
	}
}

func TestAWornPathIsBareAndIsPaintedAgain(t *testing.T) {
	p, s := newPainter(t), meadow()
	before := p.NearStamp(s, west)
	s.Blocks[0].Wear = protocol.Raster[protocol.Grade]{
		Side: 1, Area: protocol.Rect{Min: protocol.Tile{X: 4, Y: 4}, Max: protocol.Tile{X: 7, Y: 5}},
		Cells: []protocol.Grade{protocol.Severe, protocol.Severe, protocol.Severe},
	}
	if p.NearStamp(s, west) == before {
		t.Error("the stamp has not changed")
	}
	if picture := p.Near(s, west); isGrass(raster.At(picture, 5*16+8, 4*16+8)) || !isGrass(raster.At(picture, 5*16+8, 6*16+8)) {
		t.Error("the path is not earth with grass beside it")
	}
}

// BenchmarkOutcrop compares a chunk of meadow with one that has a wide outcrop.
func BenchmarkOutcrop(b *testing.B) {
	p, s := newPainter(b), meadow()
	lay(s, protocol.Square(protocol.Tile{X: 40, Y: 8}, 16), protocol.Rock)
	for name, chunk := range map[string]protocol.Tile{"meadow": west, "rock": east} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				p.Near(s, chunk)
			}
		})
	}
}
