package colony

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/nav"
)

// Walking moves everyone one tick along their path. Reconcile keeps paths walkable.
func (c *Colony) Walking() {
	for _, row := range ecs.Query2(c.w.Positions, c.w.Routes) {
		switch position, path := row.A, &row.B.Path; {
		case position.Left > 0:
			position.Left--
		case path.Empty():
			position.Stride = 0
		default:
			position.Heading = path.Pop()
			position.Tile = position.Tile.Add(position.Heading.Offset())
			position.Stride = uint8((nav.Cost(c.w.Grid.Pace(position.Tile))*position.Heading.Cost() + nav.Straight/2) / nav.Straight)
			position.Left = position.Stride - 1
		}
	}
}
