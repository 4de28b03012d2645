package world

import "hearthgrid/sim/protocol"

// Left returns how many ticks of a step are still to go, at the start of a tick.
func (p *Position) Left(now protocol.Tick) protocol.Tick {
	if p.Stride == 0 {
		return 0
	}
	return protocol.Tick(p.Ends - uint8(now))
}

// Point returns where to draw someone at the start of this tick or of the last.
func (p *Position) Point(at protocol.Tick) protocol.Point {
	point := protocol.Point{X: p.Tile.X * protocol.PointsPerTile, Y: p.Tile.Y * protocol.PointsPerTile}
	if p.Stride > 0 {
		behind := int32(p.Left(at)) * protocol.PointsPerTile / int32(p.Stride)
		point.X -= p.Heading.Offset().X * behind
		point.Y -= p.Heading.Offset().Y * behind
	}
	return point
}

func (w *World) storePosition(to *storedPosition, p *Position) {
	*to = storedPosition{p.Tile, p.Heading, p.Stride, uint8(p.Left(w.Tick))}
}

func (w *World) loadPosition(to *Position, p *storedPosition) {
	*to = Position{p.Tile, p.Heading, p.Stride, uint8(w.Tick) + p.Left}
}
