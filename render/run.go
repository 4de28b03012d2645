package render

import (
	"cmp"
	"errors"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/library"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/render/internal/ui"
)

// ErrNoDisplay is what Run and TimeFrames return where no window can be opened.
var ErrNoDisplay = errors.New("there is no display to open a window on")

// Options says what the window shows.
type Options struct {
	Host     Host            // nil in a browser, where the window offers no game but that of Start
	Mods     Mods            // nil for none
	Settings string          // the path of the player's settings; "" to keep none
	Library  string          // the folder of the player's blueprints; "" to keep none
	Pictures string          // the folder for the pictures that the player saves; "" to keep none
	Start    Start           // makes the game to open in; nil for the main menu
	Stop     <-chan struct{} // closing it saves the game and closes the window
}

var initialSize = image.Pt(1280, 720)

// startGrace is how long to wait for Start before opening the window, so that no window flashes up
// for a mistyped file name.
const startGrace = 100 * time.Millisecond

// Run opens the window and returns once it is closed, having closed the session in play. If Start
// fails, Run returns that error, whether or not there is a display. If the window fails, the game in
// play is saved first. Run must be called on the main goroutine.
func Run(options Options) error {
	w := &window{host: options.Host, stop: options.Stop, mods: modState{source: options.Mods}}
	w.tasks.rescuer = &w.rescuer
	w.blueprints.folder = library.Folder(options.Library)
	w.photographs.folder = options.Pictures
	defer w.shutDown()
	w.readSettings(options.Settings)
	if options.Start != nil {
		w.openFirstGame(options.Start)
	}
	if ebiten.Monitor() == nil {
		w.tasks.drain()
		return cmp.Or(w.failure, ErrNoDisplay)
	}
	w.tasks.pollWithin(startGrace)
	if w.failure != nil {
		return w.failure
	}
	var err error
	if w.art, w.ui, err = prepare(); err != nil {
		return err
	}
	ebiten.SetWindowSizeLimits(ui.Smallest.X, ui.Smallest.Y, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	w.placement.restore(options.Settings)
	defer w.placement.keep()
	w.applySettings()
	beforeDisplayFails(w.rescuer.rescue)
	engine := &ebiten.RunGameOptions{
		// This applies only in a browser, whose page measures everything in the screen's own pixels.
		DisableHiDPI: true,
		// A Linux desktop finds the window's entry, and so its icon, by these names.
		X11ClassName: "Hearthgrid", X11InstanceName: "hearthgrid",
	}
	return w.rescuer.guard(func() error { return ebiten.RunGameWithOptions(w, engine) })
}

// prepare loads the art, and sets up what playing and timing have in common.
func prepare() (*sprites.Library, *ui.Context, error) {
	art, err := sprites.Load()
	if err != nil {
		return nil, nil, err
	}
	setTitle(gameTitle)
	setIcon(art.Miniature(art.Icon("app_icon"), sprites.TileSize))
	ebiten.SetWindowSize(initialSize.X, initialSize.Y)
	ebiten.SetScreenClearedEveryFrame(false)
	// One Update for each Draw, so that both see the same snapshot.
	ebiten.SetTPS(ebiten.SyncWithFPS)
	return art, ui.New(art.Pixel), nil
}
