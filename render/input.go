package render

import (
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"hearthgrid/render/internal/panels"
	"hearthgrid/render/internal/scene"
	"hearthgrid/sim/protocol"
)

const (
	panSpeed     = 700                    // interface pixels a second
	longestFrame = 200 * time.Millisecond // a stall beyond this does not fling the camera
)

func pressed(keys ...ebiten.Key) bool { return slices.ContainsFunc(keys, inpututil.IsKeyJustPressed) }

func held(keys ...ebiten.Key) bool { return slices.ContainsFunc(keys, ebiten.IsKeyPressed) }

func (p *play) keys() {
	for i, speed := range panels.Speeds {
		if pressed(ebiten.KeyDigit1+ebiten.Key(i), ebiten.KeyNumpad1+ebiten.Key(i)) {
			p.SetSpeed(speed)
		}
	}
	switch tool := &p.hud.Tool; {
	case pressed(ebiten.KeyEscape) || inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight):
		p.dragFrom = nil
		p.hud.Cancel()
	case pressed(ebiten.KeySpace):
		p.SetSpeed(protocol.Paused)
	case pressed(ebiten.KeyR):
		tool.Facing = (tool.Facing + 1) % (protocol.East + 1)
	case pressed(ebiten.KeyX):
		*tool = panels.Tool{Do: protocol.Bulldoze, Facing: tool.Facing}
	case pressed(ebiten.KeyEnter, ebiten.KeyNumpadEnter):
		p.hud.AutoPlace()
	case pressed(ebiten.KeyZ) && held(ebiten.KeyControl, ebiten.KeyMeta):
		p.Send(protocol.Command{Do: protocol.Undo})
	case pressed(ebiten.KeyTab):
		p.hud.NextPage()
	case pressed(ebiten.KeyO):
		p.hud.NextOverlay()
	case pressed(ebiten.KeyH):
		p.scene.Camera.Visit(p.snapshot.Stats.Hub)
		p.followed = 0
	case pressed(ebiten.KeyComma):
		p.hud.Skip(-1)
	case pressed(ebiten.KeyPeriod):
		p.hud.Skip(1)
	case pressed(ebiten.KeyP):
		p.hud.TogglePlots()
	case pressed(ebiten.KeyF3):
		p.debugging.on = !p.debugging.on
	case pressed(ebiten.KeyF4):
		p.stepOnce()
	case pressed(ebiten.KeyF1):
		p.OpenMenu()
	}
}

func (p *play) moveCamera(elapsed time.Duration) {
	camera, cursor := &p.scene.Camera, image.Pt(ebiten.CursorPosition())
	step := min(elapsed, longestFrame).Seconds() * panSpeed * p.ui.Scale
	for _, way := range [...]struct {
		letter, arrow ebiten.Key
		x, y          float64
	}{
		{ebiten.KeyW, ebiten.KeyArrowUp, 0, -1}, {ebiten.KeyA, ebiten.KeyArrowLeft, -1, 0},
		{ebiten.KeyS, ebiten.KeyArrowDown, 0, 1}, {ebiten.KeyD, ebiten.KeyArrowRight, 1, 0},
	} {
		if held(way.letter, way.arrow) {
			camera.Pan(way.x*step, way.y*step)
			p.followed = 0
		}
	}
	if ebiten.IsMouseButtonPressed(ebiten.MouseButtonMiddle) && !inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonMiddle) {
		camera.Pan(float64(p.cursor.X-cursor.X), float64(p.cursor.Y-cursor.Y))
		p.followed = 0
	}
	p.cursor = cursor

	if _, turn := ebiten.Wheel(); !p.ui.Covered() {
		p.wheel += turn
	}
	if notches := int(p.wheel); notches != 0 {
		p.wheel -= float64(notches)
		camera.Zoom(notches, cursor)
	}
}

// point handles the mouse on the map: with a tool it orders, without one it selects.
func (p *play) point() {
	at := p.scene.Camera.ToMap(p.cursor)
	clicked := inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
	switch {
	case p.ui.Covered() && p.dragFrom == nil:
	case p.hud.Tool.Do != "":
		p.aim(at, clicked)
	default:
		p.inspect(at, clicked)
	}
}

func (p *play) aim(at scene.Position, clicked bool) {
	tool, tile := p.hud.Tool, at.Tile()
	order, drags, size := protocol.Command{Do: tool.Do, At: tile}, true, int32(1)
	if tool.Do == protocol.Place {
		kind := &p.session.Catalog().Kinds[tool.Kind]
		size = kind.Size
		half := float64(size-1) / 2
		order.Kind, order.At = kind.Name, scene.Position{X: at.X - half, Y: at.Y - half}.Tile()
		if drags = kind.Drags; kind.Shape == protocol.ShapeRoom {
			order.Facing = tool.Facing
		}
	}
	if clicked && drags {
		p.dragFrom = new(order.At)
	}
	if p.dragFrom != nil && *p.dragFrom != order.At {
		from := *p.dragFrom
		order.At, order.Drag, order.To = from, true, order.At
		if size > 1 { // whole footprints, in step with the first
			last := from.Add(protocol.Tile{X: (order.To.X - from.X) / size * size, Y: (order.To.Y - from.Y) / size * size})
			ends := protocol.Span(from, last)
			order.At, order.To = ends.Min, ends.Max.Add(protocol.Tile{X: size - 2, Y: size - 2})
		}
	}
	released := p.dragFrom != nil && !ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)
	if released && !clicked {
		order = p.aimed // as the player saw it; the cursor may have moved on since
	}
	p.aimed = order
	if order.End() != p.sent.End() || order.Kind != p.sent.Kind || order.Facing != p.sent.Facing || p.dragFrom != nil {
		p.view.Order, p.sent = order, protocol.Command{}
		p.hud.ExplainOrder(int(p.scene.Camera.Pixels(size) / 2 / p.ui.Scale))
	}
	if clicked && !drags || released {
		p.dragFrom = nil
		p.give(order)
	}
}

// give sends an order, unless it would demolish so much that it is better asked about.
func (p *play) give(order protocol.Command) {
	preview := &p.snapshot.Preview
	if order.Do == protocol.Bulldoze && (preview.Razed > 1 || order.Drag && preview.Order != order) {
		p.doubted = &order
		return
	}
	p.Send(order)
	if order.Do == protocol.Place && preview.Refusal == "" {
		p.sent = order
	}
}

// doubt asks about a demolition once its own preview has come, if that shows a need to.
func (p *play) doubt() panels.Choice {
	switch preview := &p.snapshot.Preview; {
	case preview.Order != *p.doubted:
		return ""
	case preview.Razed > 1:
		return panels.Confirm(p.ui, preview.Razed)
	default:
		return panels.Demolish
	}
}

func (p *play) inspect(at scene.Position, clicked bool) {
	var spot protocol.Spot
	building := scene.BuildingAt(p.snapshot, at.Tile())
	if building != nil {
		p.hovered = building.ID
	}
	pile := slices.IndexFunc(p.snapshot.Piles, func(pile protocol.Pile) bool { return pile.At == at.Tile() })
	switch person := p.scene.PersonAt(p.snapshot, at); {
	case person != nil:
		spot.Person = person.ID
		p.hud.ExplainPerson(person)
	case building != nil:
		spot.Building = building.ID
		p.hud.ExplainBuilding(building)
	case pile >= 0:
		p.hud.ExplainPile(&p.snapshot.Piles[pile])
	}
	if clicked {
		p.view.Person, p.view.Building = spot.Person, spot.Building
	}
}
