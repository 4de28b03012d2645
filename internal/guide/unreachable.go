package guide

import "hearthgrid/sim/protocol"

// unreachableTip says how to reach what is cut off. It speaks of a bridge only if there is water to cross.
func (c colony) unreachableTip() string {
	const trouble = "Something is out of reach on foot; the warning on the left shows where. "
	for i := range c.Alerts {
		alert := &c.Alerts[i]
		for _, spot := range alert.Places[:min(int(alert.Count), len(alert.Places))] {
			if alert.Kind == protocol.AlertUnreachable && c.waterBetween(c.Stats.Hub, spot.At) {
				return trouble + "If water is in the way, drag a bridge from bank to bank. If buildings are, demolish one."
			}
		}
	}
	return trouble + "If it is boxed in, demolish it or a neighbour. If it is too far, build homes towards it."
}

// waterBetween reports whether the straight line between two tiles crosses water, as it must if water parts them.
func (c colony) waterBetween(from, to protocol.Tile) bool {
	dx, dy := to.X-from.X, to.Y-from.Y
	steps := max(dx, -dx) + max(dy, -dy)
	for i := range steps {
		at := from.Add(protocol.Tile{X: dx * i / steps, Y: dy * i / steps})
		if int(at.Y*c.Terrain.Width+at.X) < len(c.Terrain.Ground) && c.Terrain.At(at) == protocol.Water {
			return true
		}
	}
	return false
}
