package sprites

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/climate"
	"hearthgrid/render/internal/raster"
)

const (
	// MaxShadow is how many tiles a shadow reaches beyond its building at most.
	MaxShadow = 2
	// Nothing lower than lowestCaster pixels has a shadow, which leaves out fences and barrels.
	lowestCaster = 14
	// deepestCaster is how far back from its foot a building is taken to reach, in pixels.
	deepestCaster = 30

	shadowColour raster.Colour = 0x50180a0c
)

type shadowKey struct {
	frame *ebiten.Image
	tile  int
}

// Shadow returns the shadow that a building's frame casts to the lower right, for tiles of so many pixels.
// Its top-left corner is the frame's. A nil frame has none.
func (l *Library) Shadow(frame *ebiten.Image, tile int) *image.RGBA {
	key := shadowKey{frame, tile}
	if frame == nil || l.shadows[key] != nil {
		return l.shadows[key]
	}
	if tile > TileSize {
		shadow := l.Shadow(frame, TileSize)
		l.shadows[key] = resized(shadow, shadow.Rect.Size().Mul(tile/TileSize))
	} else {
		l.shadows[key] = castShadow(l.Miniature(frame, TileSize), TileSize/tile)
	}
	return l.shadows[key]
}

// castShadow slides the ground under each column of a frame to the lower right, the further the taller the
// column is. The result is smaller by a factor.
func castShadow(frame *image.RGBA, smaller int) *image.RGBA {
	const longest = MaxShadow * TileSize
	shadow := image.NewRGBA(image.Rectangle{Max: frame.Rect.Size().Add(image.Pt(longest, longest/2)).Div(smaller)})
	for x, column := range climate.Columns(frame) {
		height := column.Foot - column.Top
		if height < lowestCaster {
			continue
		}
		back := column.Foot - min(height*2/3, deepestCaster)
		for step := range min(height/5+2, longest) {
			left := (x + step) / smaller
			raster.Fill(shadow, image.Rect(left, (back+step/2)/smaller, left+1, (column.Foot+step/2)/smaller), shadowColour)
		}
	}
	return shadow
}
