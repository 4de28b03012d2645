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
	// circleRadius is the radius of the camera's path, in interface pixels.
	circleRadius = 300
)

// frameBenchmark is the ebiten.Game that TimeFrames runs: the ordinary window, driven by a script.
type frameBenchmark struct {
	window
	phaseLength time.Duration // how long each phase is timed
	opened      time.Time
	times       FrameTimes

	phase      int // even phases time the empty window, and odd ones the game
	phaseBegun bool
	frames     int // drawn in this phase so far

	// These record when the phase's warm-up ended.
	began time.Time
	tick  protocol.Tick
}

func (b *frameBenchmark) empty() bool { return b.phase%2 == 0 }

func (b *frameBenchmark) Update() error {
	switch {
	case b.frames == WarmUpFrames:
		b.began, b.tick = time.Now(), b.play.snapshot.Tick
	case b.frames > WarmUpFrames && time.Since(b.began) >= b.phaseLength:
		b.endPhase()
	}
	camera := &b.play.scene.Camera
	if !b.phaseBegun {
		b.preferences.Settings = settings.Defaults()
		b.preferences.Forecast = false // It would go on behind the empty window too, and flatter the ratio.
		b.play.fit(b.size)
		b.done = b.phase == 2*rounds*camera.Zooms()
		if b.done {
			return ebiten.Termination
		}
		b.beginPhase()
		b.phaseBegun = true
	}
	if b.empty() {
		return nil
	}
	y, x := math.Sincos(time.Since(b.opened).Seconds() * panSpeed / circleRadius)
	radius := circleRadius * max(b.ui.Scale, 1)
	camera.LookAt(b.times.Centre)
	camera.Pan(x*radius, y*radius)

	b.ui.Begin(b.size, b.scale())
	defer b.ui.End()
	b.takeSnapshot()
	b.play.skipCards() // It is play that is timed, and a card would dim the map and stop the game.
	b.play.update(b.size, false, false)
	b.layOutToasts(false)
	return nil
}

func (b *frameBenchmark) Draw(screen *ebiten.Image) {
	if b.empty() {
		screen.Fill(titleBackground)
		b.frames++
	} else if b.draw(screen) {
		b.frames++
	}
}

func (b *frameBenchmark) beginPhase() {
	if !b.empty() {
		b.play.session.SetSpeed(protocol.Normal)
		return
	}
	b.play.session.SetSpeed(protocol.Paused)
	if b.phase%(2*rounds) == 0 {
		camera := &b.play.scene.Camera
		camera.Zoom(camera.Zooms(), image.Point{})
		camera.Zoom(-len(b.times.Zooms), image.Point{})
		b.times.Zooms = append(b.times.Zooms, ZoomTimes{Tile: camera.Pixels(1)})
	}
}

func (b *frameBenchmark) endPhase() {
	s := b.play.snapshot
	zoom := &b.times.Zooms[len(b.times.Zooms)-1]
	total := &zoom.Game
	if b.empty() {
		total = &zoom.Empty
	}
	total.Count += b.frames - WarmUpFrames
	total.Took += time.Since(b.began)
	total.Ticks += s.Tick - b.tick
	b.times.Screen, b.times.People, zoom.Listed = b.size, s.Stats.People, max(len(s.People), len(s.Crowd))
	b.phase, b.frames, b.phaseBegun = b.phase+1, 0, false
}
