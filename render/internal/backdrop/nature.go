package backdrop

import (
	"image"

	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// The levels of rock from which its stones are larger.
const (
	cragLevel = 172
	peakLevel = 208
)

// paintNature paints what grows or stands on the ground. It goes from north to
// south and a little beyond the area, as tall things overlap the tiles round them.
func (p *Painter) paintNature(t *protocol.Terrain, area protocol.Rect) {
	for tile := range area.Grow(surveyMargin).Intersect(t.Bounds()).Tiles() {
		switch luck := sprites.Scatter(tile); t.At(tile) {
		case protocol.Tree:
			p.stand(species(tile, luck), tile, luck)
		case protocol.Rock:
			p.stand(stone(p.survey.at(&p.survey.rock, tile), tile, luck), tile, luck)
		default:
		}
	}
}

// species grows trees in stands of their own kind, which mingle at the edges.
func species(tile protocol.Tile, luck int) string {
	switch stand := patches().at(int(tile.Y)+200, int(tile.X)) + luck>>10%48; {
	case stand < 140:
		return "tree_conifer"
	case stand > 196:
		return "tree_autumn"
	default:
		return "tree"
	}
}

// stone heaps an outcrop up towards its middle. A large stone hides its
// neighbours, so only some tiles have one.
func stone(height int, tile protocol.Tile, luck int) string {
	switch spaced := (tile.X+tile.Y)%2 == 0; {
	case height >= peakLevel && spaced && luck>>10%4 == 0:
		return "rock_peak"
	case height >= cragLevel && spaced:
		return "rock_crag"
	default:
		return "rock"
	}
}

// stand puts one of a sprite's frames with its foot on a tile, a little out of line.
func (p *Painter) stand(name string, tile protocol.Tile, luck int) {
	picture := p.art.Miniature(p.art.Named(name).Frame(luck), p.tile)
	if picture == nil {
		return
	}
	astray := image.Pt(luck>>5%5-2, luck>>8%4-1).Mul(p.tile).Div(sprites.TileSize)
	size := picture.Rect.Size()
	raster.Blit(&p.picture, p.corner(tile).Add(image.Pt((p.tile-size.X)/2, p.tile-size.Y)).Add(astray), picture)
}

// paintWeeds scatters small things on a tile of grass. Flowers come in drifts.
func (p *Painter) paintWeeds(tile protocol.Tile) {
	luck := sprites.Scatter(tile)
	drift := patches().at(2*int(tile.X)+300, 2*int(tile.Y))
	switch {
	case p.survey.at(&p.survey.lake, tile) > 70:
	case p.survey.at(&p.survey.rock, tile) > 60 && luck%3 == 0:
		p.put(p.art.Named("pebbles").Frame(luck>>4), tile)
	case drift > 164 && luck%5 < 2:
		colour := patches().at(int(tile.X), int(tile.Y)+300) / 24
		p.put(p.art.Named("flowers").Frame(2*colour+luck>>4%2), tile)
	case luck%9 == 0:
		p.put(p.art.Named("weeds").Frame(luck>>4), tile)
	}
}

// paintReeds grows reeds in some of the nooks of a shore.
func (p *Painter) paintReeds(t *protocol.Terrain, tile protocol.Tile) {
	if sprites.Scatter(tile)%3 != 0 {
		return
	}
	for i, diagonal := range [...]protocol.Tile{{X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}} {
		if near := tile.Add(diagonal); t.Bounds().Contains(near) && t.At(near) != protocol.Water && (sprites.Scatter(near)+i)%2 == 0 {
			p.put(p.art.Named("shore_corner").Frame(i), tile)
		}
	}
}
