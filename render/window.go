package render

import (
	"cmp"
	"image"
	"image/color"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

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
	mods        modState
	blueprints  blueprintState
	preferences preferences
	placement   placementState
	speaker     sound.Speaker
	migration   migrationState
	showcase    showcase
	photographs photographs
	titledAfter string // the town whose name is in the window's title

	play          *play // nil at the main menu
	tasks         taskQueue
	rescuer       rescuer
	saved         [LatestSlot + 1]bool // which slots hold a save, as last seen
	started       bool
	unsaved       *failedSave          // nil unless the player is being asked about it
	loading       *loadProgress        // nil unless a game is being made or loaded
	fault         string               // what to tell of a crash, until it is dismissed
	dialog        func() panels.Choice // lays out the open dialog; nil if there is none
	browser       *panels.Browser      // nil unless it is open
	blockingSaves int                  // the number of saves in progress that pause the game
	done          bool
}

func (w *window) scale() float64 {
	return ui.ScaleFor(w.size, float64(w.preferences.Scale)/100, systemScale())
}

func (w *window) Update() error {
	defer w.rescuer.rescueOnPanic()
	if !w.started {
		w.started = true
		w.lookForSaves()
	}
	w.tasks.poll()
	if w.done || time.Since(w.placement.looked) > placementInterval {
		w.placement.look(&w.preferences.Settings)
	}
	if w.failure != nil {
		return w.failure
	}
	if w.session != nil {
		w.enter(w.session)
	}
	select {
	case <-w.stop:
		w.stop = nil
		w.placement.look(&w.preferences.Settings)
		w.rescuer.protect(nil) // If this save fails, so would another.
		if w.play != nil {
			return cmp.Or(w.play.saveOnLeaving()(), ebiten.Termination)
		}
		return ebiten.Termination
	default:
	}
	if ebiten.IsWindowBeingClosed() {
		w.placement.look(&w.preferences.Settings)
		w.choose(panels.Quit)
	}
	if w.done {
		return ebiten.Termination
	}

	w.refreshArt()
	w.ui.Begin(w.size, w.scale())
	defer w.ui.End()
	if w.loading != nil && (w.play == nil || time.Since(w.loading.began) > startGrace) {
		panels.Loading(w.ui, protocol.Permille(w.loading.done.Load()), time.Since(w.loading.began))
		return nil
	}
	if w.blockingSaves == 0 {
		w.openDroppedFile()
	}
	w.layOutFrame()
	w.updateTitle()
	if w.ui.Pressed() {
		w.speaker.Play(sound.Click)
	}
	w.saveChangedSettings()
	return nil
}

func (w *window) Draw(screen *ebiten.Image) {
	defer w.rescuer.rescueOnPanic()
	w.draw(screen)
}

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
	w.photographView(screen)
	w.ui.Draw(screen)
	return true
}

// dropCachedPictures forgets everything that was drawn with the old art, after w.art has changed.
func (w *window) dropCachedPictures() {
	w.showcase.scene = nil
	if p := w.play; p != nil {
		camera := p.scene.Camera
		p.scene = scene.New(w.art, p.catalog, p.snapshot)
		p.scene.Camera = camera
		p.hud.DropCachedPictures()
	}
}

func (w *window) enter(session Session) {
	w.session = nil
	w.showcase.close()
	session.SetAutosave(w.preferences.autosave())
	w.play = w.newPlay(session)
	w.warnIfUnsavable()
}

// shutDown waits for any saves and closes the sessions. With no game in play there can be no save,
// so it does not wait for a game that is still being created.
func (w *window) shutDown() {
	if w.play != nil {
		w.tasks.drain()
	}
	w.close()
	w.showcase.close()
}

func (w *window) close() {
	w.rescuer.protect(nil)
	if w.session != nil {
		w.session.Close()
	}
	if w.play != nil {
		w.play.session.Close()
	}
	w.session, w.play, w.toasts = nil, nil, panels.Toasts{}
	w.unsaved, w.fault, w.dialog, w.browser = nil, "", nil, nil
	w.blueprints.dialog = nil
}
