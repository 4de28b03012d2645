package bench

import (
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// editInterval is a tick short of a second, so that edits fall on every part of
// a town step in turn.
const editInterval = protocol.TicksPerSecond - 1

// editor is a scripted player who demolishes a tile of street, and a second later orders a wall or
// a road there. The town's own people build it.
type editor struct {
	streets []protocol.Tile // the tile before each shop
	turn    int
	applied int32
}

func newEditor(game *sim.Game) (e editor) {
	for _, b := range game.FullReport().Buildings {
		if b.Kind == "commercial" {
			e.streets = append(e.streets, protocol.Tile{X: b.X + 1, Y: b.Y + 3})
		}
	}
	return e
}

// editStride is a prime, so that successive edits land in different parts of the town.
const editStride = 7919

func (e *editor) edit(game *sim.Game) {
	if len(e.streets) == 0 {
		return
	}
	c := protocol.Command{Do: protocol.Bulldoze, At: e.streets[e.turn/2*editStride%len(e.streets)]}
	if e.turn%2 == 1 {
		c.Do, c.Kind = protocol.Place, [...]string{"wall", "road"}[e.turn/2%2]
	}
	e.turn++
	if game.Apply(c) == nil {
		e.applied++
	}
}
