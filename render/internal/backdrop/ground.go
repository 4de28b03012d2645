package backdrop

import (
	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

func (p *Painter) paintGround(t *protocol.Terrain, area protocol.Rect) {
	for tile := range area.Tiles() {
		layers(t, tile, func(name string, frame int) { p.put(p.art.Named(name).Frame(frame), tile) })
		if p.tile == tintedTile && t.At(tile) == protocol.Road { // half way to its flat colour
			raster.Tint(&p.picture, p.pixels(protocol.Square(tile, 1)), shades[protocol.Road][0].Faded(0x80))
		}
	}
}

// layers names the layers of one tile, from the bottom up.
func layers(t *protocol.Terrain, tile protocol.Tile, layer func(name string, frame int)) {
	ground, luck := t.At(tile), sprites.Scatter(tile)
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
		layer("wall", sprites.Sides(tile, walled))
	case protocol.Door:
		layer("floor", luck)
		layer("door", sprites.DoorFrame(sprites.Sides(tile, walled)))
	case protocol.Road:
		layer("grass", 0)
		layer("road", sprites.Sides(tile, func(near protocol.Tile) bool { return at(near) == protocol.Road }))
	case protocol.PowerLine:
		layer("grass", luck%4)
		layer("power_line", sprites.Sides(tile, func(near protocol.Tile) bool { return at(near).Conducts() }))
	case protocol.Tree:
		layer("grass", luck%4)
		layer("tree", luck/4)
	case protocol.Rock:
		layer("grass", 0)
		layer("rock", sprites.Sides(tile, func(near protocol.Tile) bool { return at(near) == protocol.Rock }))
	default:
		land := sprites.Sides(tile, func(near protocol.Tile) bool { return at(near) != protocol.Water })
		layer("water", luck)
		layer("shore", land)
		for i, diagonal := range [...]protocol.Tile{{X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}} {
			if land&(1<<i|1<<((i+1)%4)) == 0 && at(tile.Add(diagonal)) != protocol.Water {
				layer("shore_corner", i)
			}
		}
	}
}
