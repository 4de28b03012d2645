package render

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"hearthgrid/render/internal/keys"
	"hearthgrid/render/internal/panels"
	"hearthgrid/sim/protocol"
)

// handleKeys acts on this frame's key presses, and returns any choice that the window has to carry
// out.
func (p *play) handleKeys() (chosen panels.Choice) {
	bound := &p.preferences.Keys
	for i, speed := range panels.Speeds {
		if bound.Pressed(keys.Speed1 + keys.Action(i)) {
			p.SetSpeed(speed)
		}
	}
	if slot, picked := keys.Picked(); picked {
		p.hud.Pick(slot)
	}
	for action, do := range keyHandlers {
		if do != nil && bound.Pressed(keys.Action(action)) {
			do(p)
		}
	}
	if keys.UndoPressed() {
		p.reverse(protocol.TakeBack)
	} else if keys.RedoPressed() {
		p.reverse(protocol.Redo)
	}
	if keys.Escaped() || inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight) {
		p.endDrag()
		p.menu = !p.hud.Cancel() && keys.Escaped()
	}
	switch {
	case bound.Pressed(keys.Controls):
		return panels.Controls
	case bound.Pressed(keys.Blueprints):
		return panels.Blueprints
	case bound.Pressed(keys.Paste):
		return panels.Paste
	default:
		return ""
	}
}

// keyHandlers gives the effect of each action in a game. Several may run in one slow frame.
var keyHandlers = [keys.ActionCount]func(*play){
	keys.Pause:       func(p *play) { p.SetSpeed(protocol.Paused) },
	keys.Rotate:      func(p *play) { p.hud.Tool.Facing = (p.hud.Tool.Facing + 1) % (protocol.East + 1) },
	keys.Demolish:    func(p *play) { p.hud.PickDemolish() },
	keys.Copy:        func(p *play) { p.hud.PickCopying() },
	keys.AutoPlace:   func(p *play) { p.hud.AutoPlace() },
	keys.NextPage:    func(p *play) { p.hud.NextPage() },
	keys.NextOverlay: func(p *play) { p.hud.NextOverlay() },
	keys.Plots:       func(p *play) { p.hud.TogglePlots() },
	keys.Outlook:     func(p *play) { p.hud.ToggleOutlook() },
	keys.News:        func(p *play) { p.hud.ToggleNews() },
	keys.Town:        func(p *play) { p.hud.ToggleTownSheet(keys.Town) },
	keys.Happiness:   func(p *play) { p.hud.ToggleTownSheet(keys.Happiness) },
	keys.Budget:      func(p *play) { p.hud.ToggleTownSheet(keys.Budget) },
	keys.Trade:       func(p *play) { p.hud.ToggleTownSheet(keys.Trade) },
	keys.Screens:     func(p *play) { p.hud.ToggleScreens() },
	keys.Forecast:    func(p *play) { p.hud.ToggleForecast() },
	keys.Minimap:     func(p *play) { p.preferences.Minimap = !p.preferences.Minimap },
	keys.Mayor:       func(p *play) { p.hud.ToggleMayor() },
	keys.Home:        func(p *play) { p.scene.Camera.Visit(p.snapshot.Stats.Hub); p.followed = 0 },
	keys.Follow:      (*play).ToggleFollowing,
	keys.Back:        func(p *play) { p.hud.Skip(-1) },
	keys.Forward:     func(p *play) { p.hud.Skip(1) },
	keys.Debug:       (*play).toggleDebugging,
	keys.Step:        (*play).stepOnce,
}
