package render

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"hearthgrid/render/internal/keys"
	"hearthgrid/render/internal/panels"
	"hearthgrid/sim/protocol"
)

const (
	panSpeed     = 700                    // interface pixels a second
	longestFrame = 200 * time.Millisecond // a stall beyond this does not fling the camera
)

// keys returns what a key asks of the window.
func (p *play) keys() (chosen panels.Choice) {
	bound := &p.preferences.Keys
	for i, speed := range panels.Speeds {
		if bound.Pressed(keys.Speed1 + keys.Action(i)) {
			p.SetSpeed(speed)
		}
	}
	switch slot, picked := keys.Picked(); {
	case picked:
		p.hud.Pick(slot)
	case keys.Escaped() || inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight):
		p.dragFrom, p.menu = nil, !p.hud.Cancel() && keys.Escaped()
	case keys.Undone():
		p.Send(protocol.Command{Do: protocol.Undo})
	case bound.Pressed(keys.Pause):
		p.SetSpeed(protocol.Paused)
	case bound.Pressed(keys.Rotate):
		p.hud.Tool.Facing = (p.hud.Tool.Facing + 1) % (protocol.East + 1)
	case bound.Pressed(keys.Demolish):
		p.hud.PickDemolish()
	case bound.Pressed(keys.AutoPlace):
		p.hud.AutoPlace()
	case bound.Pressed(keys.NextPage):
		p.hud.NextPage()
	case bound.Pressed(keys.NextOverlay):
		p.hud.NextOverlay()
	case bound.Pressed(keys.Plots):
		p.hud.TogglePlots()
	case bound.Pressed(keys.Minimap):
		p.preferences.Minimap = !p.preferences.Minimap
	case bound.Pressed(keys.Home):
		p.scene.Camera.Visit(p.snapshot.Stats.Hub)
		p.followed = 0
	case bound.Pressed(keys.Follow):
		p.ToggleFollowing()
	case bound.Pressed(keys.Back):
		p.hud.Skip(-1)
	case bound.Pressed(keys.Forward):
		p.hud.Skip(1)
	case bound.Pressed(keys.Debug):
		p.debugging.on = !p.debugging.on
	case bound.Pressed(keys.Step):
		p.stepOnce()
	case bound.Pressed(keys.Controls):
		return panels.Controls
	}
	return ""
}

func (p *play) moveCamera(elapsed time.Duration) {
	camera, cursor := &p.scene.Camera, image.Pt(ebiten.CursorPosition())
	step := min(elapsed, longestFrame).Seconds() * panSpeed * p.ui.Scale
	for action, way := range [...]struct{ x, y float64 }{keys.PanUp: {0, -1}, keys.PanLeft: {-1, 0}, keys.PanDown: {0, 1}, keys.PanRight: {1, 0}} {
		if p.preferences.Keys.Held(keys.Action(action)) {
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
