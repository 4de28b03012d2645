package sprites

import (
	"image"
	"strconv"
	"strings"

	"hearthgrid/assets"
	"hearthgrid/render/internal/raster"
	"hearthgrid/sim/protocol"
)

// GroundName returns the name of the sprite of a ground that the rules add.
func GroundName(ground *protocol.GroundInfo) string { return "ground_" + ground.Name }

// plainGround returns a speckled tile in a ground's colour, or in the purple of a stand-in if it has none.
func plainGround(ground *protocol.GroundInfo) assets.Sheet {
	const purple, oneIn, speckle = 0x9a5cb4, 9, 0x18
	hex, err := strconv.ParseUint(strings.TrimPrefix(ground.Colour, "#"), 16, 24)
	if err != nil {
		hex = purple
	}
	plain := raster.RGB(uint32(hex))
	shades := [oneIn]raster.Colour{plain.Towards(raster.RGB(0), speckle), plain.Towards(raster.RGB(0xffffff), speckle), plain, plain, plain, plain, plain, plain, plain}
	picture := image.NewRGBA(image.Rect(0, 0, TileSize, TileSize))
	for pixel := range protocol.Square(protocol.Tile{}, TileSize).Tiles() {
		raster.Put(picture.Pix, int(pixel.Y*TileSize+pixel.X), shades[TileHash(pixel)%oneIn])
	}
	return assets.Sheet{Image: picture, Frames: []image.Rectangle{picture.Rect}}
}
