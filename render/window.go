package render

import (
	"cmp"
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"hearthgrid/render/internal/panels"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/render/internal/ui"
)

var titleBackground = color.NRGBA{0x4e, 0x7e, 0x40, 0xff}

// window is the ebiten.Game: the main menu, or a game in play.
type window struct {
	host  Host
	stop  <-chan struct{}
	first Session // to play once the window is open

	art    *sprites.Library
	ui     *ui.Context
	size   image.Point
	toasts panels.Toasts

	play    *play // nil at the main menu
	chores  chores
	saved   [LatestSlot + 1]bool // which slots hold a save, as last seen
	started bool
	unsaved error // why the game could not be saved on leaving it
	opening bool  // a game is being made or loaded
	done    bool
}

// Layout asks for one pixel of ours to each of the screen's.
func (w *window) Layout(width, height int) (int, int) {
	scale := ebiten.Monitor().DeviceScaleFactor()
	w.size = image.Pt(int(math.Ceil(float64(width)*scale)), int(math.Ceil(float64(height)*scale)))
	return w.size.X, w.size.Y
}

func (w *window) Update() error {
	if !w.started {
		w.started = true
		w.lookForSaves()
		if w.first != nil {
			w.enter(w.first)
		}
	}
	w.chores.finish()
	select {
	case <-w.stop:
		if w.stop = nil; w.play != nil {
			return cmp.Or(w.play.keep()(), ebiten.Termination)
		}
		return ebiten.Termination
	default:
	}
	if ebiten.IsWindowBeingClosed() {
		w.choose(panels.Quit)
	}
	if w.done {
		return ebiten.Termination
	}

	w.ui.Begin(w.size)
	defer w.ui.End()
	if w.play == nil {
		w.choose(panels.Title(w.ui, w.art, w.saved[LatestSlot]))
		w.toasts.Update(w.ui)
		return nil
	}
	w.choose(w.play.update(w.size, w.unsaved, w.saved[QuickSlot]))
	if inpututil.IsKeyJustPressed(ebiten.KeyF5) {
		w.choose(panels.QuickSave)
	}
	if inpututil.IsKeyJustPressed(ebiten.KeyF9) {
		w.choose(panels.QuickLoad)
	}
	return nil
}

func (w *window) Draw(screen *ebiten.Image) {
	switch {
	case w.play == nil:
		screen.Fill(titleBackground)
	case w.play.scene.Ready(w.play.snapshot):
		w.play.draw(screen)
	default:
		return // the screen keeps the last frame
	}
	w.ui.Draw(screen)
}

func (w *window) choose(choice panels.Choice) {
	switch choice {
	case panels.Continue:
		w.open(func() (Session, error) { return w.host.Load(LatestSlot) })
	case panels.QuickLoad:
		w.open(func() (Session, error) { return w.host.Load(QuickSlot) })
	case panels.NewColony:
		w.open(w.host.New)
	case panels.QuickSave:
		w.quickSave()
	case panels.Demolish:
		w.play.Send(*w.play.doubted)
		w.play.resume()
	case panels.Resume, panels.LookAround, panels.Spare:
		w.unsaved = nil
		w.play.resume()
	case panels.MainMenu:
		w.leave(func() { w.close(); w.lookForSaves() })
	case panels.Quit, panels.SaveAndQuit:
		w.leave(func() { w.done = true })
	case panels.QuitUnsaved:
		w.done = true
	}
}

// open replaces the game in play with another, after saving it if it is a
// different colony. If either fails, play goes on.
func (w *window) open(start func() (Session, error)) {
	if w.opening {
		return
	}
	w.opening = true
	const loading = "Loading…"
	w.toasts.Say(loading)
	old, keep := w.play, func() error { return nil }
	if old != nil {
		keep = old.keep()
	}
	w.chores.add(func() func() {
		session, err := start()
		same := old != nil && session != nil && old.session.Catalog().Seed == session.Catalog().Seed
		if session != nil && !same {
			if unsaved := keep(); unsaved != nil {
				session.Close()
				session, err = nil, unsaved
			}
		}
		return func() {
			w.toasts.Withdraw(loading)
			if w.opening = false; session != nil {
				w.close()
				w.enter(session)
			}
			if same && old.snapshot.Terrain.Bounds() == w.play.snapshot.Terrain.Bounds() {
				w.play.scene.Camera = old.scene.Camera
			}
			if err != nil {
				w.toasts.Warn(err)
			}
		}
	})
}

func (w *window) enter(session Session) {
	w.first, w.unsaved = nil, nil
	w.play = newPlay(session, w.art, w.ui, &w.toasts)
}

func (w *window) quickSave() {
	if w.play.snapshot.Stats.GameOver {
		w.toasts.Say("A lost colony is not saved.")
		return
	}
	session := w.play.session
	w.chores.add(func() func() {
		err := session.Save(QuickSlot)
		return func() {
			if err != nil {
				w.toasts.Warn(err)
				return
			}
			w.saved[QuickSlot] = true
			w.toasts.Say("Saved. F9 comes back to this moment.")
		}
	})
}

// leave saves the game in play and then goes on, unless it could not be saved.
func (w *window) leave(then func()) {
	if w.play == nil {
		then()
		return
	}
	save := w.play.keep()
	w.chores.add(func() func() {
		err := save()
		return func() {
			if w.unsaved = err; err == nil {
				then()
			}
		}
	})
}

func (w *window) lookForSaves() {
	for slot := range w.saved {
		w.saved[slot] = w.host.Has(Slot(slot))
	}
}

func (w *window) close() {
	if w.first != nil {
		w.first.Close()
	}
	if w.play != nil {
		w.play.session.Close()
	}
	w.first, w.play, w.toasts = nil, nil, panels.Toasts{}
}
