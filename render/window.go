package render

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/keys"
	"hearthgrid/render/internal/panels"
	"hearthgrid/render/internal/scene"
	"hearthgrid/render/internal/sound"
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

	art         *sprites.Library
	ui          *ui.Context
	size        image.Point
	toasts      panels.Toasts
	modding     modding
	preferences preferences
	speaker     sound.Speaker
	showcase    showcase

	play    *play // nil at the main menu
	chores  chores
	saved   [LatestSlot + 1]bool // which slots hold a save, as last seen
	started bool
	unsaved *unsaved             // nil unless the player is being asked about it
	opening *wait                // nil unless a game is being made or loaded
	fault   string               // what to tell of a crash, until it is dismissed
	dialog  func() panels.Choice // lays out the one that is open, if any
	browser *panels.Browser      // nil unless it is open
	holding int                  // saves under way, for which the game stands still
	done    bool
}

// Layout asks for one pixel of ours to each of the screen's.
func (w *window) Layout(width, height int) (int, int) {
	scale := ebiten.Monitor().DeviceScaleFactor()
	w.size = image.Pt(int(math.Ceil(float64(width)*scale)), int(math.Ceil(float64(height)*scale)))
	return w.size.X, w.size.Y
}

func (w *window) scale() float64 {
	return ui.ScaleFor(w.size, float64(w.preferences.Scale)/100, ebiten.Monitor().DeviceScaleFactor())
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

	w.refreshArt()
	w.ui.Begin(w.size, w.scale())
	defer w.ui.End()
	if w.opening != nil && (w.play == nil || time.Since(w.opening.began) > headStart) {
		panels.Loading(w.ui, protocol.Permille(w.opening.done.Load()), time.Since(w.opening.began))
		return nil
	}
	if w.holding == 0 {
		w.takeDrop()
	}
	if w.layOut(); w.ui.Pressed() {
		w.speaker.Play(sound.Click)
	}
	w.heedSettings()
	return nil
}

// layOut puts the window's own dialogs over the main menu or the game, and the
// messages over those.
func (w *window) layOut() {
	if w.play != nil {
		w.fault = cmp.Or(w.play.session.Fault(), w.fault)
	}
	covered := w.unsaved != nil || w.fault != "" || w.dialog != nil || w.browser != nil || w.modding.open
	var chosen panels.Choice
	if w.play != nil {
		chosen = w.play.update(w.size, covered || w.holding > 0, w.saved[QuickSlot])
	} else if w.runShowcase(); !covered {
		chosen = panels.Title(w.ui, w.art, w.saved[LatestSlot])
	}
	switch bound := &w.preferences.Keys; {
	case w.fault != "":
		chosen = panels.Fault(w.ui, w.fault)
	case w.unsaved != nil:
		chosen = panels.Unsaved(w.ui, w.unsaved.err)
	case w.holding > 0 || w.opening != nil:
	case w.browser != nil:
		w.browse()
	case w.modding.open:
		w.modMenu()
	case w.dialog != nil:
		chosen = w.dialog()
	case bound.Pressed(keys.FullScreen):
		w.preferences.FullScreen = !w.preferences.FullScreen
	case w.play != nil && bound.Pressed(keys.QuickSave):
		chosen = panels.QuickSave
	case w.play != nil && bound.Pressed(keys.QuickLoad):
		chosen = panels.QuickLoad
	}
	if (w.fault != "" || w.unsaved != nil) && keys.Escaped() {
		chosen = panels.Resume
	}
	if notice, clicked := w.toasts.Update(w.ui); clicked && w.play != nil && !covered {
		w.play.heed(notice)
	}
	w.choose(chosen)
}

func (w *window) Draw(screen *ebiten.Image) { w.draw(screen) }

// draw reports whether it drew. If not, the screen keeps the last frame.
func (w *window) draw(screen *ebiten.Image) bool {
	switch {
	case w.play == nil:
		w.showcase.draw(screen)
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
		w.askForColony()
	case panels.Settings:
		w.openSettings()
	case panels.Controls:
		w.openControls()
	case panels.Back:
		w.dialog = nil
	case panels.Metropolis:
		w.open(opening{start: w.host.Metropolis})
	case panels.Saves:
		w.openBrowser()
	case panels.Mods:
		w.modding.open = true
	case panels.TakeOver:
		w.takeOver()
	case panels.Rewind:
		w.play.rewindFromEnding()
	case panels.QuickSave:
		w.quickSave()
	case panels.Demolish:
		w.play.Send(*w.play.doubted)
		w.play.resume()
	case panels.Resume, panels.LookAround, panels.Spare:
		w.unsaved, w.fault = nil, ""
		w.play.resume()
	case panels.MainMenu:
		w.leave(func() { w.close(); w.lookForSaves() })
	case panels.Quit, panels.SaveAndQuit:
		w.leave(func() { w.done = true })
	case panels.GoOnUnsaved:
		then := w.unsaved.then
		w.unsaved = nil
		then()
	default: // a dialog has seen to it
	}
}

// redraw follows a change to the art in w.art, by forgetting all that was drawn with the old.
func (w *window) redraw() {
	w.showcase.scene = nil
	if p := w.play; p != nil {
		camera := p.scene.Camera
		p.scene = scene.New(w.art, p.session.Catalog(), p.snapshot)
		p.scene.Camera = camera
	}
}

func (w *window) enter(session Session) {
	w.session = nil
	w.showcase.close()
	session.SetAutosave(w.preferences.autosave())
	w.play = w.newPlay(session)
}

// shut sees every save through. With no game in play there is none, and a game
// that is still being made is not waited for.
func (w *window) shut() {
	if w.play != nil {
		w.chores.wait()
	}
	w.close()
	w.showcase.close()
}

func (w *window) close() {
	if w.session != nil {
		w.session.Close()
	}
	if w.play != nil {
		w.play.session.Close()
	}
	w.session, w.play, w.toasts = nil, nil, panels.Toasts{}
	w.unsaved, w.fault, w.dialog, w.browser = nil, "", nil, nil
}
