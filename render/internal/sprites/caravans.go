package sprites

import (
	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/sim/protocol"
)

// Caravan returns a caravan as it stands, or in the stride that it takes at a tick.
func (l *Library) Caravan(c *protocol.Caravan, tick protocol.Tick) *ebiten.Image {
	const facings, strides = 4, 2
	row := 0
	if c.Walking {
		row = 1 + int(tick/strideFrame%strides)
	}
	return l.Scenery("caravan").Frame(row*facings + int(c.Facing))
}
