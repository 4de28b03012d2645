package backdrop

import (
	"hearthgrid/render/internal/climate"
	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

func (p *Painter) paintGround(t *protocol.Terrain, area protocol.Rect, block *protocol.Block) {
	p.paintContours(&p.levels.meadow, &p.meadow, area)
	if len(t.Fertility) > 0 {
		p.paintContours(&p.levels.rich, &p.rich, area)
		p.paintContours(&p.levels.poor, &p.poor, area)
	}
	p.paintPaths(&block.Wear, area)
	p.paintContours(&p.levels.rock, &p.rock, area)
	p.paintContours(&p.levels.lake, &p.lake, area)
	p.paintAddedGrounds(t, area)

	// A room's walls and floor are in the terrain too, and would show round its roof.
	var inRoom [protocol.ChunkSize][protocol.ChunkSize]bool
	for i := range block.Outlines {
		if b := &block.Outlines[i]; p.isRoom(b) {
			for tile := range b.Area.Intersect(area).Tiles() {
				inRoom[tile.Y-area.Min.Y][tile.X-area.Min.X] = true
			}
		}
	}
	for tile := range area.Tiles() {
		if !inRoom[tile.Y-area.Min.Y][tile.X-area.Min.X] {
			p.paintTile(t, tile, p.isWorn(&block.Wear, tile))
		}
	}
	p.paintRocks(t, area)
}

// pavings has the sprite of each ground that is a road on land.
var pavings = [protocol.GroundCount]string{protocol.Road: "road", protocol.Avenue: "avenue"}

// bridgeSides returns the sides on which a tile of bridge has no railing: those where a road goes on, and
// the far side of each if it is dry land.
func bridgeSides(tile protocol.Tile, at func(protocol.Tile) protocol.Ground) int {
	return sprites.Sides(tile, func(near protocol.Tile) bool {
		opposite := at(protocol.Tile{X: 2*tile.X - near.X, Y: 2*tile.Y - near.Y})
		return at(near).IsRoad() || !at(near).Blocks() && (opposite.IsRoad() || !opposite.Blocks())
	})
}

// paintTile paints what lies within one tile.
func (p *Painter) paintTile(t *protocol.Terrain, tile protocol.Tile, worn bool) {
	ground := t.At(tile)
	at := func(near protocol.Tile) protocol.Ground {
		if !t.Bounds().Contains(near) {
			return ground
		}
		return t.At(near)
	}
	walled := func(near protocol.Tile) bool {
		return t.Bounds().Contains(near) && (at(near) == protocol.Wall || at(near) == protocol.Door)
	}
	layer := func(name string, frame int) { p.put(p.art.Scenery(name).Frame(frame), tile) }
	switch ground {
	case protocol.Grass:
		if soil := t.FertilityAt(tile); (soil == protocol.Ordinary || soil == protocol.Rich) && !worn {
			p.paintWeeds(tile)
		}
	case protocol.Water:
		p.paintReeds(t, tile)
		if t.FertilityAt(tile) == protocol.Rich {
			layer("fishing_ground", sprites.TileHash(tile))
			if p.tile == planTile { // too small for the fish to show
				raster.Tint(&p.picture, p.pixels(protocol.Square(tile, 1)), fishingGround.Faded(0xa0))
			}
		}
	case protocol.Ruin:
		layer("ruin", sprites.Sides(tile, func(near protocol.Tile) bool { return t.Bounds().Contains(near) && at(near) == protocol.Ruin }))
	case protocol.Floor:
		layer("floor", sprites.TileHash(tile))
		verge := p.art.Scenery("floor_verge").Frame(sprites.Sides(tile, func(near protocol.Tile) bool { return at(near) != protocol.Grass }))
		p.put(p.art.Treated(verge, p.look.Turf(climate.Deepest/2)), tile)
	case protocol.Wall:
		p.put(p.art.Wall("wall", tile, walled, p.look), tile)
	case protocol.Door:
		layer("floor", sprites.TileHash(tile))
		layer("door", sprites.DoorFrame(sprites.Sides(tile, walled)))
	case protocol.Bridge:
		layer("bridge", bridgeSides(tile, at))
	case protocol.Road, protocol.Avenue:
		layer(pavings[ground], sprites.Sides(tile, func(near protocol.Tile) bool { return at(near).IsRoad() }))
		if p.tile == planTile { // most of the way to its flat colour
			raster.Tint(&p.picture, p.pixels(protocol.Square(tile, 1)), shades[ground][0].Faded(0xa0))
		}
	case protocol.PowerLine:
		layer("power_line", sprites.Sides(tile, func(near protocol.Tile) bool { return at(near).Conducts() }))
	default:
	}
}
