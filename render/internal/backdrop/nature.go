package backdrop

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/climate"
	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// The levels of rock from which its stones are larger.
const (
	cragLevel = 172
	peakLevel = 208
)

// rockReach is how many tiles from its own a stone can show.
const rockReach = 3

// paintRocks paints outcrops, and the stones and coal on them. It goes from north to south and a little
// beyond the area, as tall things overlap the tiles round them. If a mod has redrawn rock, there is no
// outcrop, and each tile has a stone.
func (p *Painter) paintRocks(t *protocol.Terrain, area protocol.Rect) {
	massed := p.paintOutcrop(t, area)
	for tile := range area.Grow(rockReach).Intersect(t.Bounds()).Tiles() {
		switch random := sprites.TileHash(tile); t.At(tile) {
		case protocol.Rock:
			depth, lift := p.levels.at(&p.levels.rock, tile), 0
			name := rockSprite(depth, tile, random)
			switch {
			case !massed:
			case depth < slabLevel+slabChance: // There may be no slab to show that nobody can walk here.
				if depth > slabLevel/2 && random>>12%4 == 0 {
					name = "rock_crag"
				}
			case name == "rock" || random>>12%5 != 0:
				continue
			default:
				lift = (depth - slabLevel) / 7
			}
			p.paintUpright(p.art.Treated(p.art.Scenery(name).Frame(random), p.look.Dusted()), tile, random, lift)
		case protocol.Coal:
			p.paintUpright(p.art.Scenery("coal_seam").Frame(random), tile, random, 0)
		default:
		}
	}
}

// rockSprite picks larger rocks towards the middle of an outcrop. A large rock hides its
// neighbours, so only some tiles have one.
func rockSprite(height int, tile protocol.Tile, random int) string {
	switch spaced := (tile.X+tile.Y)%2 == 0; {
	case height >= peakLevel && spaced && random>>10%4 == 0:
		return "rock_peak"
	case height >= cragLevel && spaced:
		return "rock_crag"
	default:
		return "rock"
	}
}

// paintUpright draws a frame with its base on a tile, shifted by a few pixels and lifted by some.
func (p *Painter) paintUpright(frame *ebiten.Image, tile protocol.Tile, random, lift int) {
	picture := p.art.Miniature(frame, p.tile)
	if picture == nil {
		return
	}
	jitter := image.Pt(random>>5%11-5, random>>9%9-3-lift).Mul(p.tile).Div(sprites.TileSize)
	size := picture.Rect.Size()
	raster.Blit(&p.picture, p.corner(tile).Add(image.Pt((p.tile-size.X)/2, p.tile-size.Y)).Add(jitter), picture)
}

// paintWeeds scatters small things on a tile of grass. Flowers come in drifts.
func (p *Painter) paintWeeds(tile protocol.Tile) {
	random := sprites.TileHash(tile)
	drift := patches().at(2*int(tile.X)+300, 2*int(tile.Y))
	switch {
	case p.levels.at(&p.levels.lake, tile) > 70:
	case p.levels.at(&p.levels.rock, tile) > 60 && random%3 == 0:
		p.put(p.art.Named("pebbles").Frame(random>>4), tile)
	case p.look.Snow > 1:
	case p.look.Phase.In(protocol.Autumn) && p.levels.treesNear(tile) > random>>6%6:
		p.put(p.art.Scenery("fallen_leaves").Frame(random>>4), tile)
	case drift > flowerDrift(p.look) && random%5 < 2:
		colour := patches().at(int(tile.X), int(tile.Y)+300) / 24
		p.put(p.art.Named("flowers").Frame(2*colour+random>>4%2), tile)
	case random%9 == 0:
		p.put(p.art.Treated(p.art.Named("weeds").Frame(random>>4), p.look.Plants()), tile)
	}
}

// flowerDrift returns the level of the noise above which flowers grow.
func flowerDrift(look climate.Look) int {
	switch {
	case look.Phase >= climate.MidAutumn || look.Snow > 0 || look.Parched > 1:
		return math.MaxUint8
	case look.Phase.In(protocol.Spring):
		return 140
	default:
		return 164
	}
}

// paintReeds grows reeds in some of the nooks of a shore.
func (p *Painter) paintReeds(t *protocol.Terrain, tile protocol.Tile) {
	if sprites.TileHash(tile)%3 != 0 {
		return
	}
	for i, diagonal := range [...]protocol.Tile{{X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}} {
		if near := tile.Add(diagonal); t.Bounds().Contains(near) && t.At(near) != protocol.Water && t.At(near) != protocol.Bridge && (sprites.TileHash(near)+i)%2 == 0 {
			p.put(p.art.Treated(p.art.Named("shore_corner").Frame(i), p.look.Plants()), tile)
		}
	}
}
