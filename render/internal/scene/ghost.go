package scene

import (
	"image/color"
	"math"

	"hearthgrid/render/internal/raster"
	"hearthgrid/sim/protocol"
)

var (
	allowed = color.NRGBA{0xc8, 0xff, 0xe0, 0xff}
	refused = color.NRGBA{0xf0, 0x38, 0x30, 0xff}
)

// maxGhosts is the most pieces that are drawn one by one from a distance.
const maxGhosts = 256

// previewed reports whether the latest preview is of an order like this one. It
// may trail the cursor by a frame.
func (s *Scene) previewed(order protocol.Command) bool {
	answered := &s.snapshot.Preview.Order
	return order.Do != "" && answered.Do == order.Do && answered.Kind == order.Kind
}

func (s *Scene) ghostOnChart(order protocol.Command) bool {
	return s.Camera.distant() && s.previewed(order) && len(s.snapshot.Preview.Pieces) > maxGhosts
}

// chartGhost tints the chart where an order's pieces are. Roads are paler than
// lots, which shows the plan of a district.
func (s *Scene) chartGhost(order protocol.Command) {
	lot, road, wrong := raster.Of(faded(allowed, 0x70)), raster.Of(faded(allowed, 0xd0)), raster.Of(faded(refused, 0x90))
	for _, piece := range s.snapshot.Preview.Pieces {
		switch {
		case order.Do == protocol.Bulldoze || !piece.Allowed:
			s.chart.Tint(piece.Area, wrong)
		case s.catalog.Kinds[piece.Kind].Shape == protocol.ShapeTile:
			s.chart.Tint(piece.Area, road)
		default:
			s.chart.Tint(piece.Area, lot)
		}
	}
}

func (s *Scene) drawGhost(order protocol.Command) {
	preview := &s.snapshot.Preview
	if !s.previewed(order) {
		return
	}
	if order.Do == protocol.Bulldoze {
		swath := protocol.Span(order.At, order.End())
		s.frame(corner(swath.Min), corner(swath.Max), refused)
	}
	if s.ghostOnChart(order) {
		return
	}
	placing := order.Do != protocol.Bulldoze
	visible := s.Camera.Visible()
	for _, piece := range preview.Pieces {
		if piece.Area.Intersect(visible).Empty() {
			continue
		}
		from, to, tint := corner(piece.Area.Min), corner(piece.Area.Max), faded(refused, 0x70)
		if placing {
			kind, facing := &s.catalog.Kinds[piece.Kind], facingOf(piece)
			if !piece.HasDoor && piece.Area != kind.Footprint(piece.Area.Min, facing) {
				facing = protocol.West
			}
			s.drawPlan(piece.Area, piece.Door, facing, kind, 0.7)
			s.drawReach(piece.Area, &s.catalog.Kinds[piece.Kind])
		}
		if placing && len(preview.Pieces) == 1 { // The rings of a whole district would hide it.
			s.drawAppealReach(piece.Area, &s.catalog.Kinds[piece.Kind])
		}
		if placing && piece.Allowed {
			tint = faded(allowed, 0x30)
		}
		s.fill(from, to, tint)
		if len(preview.Pieces) == 1 {
			s.frame(from, to, faded(tint, 0xff))
		} else if to.X-from.X > 1 {
			s.outline(from, to, faded(tint, 0xff))
		}
		if piece.HasDoor {
			s.drawDoorArrow(piece.Door, facingOf(piece))
		}
	}
}

// facingOf returns the side that a piece's door is on. The rooms of a blueprint need not face as its order does.
func facingOf(piece protocol.Piece) protocol.Facing {
	switch {
	case !piece.HasDoor || piece.Door.Y == piece.Area.Max.Y-1:
		return protocol.South
	case piece.Door.Y == piece.Area.Min.Y:
		return protocol.North
	case piece.Door.X == piece.Area.Min.X:
		return protocol.West
	default:
		return protocol.East
	}
}

// drawDoorArrow frames a door, and points at it from its doorstep.
func (s *Scene) drawDoorArrow(door protocol.Tile, facing protocol.Facing) {
	out := headings[facing]
	s.outline(corner(door), corner(door).plus(1, 1), barFill)
	for row := range 5 {
		along, half := 0.5+float64(3+row)*pixel, float64(1+row)*pixel
		middle := corner(door).plus(0.5+out.X*along, 0.5+out.Y*along)
		dx, dy := max(math.Abs(out.Y)*half, pixel), max(math.Abs(out.X)*half, pixel)
		s.fill(middle.plus(-dx, -dy), middle.plus(dx, dy), barFill)
	}
}
