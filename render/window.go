package render

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"hearthgrid/render/internal/panels"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

var titleBackground = color.NRGBA{0x4e, 0x7e, 0x40, 0xff}

// window is the ebiten.Game: the main menu, or a game in play.
type window struct {
	host    Host
	stop    <-chan struct{}
	session Session // made by Options.Start, and not yet entered
	failure error   // of Options.Start

	art    *sprites.Library
	ui     *ui.Context
	size   image.Point
	toasts panels.Toasts

	play    *play // nil at the main menu
	chores  chores
	saved   [LatestSlot + 1]bool // which slots hold a save, as last seen
	started bool
	unsaved error    // why the game could not be saved on leaving it
	opening *opening // nil unless a game is being made or loaded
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
	}
	if w.chores.finish(); w.failure != nil {
		return w.failure
	}
	if w.session != nil {
		w.enter(w.session)
	}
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
	if w.opening != nil && (w.play == nil || time.Since(w.opening.began) > headStart) {
		panels.Loading(w.ui, protocol.Permille(w.opening.done.Load()), time.Since(w.opening.began))
		return nil
	}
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

func (w *window) Draw(screen *ebiten.Image) { w.draw(screen) }

// draw reports whether it drew. If not, the screen keeps the last frame.
func (w *window) draw(screen *ebiten.Image) bool {
	switch {
	case w.play == nil:
		screen.Fill(titleBackground)
	case w.play.scene.Ready(w.play.snapshot):
		w.play.draw(screen)
	default:
		return false
	}
	w.ui.Draw(screen)
	return true
}

func (w *window) choose(choice panels.Choice) {
	switch choice {
	case panels.Continue:
		w.load(LatestSlot)
	case panels.QuickLoad:
		w.load(QuickSlot)
	case panels.NewColony:
		w.open(w.host.New)
	case panels.Metropolis:
		w.open(w.host.Metropolis)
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

func (w *window) enter(session Session) {
	w.session, w.unsaved = nil, nil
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

// shut sees every save through. With no game in play there is none, and a game
// that is still being made is not waited for.
func (w *window) shut() {
	if w.play != nil {
		w.chores.wait()
	}
	w.close()
}

func (w *window) close() {
	if w.session != nil {
		w.session.Close()
	}
	if w.play != nil {
		w.play.session.Close()
	}
	w.session, w.play, w.toasts = nil, nil, panels.Toasts{}
}
