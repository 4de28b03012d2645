package orders

import (
	"hearthgrid/sim/internal/footprint"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// roadway gives a line of tiles the width of its kind. Where a bridge crosses land, it lays the bridge's
// road instead, so that one drag goes from bank to bank.
func roadway(w *world.World, line []footprint.Plan) (plans []footprint.Plan, err error) {
	kind := line[0].Kind
	if plans = line; kind.Width > 1 {
		if plans, err = widen(w, line); err != nil {
			return nil, err
		}
	}
	if kind.Ground == protocol.Bridge && kind.RoadName != "" {
		for i, plan := range plans {
			if t := plan.Area.Min; w.OnMap(t) && w.Terrain.At(t) != protocol.Water {
				plans[i] = w.Plan(kind.Road, t, plan.Facing)
			}
		}
	}
	return plans, nil
}

// widen adds lanes to the south of a line that runs along x, and to the east of one that runs along y.
// A line of one tile counts as running along x.
func widen(w *world.World, line []footprint.Plan) (plans []footprint.Plan, err error) {
	width, laid := line[0].Kind.Width, map[protocol.Tile]bool{}
	for i, plan := range line {
		t, before, after := plan.Area.Min, line[max(i-1, 0)].Area.Min, line[min(i+1, len(line)-1)].Area.Min
		across := protocol.Square(t, width) // A corner is a whole square.
		if before.Y == after.Y {
			across.Max.X = t.X + 1
		} else if before.X == after.X {
			across.Max.Y = t.Y + 1
		}
		for lane := range across.Tiles() {
			if !laid[lane] {
				laid[lane] = true
				plans = append(plans, w.Plan(plan.ID, lane, plan.Facing))
			}
		}
	}
	return plans, checkPieceCount(int64(len(plans)))
}
