package render

import (
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/settings"
	"hearthgrid/sim/protocol"
)

const (
	// rounds is how often each zoom goes back and forth between the empty window
	// and the game, so that a change in the machine's load falls on both.
	rounds = 2
	// circleRadius is that of the camera's path, in interface pixels.
	circleRadius = 300
)

// trial is the ebiten.Game of TimeFrames: the window that is played in, with a
// script for a player.
type trial struct {
	window
	span   time.Duration // of a spell
	opened time.Time
	times  FrameTimes

	spell  int // the even ones are of the empty window
	begun  bool
	frames int // drawn in it so far

	// When its warm-up ended.
	began time.Time
	tick  protocol.Tick
}

func (t *trial) empty() bool { return t.spell%2 == 0 }

func (t *trial) Update() error {
	switch {
	case t.frames == WarmUpFrames:
		t.began, t.tick = time.Now(), t.play.snapshot.Tick
	case t.frames > WarmUpFrames && time.Since(t.began) >= t.span:
		t.endSpell()
	}
	camera := &t.play.scene.Camera
	if !t.begun {
		t.preferences.Settings = settings.Defaults()
		t.play.fit(t.size)
		if t.done = t.spell == 2*rounds*camera.Zooms(); t.done {
			return ebiten.Termination
		}
		t.beginSpell()
		t.begun = true
	}
	if t.empty() {
		return nil
	}
	y, x := math.Sincos(time.Since(t.opened).Seconds() * panSpeed / circleRadius)
	radius := circleRadius * max(t.ui.Scale, 1)
	camera.LookAt(t.times.Centre)
	camera.Pan(x*radius, y*radius)

	t.ui.Begin(t.size, t.scale())
	defer t.ui.End()
	t.takeSnapshot()
	t.play.update(t.size, false, false)
	t.toasts.Update(t.ui)
	return nil
}

func (t *trial) Draw(screen *ebiten.Image) {
	if t.empty() {
		screen.Fill(titleBackground)
		t.frames++
	} else if t.draw(screen) {
		t.frames++
	}
}

func (t *trial) beginSpell() {
	if !t.empty() {
		t.play.session.SetSpeed(protocol.Normal)
		return
	}
	t.play.session.SetSpeed(protocol.Paused)
	if t.spell%(2*rounds) == 0 {
		camera := &t.play.scene.Camera
		camera.Zoom(camera.Zooms(), image.Point{})
		camera.Zoom(-len(t.times.Zooms), image.Point{})
		t.times.Zooms = append(t.times.Zooms, ZoomTimes{Tile: camera.Pixels(1)})
	}
}

func (t *trial) endSpell() {
	s := t.play.snapshot
	zoom := &t.times.Zooms[len(t.times.Zooms)-1]
	side := &zoom.Game
	if t.empty() {
		side = &zoom.Empty
	}
	side.Count += t.frames - WarmUpFrames
	side.Took += time.Since(t.began)
	side.Ticks += s.Tick - t.tick
	t.times.Screen, t.times.People, zoom.Listed = t.size, s.Stats.People, max(len(s.People), len(s.Crowd))
	t.spell, t.frames, t.begun = t.spell+1, 0, false
}
