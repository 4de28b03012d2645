package render

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"hearthgrid/render/internal/keys"
	"hearthgrid/render/internal/ui"
)

const (
	panSpeed     = 700                    // interface pixels a second
	longestFrame = 200 * time.Millisecond // caps the time of a frame, so that a stall does not fling the camera
)

// How near to an edge of the window the cursor pans the map, in interface pixels. On a panel it has to be
// nearer than any button is.
const edgeReach, edgeReachOnPanel = 16, 3

var panWays = [...]image.Point{keys.PanUp: {0, -1}, keys.PanLeft: {-1, 0}, keys.PanDown: {0, 1}, keys.PanRight: {1, 0}}

// mapGrab is a drag that moves the map.
type mapGrab struct {
	drag   ui.Drag
	at     image.Point // The map is held by this point of the screen.
	moving bool        // The cursor has gone too far for the press to be a click.
}

// moveCamera pans and zooms by the keys, the window's edges, a drag and the wheel.
func (p *play) moveCamera(elapsed time.Duration) {
	p.cursor = image.Pt(ebiten.CursorPosition())
	var way image.Point
	for action, towards := range panWays {
		if !p.typing && p.preferences.Keys.Held(keys.Action(action)) {
			way = way.Add(towards)
		}
	}
	if grabbed := p.followGrab(); !grabbed && way == (image.Point{}) && p.preferences.EdgeScroll {
		way = p.edgeWay()
	}
	if way != (image.Point{}) {
		step := min(elapsed, longestFrame).Seconds() * panSpeed * p.ui.Scale
		p.pan(float64(way.X)*step, float64(way.Y)*step)
	}
	if levels := ui.ZoomTurn(); levels != 0 && !p.ui.Covered() {
		p.scene.Camera.Turn(levels, p.cursor)
	}
}

func (p *play) pan(dx, dy float64) {
	p.scene.Camera.Pan(dx, dy)
	p.followed = 0
}

// followGrab drags the map with the middle button, or with the left one when that gives no order. It reports
// whether the map is held.
func (p *play) followGrab() bool {
	grab := &p.grab
	phase := p.ui.Follow(&grab.drag)
	if phase == ui.Dragging || phase == ui.Dropped {
		moved := grab.at.Sub(p.cursor)
		grab.moving = grab.moving || !withinClick(p.ui.Cursor.Sub(p.ui.FromScreen(grab.at)))
		if grab.moving && moved != (image.Point{}) {
			p.pan(float64(moved.X), float64(moved.Y))
			grab.at = p.cursor
		}
	}
	switch {
	case phase == ui.Dragging:
		return true
	case p.ui.Covered():
	case inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonMiddle):
		*grab = mapGrab{at: p.cursor, moving: true}
		p.ui.BeginDrag(&grab.drag, ebiten.MouseButtonMiddle)
	case inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft) && (p.hud.Tool.Do == "" || keys.GrabHeld()):
		*grab = mapGrab{at: p.cursor}
		p.ui.BeginDrag(&grab.drag, ebiten.MouseButtonLeft)
	}
	return false
}

// edgeWay returns the way in which the cursor pushes the view. It does not while it drags something on a panel.
func (p *play) edgeWay() image.Point {
	switch {
	case !ebiten.IsFocused():
		return image.Point{}
	case !p.ui.Covered():
		return edgeAt(p.ui.Cursor, p.ui.Size, edgeReach)
	case p.ui.Held() && p.dragFrom == nil:
		return image.Point{}
	default:
		return edgeAt(p.ui.Cursor, p.ui.Size, edgeReachOnPanel)
	}
}

// edgeAt returns which edges of a window the cursor is near, as -1, 0 or 1 on each axis. Outside the window it is near none.
func edgeAt(cursor, window image.Point, reach int) image.Point {
	side := func(at, length int) int {
		switch {
		case at < reach:
			return -1
		case at >= length-reach:
			return 1
		default:
			return 0
		}
	}
	if cursor.X < 0 || cursor.Y < 0 || cursor.X > window.X || cursor.Y > window.Y {
		return image.Point{}
	}
	return image.Pt(side(cursor.X, window.X), side(cursor.Y, window.Y))
}
