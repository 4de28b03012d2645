package backdrop

import (
	"image"
	"testing"

	"hearthgrid/assets"
	"hearthgrid/render/internal/climate"
	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

func sheetOf(colour raster.Colour) assets.Sheet {
	picture := image.NewRGBA(image.Rect(0, 0, sprites.TileSize, sprites.TileSize))
	raster.Fill(picture, picture.Rect, colour)
	return assets.Sheet{Image: picture, Frames: []image.Rectangle{picture.Rect}}
}

func TestAnAddedGroundHasItsColourAtEveryDistanceAndOnTheMinimap(t *testing.T) {
	red, blue := raster.RGB(0xc02020), raster.RGB(0x2020c0)
	sheets, err := assets.Sprites()
	if err != nil {
		t.Fatal(err)
	}
	catalog := &protocol.Catalog{AddedGrounds: []protocol.GroundInfo{{Name: "clay", Colour: "#00ff00"}, {Name: "slate", Colour: "#2020c0"}}}
	sheets, _ = sprites.Complete(sheets, catalog)
	sheets["ground_clay"] = sheetOf(red)
	art, s := sprites.New(sheets), meadow()
	s.Terrain.Fertility = make([]protocol.Fertility, len(s.Terrain.Ground))
	for tile := range protocol.Square(protocol.Tile{X: 4, Y: 4}, 8).Tiles() {
		s.Terrain.Fertility[tile.Y*s.Terrain.Width+tile.X] = protocol.FirstAddedGround + protocol.Fertility(tile.X/8)
	}
	p := NewPainter(art, catalog)
	for tile := sprites.TileSize; tile >= 1; tile /= 2 {
		picture := p.Distant(s, west, tile)
		if clay, slate, grass := middleOf(picture, 4, 8, tile), middleOf(picture, 10, 8, tile), middleOf(picture, 3, 8, tile); differsVisibly(clay, red) || !watery(slate) || !isGrass(grass) {
			t.Errorf("at %d pixels a tile, clay is %08x, slate %08x and the grass beside them %08x", tile, clay, slate, grass)
		}
	}

	plan := &protocol.Thumbnail{Width: 3, Height: 1, Covers: []protocol.Cover{protocol.FirstAddedCover, protocol.FirstAddedCover + 1, protocol.Cover(protocol.Grass)}}
	palette := PaletteOf(art, catalog, climate.Look{})
	minimap := SeasonalThumbnail(plan, climate.Look{}, &palette)
	if clay, slate := raster.At(minimap, 0, 0), raster.At(minimap, 1, 0); clay != red || differsVisibly(slate, blue) {
		t.Errorf("on the minimap, clay is %08x and slate %08x", clay, slate)
	}
	if palette[protocol.Grass] != 0 || palette[protocol.Water] != 0 {
		t.Error("the built-in grass or water passes for a mod's")
	}
	sheets["grass"] = sheetOf(red)
	art.Replace(sheets)
	palette = PaletteOf(art, catalog, climate.Look{})
	if grass := raster.At(SeasonalThumbnail(plan, climate.Look{}, &palette), 2, 0); grass != red {
		t.Errorf("grass that a mod has recoloured is %08x on the minimap", grass)
	}
}
