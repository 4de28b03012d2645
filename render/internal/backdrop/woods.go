package backdrop

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/climate"
	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// Firs grow where the stand is below firStand. Without seasons, the trees above autumnStand are gold and red.
const (
	firStand    = 140
	autumnStand = 196
)

// bareWood is the colour of leafless trees from afar.
var bareWood = raster.RGB(0x6c5446)

// standAt returns a number that picks a species, so that trees grow in stands of one kind that mingle
// at the edges.
func standAt(tile protocol.Tile, random int) int {
	return patches().at(int(tile.Y)+200, int(tile.X)) + random>>10%48
}

// foliageOf returns what a broadleaved tree wears. Neighbours tend to flower and turn together.
func foliageOf(look climate.Look, stand, random int) climate.Foliage {
	return look.Foliage(uint8(min(2*(stand-firStand)+random>>3%160, 0xff)))
}

// treeReach is how many tiles from its own a tree may show.
const treeReach = 2

func (p *Painter) paintTrees(t *protocol.Terrain, area protocol.Rect) {
	for tile := range area.Intersect(t.Bounds()).Tiles() {
		if t.At(tile) == protocol.Tree {
			random := sprites.TileHash(tile)
			p.plant(p.treeFrame(tile, random), tile, image.Pt(random>>5%5-2, random>>8%4-1))
		}
	}
}

func (p *Painter) treeFrame(tile protocol.Tile, random int) *ebiten.Image {
	frame := func(name string, treatment climate.Treatment) *ebiten.Image {
		return p.art.Treated(p.art.Scenery(name).Frame(random), treatment)
	}
	stand := standAt(tile, random)
	switch {
	case stand < firStand:
		return frame("tree_conifer", p.look.Dusted())
	case stand > autumnStand && p.look.Phase == climate.Seasonless:
		return frame("tree_autumn", climate.Treatment{})
	}
	foliage := foliageOf(p.look, stand, random)
	switch {
	case foliage != climate.Bare:
		return frame("tree", foliage.Treatment())
	case p.art.Scenery("tree_bare") == nil: // A mod has redrawn the tree, and not its winter.
		return frame("tree", p.look.Dusted())
	default:
		return frame("tree_bare", climate.Treatment{})
	}
}

// treeColour returns what the seasons make of the green that stands for a tree from afar.
func treeColour(look climate.Look, tile protocol.Tile, green raster.Colour) raster.Colour {
	random := sprites.TileHash(tile)
	stand := standAt(tile, random)
	if stand < firStand {
		return look.Whitened(green).Towards(green, uint8(random>>4))
	}
	foliage := foliageOf(look, stand, random)
	if foliage == climate.Bare {
		return look.Whitened(bareWood).Towards(bareWood, uint8(random>>4)/2)
	}
	return foliage.Treatment().Colour(green)
}
