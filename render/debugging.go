package render

import (
	"time"

	"hearthgrid/render/internal/debug"
	"hearthgrid/render/internal/scene"
	"hearthgrid/sim/protocol"
)

// debugState is the state of the debug panels.
type debugState struct {
	on      bool
	panels  debug.Panels
	sheet   debug.Sheet
	diagram scene.Diagram
}

// toggleDebugging opens or closes the debug panels. It also closes the plots, because there is not
// room for both.
func (p *play) toggleDebugging() {
	p.debugging.on = !p.debugging.on
	if p.hud.Plotting() {
		p.hud.TogglePlots()
	}
}

// updateDebugPanels is called once a frame, after the HUD is laid out and before the view is sent.
func (p *play) updateDebugPanels() {
	d := &p.debugging
	d.on = d.on && !p.hud.Plotting()
	if !d.on {
		d.panels.ResetFrames()
		p.view.Probe = protocol.Probe{}
		return
	}
	d.sheet.Show(p.ui, func() {
		if d.panels.Update(&d.sheet, p.snapshot) {
			p.stepOnce()
		}
	})
	p.view.Probe = d.panels.Probe()
}

// drawDebugMarks draws over the map, under the interface.
func (p *play) drawDebugMarks() {
	if d := &p.debugging; d.on && p.snapshot.Diagnosis != nil {
		d.panels.RecordFrame(time.Now())
		d.diagram.Draw(p.scene, p.snapshot.Diagnosis)
	}
}

// stepOnce pauses the game and advances it by one tick.
func (p *play) stepOnce() {
	if p.refuseIfLacking(Playing) {
		return
	}
	p.pause()
	p.session.Step()
}
