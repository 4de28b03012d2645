package render

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"hearthgrid/render/internal/keys"
	"hearthgrid/render/internal/panels"
	"hearthgrid/render/internal/scene"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// handleMouse handles the mouse on the map: with a tool it orders, without one it selects.
func (p *play) handleMouse() {
	at := p.scene.Camera.ToMap(p.cursor)
	clicked := inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) && !keys.GrabHeld()
	if p.hud.Tool != p.dragTool { // changing the tool cancels a drag
		p.dragTool, p.copying = p.hud.Tool, copyState{}
		p.endDrag()
	}
	switch p.ui.Follow(&p.drag) {
	case ui.Dropped:
		p.drop(at)
	case ui.Cancelled:
		p.endDrag()
	case ui.Idle, ui.Dragging:
	}
	switch {
	case p.hud.Tool.Do == panels.Copying:
		p.copyArea(at.Tile(), clicked)
	case p.ui.Covered() && p.dragFrom == nil:
	case p.hud.Tool.Do != "":
		p.useTool(at, clicked)
	default:
		p.inspect(at, clicked)
	}
}

func (p *play) beginDrag(from protocol.Tile) {
	p.dragFrom = &from
	p.ui.BeginDrag(&p.drag, ebiten.MouseButtonLeft)
}

// endDrag ends a drag on the map, with no order.
func (p *play) endDrag() { p.dragFrom, p.drag = nil, ui.Drag{} }

// drop ends a drag with what the player last saw of it. The cursor may have moved on since.
func (p *play) drop(cursor scene.Position) {
	p.endDrag()
	if p.hud.Tool.Do == panels.Copying {
		p.copying.chosen = p.copying.dragged
		return
	}
	p.submit(p.lastOrder)
	if p.placedOrder.Do == protocol.Stamp { // The ghost stays hidden until the cursor leaves where the drag ended.
		p.placedOrder = p.stampAt(cursor)
	}
}

func (p *play) useTool(at scene.Position, clicked bool) {
	tool, tile := p.hud.Tool, at.Tile()
	order, drags, size := protocol.Command{Do: tool.Do, At: tile}, true, protocol.Tile{X: 1, Y: 1}
	if tool.Do == protocol.Place {
		kind := &p.catalog.Kinds[tool.Kind]
		if kind.Turns() {
			order.Facing = tool.Facing
		}
		size, drags = kind.Footprint(protocol.Tile{}, order.Facing).Max, kind.Drags
		order.Kind, order.At = kind.Name, scene.Position{X: at.X - float64(size.X-1)/2, Y: at.Y - float64(size.Y-1)/2}.Tile()
		if kind.Zone != protocol.NoZone {
			order.At = besideRoad(kind.Footprint(order.At, order.Facing), tile, p.snapshot, p.catalog)
		}
	}
	if tool.Do == protocol.Stamp {
		order = p.stampAt(at)
	}
	if clicked && drags {
		p.beginDrag(order.At)
	}
	if p.dragFrom != nil && tool.Do == protocol.Stamp {
		order = p.draggedStamp(order, *p.dragFrom)
	} else if p.dragFrom != nil && *p.dragFrom != order.At {
		from := *p.dragFrom
		order.At, order.Drag, order.To = from, true, order.At
		if size.X*size.Y > 1 { // snap the drag to whole footprints, aligned with the first
			last := from.Add(protocol.Tile{X: (order.To.X - from.X) / size.X * size.X, Y: (order.To.Y - from.Y) / size.Y * size.Y})
			ends := protocol.Span(from, last)
			order.At, order.To = ends.Min, ends.Max.Add(protocol.Tile{X: size.X - 2, Y: size.Y - 2})
		}
	}
	p.lastOrder = order
	if placed := &p.placedOrder; order.End() != placed.End() || order.Kind != placed.Kind || order.Blueprint != placed.Blueprint || order.Facing != placed.Facing || p.dragFrom != nil {
		p.view.Order, p.placedOrder = order, protocol.Command{}
		p.hud.ExplainOrder(p.ghostReach(tile))
	}
	if clicked && !drags {
		p.submit(order)
	}
}

// ghostReach returns how far the ghost goes to the right of the cursor's tile, in interface pixels.
func (p *play) ghostReach(cursor protocol.Tile) int {
	tiles := int32(0)
	for _, piece := range p.snapshot.Preview.Pieces {
		tiles = max(tiles, piece.Area.Max.X-cursor.X)
	}
	if p.dragFrom != nil { // a drag's ghost may span the whole screen
		tiles = min(tiles, 2)
	}
	return int(p.scene.Camera.Pixels(tiles) / p.ui.Scale)
}

// submit gives the order of the tool in hand.
func (p *play) submit(order protocol.Command) {
	p.Send(order)
	if order.Do != protocol.Bulldoze && p.snapshot.Preview.Refusal == "" {
		p.placedOrder = order
	}
}

func (p *play) inspect(at scene.Position, clicked bool) {
	var spot protocol.Spot
	building, inFront := p.scene.BuildingSeenAt(p.snapshot, at)
	if building != nil {
		p.hovered = building.ID
	}
	pile := slices.IndexFunc(p.snapshot.Piles, func(pile protocol.Pile) bool { return pile.At == at.Tile() })
	switch person := p.scene.PersonAt(p.snapshot, at); {
	case person != nil && !inFront:
		spot.Person = person.ID
		p.hud.ExplainPerson(person)
	case building != nil:
		spot.Building = building.ID
		p.hud.ExplainBuilding(building)
	case pile >= 0:
		p.hud.ExplainPile(&p.snapshot.Piles[pile])
	default:
		p.hud.ExplainGround(at.Tile())
	}
	if clicked { // If the press becomes a drag of the map, the selection stays.
		p.awaitClick(func() { p.view.Person, p.view.Building = spot.Person, spot.Building })
	}
}
