package render

import "github.com/hajimehoshi/ebiten/v2"

// debugging is the state of the debug panels.
type debugging struct{ on bool }

// debugPanels is called once a frame, after the HUD is laid out and before the view is sent.
func (p *play) debugPanels() {}

// debugMarks draws over the map, under the interface.
func (p *play) debugMarks(*ebiten.Image) {}

// stepOnce pauses the game and advances it by one tick.
func (p *play) stepOnce() { p.session.Step() }
