package render

import (
	"image"
	"path/filepath"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/settings"
	"hearthgrid/render/internal/ui"
)

// desktopMargin is what a first window leaves free of its monitor, in device-independent pixels. The engine
// does not tell where a taskbar or a dock is, but it puts a third of the spare height above the window, for the
// title bar, and two thirds below.
var desktopMargin = image.Pt(48, 132)

// placementInterval is the time between looks at the window, each of which waits for the main thread.
const placementInterval = 500 * time.Millisecond

// placementState follows what the player does to the window through the desktop, and not through the game.
type placementState struct {
	path       string             // "" if the placement is not kept
	kept, last settings.Placement // what the file has, and what was last seen
	fullScreen bool               // as last seen
	looked     time.Time
}

// firstSize returns the size of a window that has none to go back to.
func firstSize(monitor image.Point) image.Point {
	room := monitor.Sub(desktopMargin)
	return image.Pt(max(min(initialSize.X, room.X), ui.Smallest.X), max(min(initialSize.Y, room.Y), ui.Smallest.Y))
}

// stillFits reports whether a window can go back to where it was, given the sizes of today's monitors.
// The engine itself pulls in one that would hang over an edge.
func stillFits(p settings.Placement, monitors []image.Point) bool {
	return p.Monitor >= 0 && p.Monitor < len(monitors) &&
		p.Size().In(image.Rectangle{Min: ui.Smallest, Max: monitors[p.Monitor].Add(image.Pt(1, 1))})
}

// restore sizes and places the window before it opens. Its file lies beside the settings.
func (s *placementState) restore(settingsPath string) {
	if settingsPath != "" {
		s.path = filepath.Join(filepath.Dir(settingsPath), "window.toml")
		s.kept, _ = settings.ReadPlacement(s.path) // Without it, the window opens as it does for a new player.
	}
	monitors := ebiten.AppendMonitors(nil)
	var sizes []image.Point
	for _, monitor := range monitors {
		sizes = append(sizes, image.Pt(monitor.Size()))
	}
	if stillFits(s.kept, sizes) {
		s.last = s.kept
		ebiten.SetMonitor(monitors[s.last.Monitor])
		ebiten.SetWindowPosition(s.last.X, s.last.Y)
	} else {
		size := firstSize(image.Pt(ebiten.Monitor().Size()))
		s.last = settings.Placement{Width: size.X, Height: size.Y}
	}
	ebiten.SetWindowSize(s.last.Width, s.last.Height)
	if s.last.Maximised {
		ebiten.MaximizeWindow()
	}
}

// look notes where the window is. If the desktop has taken it into or out of full screen, as a Mac's green
// button does, the setting follows.
func (s *placementState) look(preferences *settings.Settings) {
	s.looked = time.Now()
	if fullScreen := ebiten.IsFullscreen(); fullScreen != s.fullScreen {
		s.fullScreen, preferences.FullScreen = fullScreen, fullScreen
	}
	if s.fullScreen || ebiten.IsWindowMinimized() {
		return
	}
	s.last.Monitor = max(slices.Index(ebiten.AppendMonitors(nil), ebiten.Monitor()), 0)
	s.last.Maximised = ebiten.IsWindowMaximized()
	if !s.last.Maximised {
		s.last.X, s.last.Y = ebiten.WindowPosition()
		s.last.Width, s.last.Height = ebiten.WindowSize()
	}
}

// keep writes the file, once the window has closed.
func (s *placementState) keep() {
	measured := !s.looked.IsZero() && s.last.Width > 0 // A browser's page has no window to measure.
	if s.path != "" && measured && s.last != s.kept {
		_ = settings.WritePlacement(s.path, s.last) // There is no window left to say so in, and little is lost.
	}
}
