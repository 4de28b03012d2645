package panels

import (
	"math"
	"time"

	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// Loading covers the screen while a game is made. Until something is known to be
// done, a block swings along the bar instead of filling it.
func Loading(c *ui.Context, done protocol.Permille, waited time.Duration) {
	column := dialog(c, 336, 110)
	defer column.End()
	column.Row(4)
	column.Heading("Hearthgrid", 2)
	note, bar := "Loading…", column.Row(24).Inset(4)
	c.Bar(bar, fraction(done), ui.Gold)
	if done > 0 {
		note = "Building the town: " + percent(done)
	} else {
		block := bar.Inset(1)
		room := block.Dx() * 4 / 5
		left := int(float64(room) * (1 - math.Cos(3*waited.Seconds())) / 2)
		block.Min.X, block.Max.X = block.Min.X+left, block.Max.X-room+left
		c.Fill(block, ui.Gold)
	}
	c.Centred(column.Row(22), faint(note))
}
