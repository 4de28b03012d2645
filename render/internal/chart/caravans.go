package chart

import (
	"image"

	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// drawCaravans never shrinks caravans below a quarter of their size, so that they can be watched across the map.
func (c *Chart) drawCaravans() {
	const pointsPerChunk = protocol.ChunkSize * protocol.PointsPerTile
	for i := range c.snapshot.Caravans {
		caravan := &c.snapshot.Caravans[i]
		// The middle of its picture is over the middle of its tile's northern edge.
		at := image.Pt(int(caravan.Position.X)+protocol.PointsPerTile/2, int(caravan.Position.Y))
		picture := c.art.Miniature(c.art.Caravan(caravan, c.snapshot.Tick), max(c.viewport.Scale.tile(), sprites.TileSize/4))
		c.putCentred(picture, at.Mul(int(c.viewport.Scale)).Div(pointsPerChunk))
	}
}
