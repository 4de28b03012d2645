package render

import (
	"fmt"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/panels"
	"hearthgrid/render/internal/settings"
)

// preferences is the player's settings. Anything may change them; the window
// notices at the end of the frame.
type preferences struct {
	settings.Settings
	applied settings.Settings
	path    string // "" if they are not kept
}

func (p *preferences) autosave() time.Duration { return time.Duration(p.Autosave) * time.Minute }

func (w *window) readSettings(path string) {
	p := &w.preferences
	p.Settings, p.path = settings.Defaults(), path
	if path == "" {
		return
	}
	var err error
	if p.Settings, err = settings.Read(path); err != nil {
		w.toasts.Warn(fmt.Errorf("using the default settings, as there is a mistake in %w", err))
	}
}

func (w *window) applySettings() {
	p := &w.preferences
	if p.FullScreen != p.applied.FullScreen { // Otherwise this could undo what the desktop has just done.
		ebiten.SetFullscreen(p.FullScreen)
	}
	p.applied = p.Settings
	w.speaker.SetVolume(float64(p.Volume) / 100)
	if w.play != nil {
		w.play.session.SetAutosave(p.autosave())
	}
}

func (w *window) saveChangedSettings() {
	p := &w.preferences
	if p.Settings == p.applied {
		return
	}
	w.applySettings()
	if p.path != "" {
		if err := settings.Write(p.path, p.Settings); err != nil {
			w.toasts.Warn(fmt.Errorf("the settings cannot be kept: %w", err))
		}
	}
}

func (w *window) openSettings() {
	w.dialog = func() panels.Choice { return panels.Preferences(w.ui, &w.preferences.Settings) }
}

// openControls opens the controls dialog. Closing that returns to the dialog it was opened from, if
// any.
func (w *window) openControls() {
	var keyboard panels.Keyboard
	behind := w.dialog
	w.dialog = func() panels.Choice {
		if keyboard.Update(w.ui, &w.preferences.Keys) == panels.Back {
			w.dialog = behind
		}
		return ""
	}
}
