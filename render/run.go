package render

import (
	"errors"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/sprites"
	"hearthgrid/render/internal/ui"
)

// ErrNoDisplay is what Run returns where no window can be opened.
var ErrNoDisplay = errors.New("there is no display to open a window on")

// Options says what the window shows.
type Options struct {
	Host    Host
	Session Session         // the game to open in, or nil for the main menu
	Stop    <-chan struct{} // closing it saves the game and closes the window
}

var firstSize = image.Pt(1280, 720)

// Run opens the window and returns once it is closed, having closed the session
// in play. It has to be called on the main goroutine.
func Run(options Options) error {
	w := &window{host: options.Host, stop: options.Stop, first: options.Session}
	defer w.close()
	defer w.chores.wait()
	if ebiten.Monitor() == nil {
		return ErrNoDisplay
	}
	var err error
	if w.art, err = sprites.Load(); err != nil {
		return err
	}
	w.ui = ui.New(w.art.Pixel)

	ebiten.SetWindowTitle("Hearthgrid")
	ebiten.SetWindowSize(firstSize.X, firstSize.Y)
	ebiten.SetWindowSizeLimits(ui.Smallest.X, ui.Smallest.Y, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false)
	// One Update for each Draw, so that both see the same snapshot.
	ebiten.SetTPS(ebiten.SyncWithFPS)
	return ebiten.RunGame(w)
}
