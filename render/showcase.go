package render

import (
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/scene"
	"hearthgrid/sim/protocol"
)

// showcase is the town that lives behind the main menu.
type showcase struct {
	requested bool
	session   Session // nil until it is made
	snapshot  *protocol.Snapshot
	scene     *scene.Scene
	began     time.Time
}

// The camera circles the town on an ellipse. The sizes are its radii in tiles.
const (
	orbitSeconds = 240
	orbitWidth   = 22
	orbitHeight  = 9
)

func (w *window) runShowcase() {
	s := &w.showcase
	if !s.requested {
		s.requested = true
		w.tasks.add(func() func() {
			session, err := w.host.Showcase()
			return func() {
				s.session, s.began = session, time.Now()
				if err != nil {
					w.toasts.Warn(err)
				}
			}
		})
	}
	if s.session == nil {
		return
	}
	s.snapshot = s.session.Snapshot()
	if s.scene == nil {
		s.scene = scene.New(w.art, s.session.Catalog(), s.snapshot)
	}
	camera, view := &s.scene.Camera, protocol.View{}
	camera.Resize(w.size, cameraScale(w.size))
	camera.LookAt(s.snapshot.Stats.Hub)
	y, x := math.Sincos(2 * math.Pi * time.Since(s.began).Seconds() / orbitSeconds)
	camera.Pan(x*camera.Pixels(orbitWidth)-camera.Pixels(orbitWidth), y*camera.Pixels(orbitHeight))
	camera.FillView(&view, image.Point{})
	s.session.Watch(view)
}

func (s *showcase) draw(screen *ebiten.Image) {
	if s.scene == nil || s.snapshot.View.Wide.Empty() {
		screen.Fill(titleBackground)
		return
	}
	s.scene.Draw(screen, s.snapshot, scene.Focus{})
}

func (s *showcase) close() {
	if s.session != nil {
		s.session.Close()
	}
	*s = showcase{}
}
