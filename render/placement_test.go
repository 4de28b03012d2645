package render

import (
	"image"
	"testing"

	"hearthgrid/render/internal/settings"
)

func TestAFirstWindowIsClearOfTheTitleBarAndTheTaskbar(t *testing.T) {
	const titleBar, taskbar = 32, 48
	// The first is 1920×1080 at 150%.
	for _, monitor := range []image.Point{{1280, 720}, {1366, 768}, {1280, 800}, {1536, 864}, {1920, 1080}} {
		size := firstSize(monitor)
		top := (monitor.Y - size.Y) / 3
		if top < titleBar || top+size.Y > monitor.Y-taskbar || size.X >= monitor.X {
			t.Errorf("on a monitor of %v, the window is %v", monitor, size)
		}
	}
	for monitor, want := range map[image.Point]image.Point{{2560, 1440}: {1280, 720}, {1024, 600}: {976, 540}, {}: {960, 540}} {
		if size := firstSize(monitor); size != want {
			t.Errorf("on a monitor of %v, the window is %v, want %v", monitor, size, want)
		}
	}
}

func TestAWindowGoesBackOnlyToAMonitorThatHasRoomForIt(t *testing.T) {
	monitors := []image.Point{{1280, 720}, {2560, 1440}}
	for p, want := range map[settings.Placement]bool{
		{Width: 1280, Height: 720}:              true,
		{Monitor: 1, Width: 2000, Height: 1200}: true,
		{Width: 2000, Height: 700}:              false,
		{Monitor: 2, Width: 1000, Height: 600}:  false,
		{Monitor: -1, Width: 1000, Height: 600}: false,
		{Width: 1000, Height: -5}:               false,
		{}:                                      false,
	} {
		if stillFits(p, monitors) != want {
			t.Errorf("%+v fits: %t", p, !want)
		}
	}
}
