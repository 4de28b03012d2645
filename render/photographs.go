package render

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/keys"
	"hearthgrid/sim/protocol"
)

// snapshotSource is a Session whose whole town can be drawn at leisure.
type snapshotSource interface {
	// Snapshots returns a function that answers each view with a complete snapshot of the present, as Picture takes it.
	// Both may be slow, and may be called from any goroutine.
	Snapshots() (look func(protocol.View) *protocol.Snapshot, err error)
}

// townPictureSide is the most pixels that a side of a picture of the whole town has.
const townPictureSide = 6144

// pictureTimeLayout is how a picture's name gives the moment at which it was saved.
const pictureTimeLayout = "2006-01-02-150405"

// photographs is the state of the key that saves pictures.
type photographs struct {
	folder     string
	viewWanted bool // The next frame that is drawn is to be saved.
}

func (p *play) interfaceHidden() bool { return !p.hiddenAt.IsZero() }

// handlePhotographKeys is called in a game, while no dialog is open.
func (w *window) handlePhotographKeys() {
	switch bound := &w.preferences.Keys; {
	case bound.Pressed(keys.HideInterface) && !w.play.interfaceHidden():
		w.play.hiddenAt = time.Now()
	case bound.Pressed(keys.HideInterface):
		w.play.hiddenAt = time.Time{}
	case bound.Pressed(keys.Picture) && ebiten.IsKeyPressed(ebiten.KeyShift):
		w.photographTown()
	case bound.Pressed(keys.Picture):
		w.photographs.viewWanted = true
	}
}

// hideInterface drops the tips and toasts too, if the interface is hidden. For a moment it says how to bring that back.
func (w *window) hideInterface() {
	const hintLasts = 3 * time.Second
	if w.play == nil || !w.play.interfaceHidden() {
		return
	}
	w.ui.Clear()
	if time.Since(w.play.hiddenAt) < hintLasts {
		bound := &w.preferences.Keys
		w.ui.Hint(fmt.Sprintf("%s brings the interface back. %s saves a picture.", bound.Label(keys.HideInterface), bound.Label(keys.Picture)))
	}
}

// photographView is called when the map has been drawn, and the interface has not.
func (w *window) photographView(screen *ebiten.Image) {
	if !w.photographs.viewWanted || w.play == nil {
		return
	}
	w.photographs.viewWanted = false
	view := image.NewRGBA(screen.Bounds())
	screen.ReadPixels(view.Pix)
	for alpha := 3; alpha < len(view.Pix); alpha += 4 { // A window ignores it, but a picture would not.
		view.Pix[alpha] = 0xff
	}
	w.keepPicture(func() (*image.RGBA, error) { return view, nil })
}

func (w *window) photographTown() {
	source, able := w.play.session.(snapshotSource)
	if !able {
		w.toasts.Warn(errors.New("only a game on this computer can be drawn whole. Zoom out, and save the view"))
		return
	}
	w.toasts.Say("Drawing the whole town…")
	catalog, options := w.play.catalog, PictureOptions{Sheets: w.mods.sheets}
	w.keepPicture(func() (*image.RGBA, error) {
		look, err := source.Snapshots()
		if err != nil {
			return nil, err
		}
		options.Area = BuiltUp(look)
		options.Scale = largestScale(options.Area, maxDefaultScale, func(size image.Point) bool { return max(size.X, size.Y) <= townPictureSide })
		picture, _, err := Picture(catalog, look, options)
		return picture, err
	})
}

// keepPicture makes a picture and writes it off the draw loop, and then says where it is.
func (w *window) keepPicture(draw func() (*image.RGBA, error)) {
	folder := w.photographs.folder
	w.tasks.add(func() func() {
		var path string
		var encoded bytes.Buffer
		picture, err := draw()
		if err == nil {
			err = png.Encode(&encoded, picture)
		}
		if err == nil {
			path, err = writePicture(folder, encoded.Bytes(), time.Now())
		}
		return func() {
			if err != nil {
				if w.play != nil {
					w.play.hiddenAt = time.Time{}
				}
				w.toasts.Warn(fmt.Errorf("cannot save the picture: %w", err))
			} else {
				w.toasts.Say("Saved the picture as " + path)
			}
		}
	})
}
