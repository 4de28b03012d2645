package backdrop

import (
	"image"

	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// mostDetail is the largest multiple of the art's size at which a chunk is painted. It then takes 16 MiB.
const mostDetail = 4

// NearInDetail is Near for a screen on which a pixel of the art is so many wide. If a mod's art in the chunk has
// detail to show, the picture is a multiple of its usual size. It also returns the traits of all that art, as
// NearStamp does not follow animations.
func (p *Painter) NearInDetail(s *protocol.Snapshot, chunk protocol.Tile, magnification int) (*image.RGBA, sprites.Traits) {
	traits := p.art.Watch(func() { p.Near(s, chunk) })
	if multiple := traits.MultipleAt(magnification, mostDetail); multiple > 1 {
		p.begin(s, chunk, multiple*sprites.TileSize)
		p.paintUprights(s, chunk)
	}
	return &p.picture, traits
}
