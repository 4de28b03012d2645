package wire

import (
	"slices"

	"hearthgrid/sim/protocol"
)

type caravans struct {
	Caravans []protocol.Caravan `json:"caravans"`
}

// caravan is protocol.Caravan as it is sent. Like a person, it has no Previous.
type caravan struct {
	X       float64         `json:"x"` // in tiles
	Y       float64         `json:"y"`
	Facing  protocol.Facing `json:"facing"`
	Walking bool            `json:"walking,omitzero"`
}

func writeCaravan(c protocol.Caravan) caravan {
	return caravan{float64(c.Position.X) / protocol.PointsPerTile, float64(c.Position.Y) / protocol.PointsPerTile, c.Facing, c.Walking}
}

func readCaravan(c caravan) (protocol.Caravan, error) {
	at, err := readPoint(c.X, c.Y)
	return protocol.Caravan{Previous: at, Position: at, Facing: c.Facing, Walking: c.Walking}, err
}

func caravansFit(all caravans, bounds protocol.Rect) bool {
	return !slices.ContainsFunc(all.Caravans, func(c protocol.Caravan) bool { return !pointFits(c.Position, bounds) })
}

// longestCaravanMove is how far a caravan is taken to have gone between two updates, at most.
const longestCaravanMove = 8 * protocol.PointsPerTile

// keepDrawnCaravans moves each caravan on from the nearest place at which one was drawn, as they have no IDs.
func keepDrawnCaravans(all []protocol.Caravan, drawn []protocol.Point) {
	for i := range all {
		c, nearest := &all[i], int32(longestCaravanMove)
		for _, at := range drawn {
			if distance := max(at.X-c.Position.X, c.Position.X-at.X, at.Y-c.Position.Y, c.Position.Y-at.Y); distance < nearest {
				c.Previous, nearest = at, distance
			}
		}
	}
}
