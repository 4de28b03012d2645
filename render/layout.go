package render

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/ui"
)

// LayoutF asks for the screen's native resolution.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	w.size = roomyEnough(nativeSize(width, height, ebiten.Monitor().DeviceScaleFactor()))
	return float64(w.size.X), float64(w.size.Y)
}

// Layout completes ebiten.Game. The engine calls LayoutF in its place.
func (w *window) Layout(int, int) (int, int) { return w.size.X, w.size.Y }

// nativeSize turns device-independent pixels back into the screen's own. The engine got them by dividing
// by the scale, so only rounding to the nearest gives the same whole number again.
func nativeSize(width, height, scale float64) image.Point {
	return image.Pt(max(int(math.Round(width*scale)), 1), max(int(math.Round(height*scale)), 1))
}

// roomyEnough enlarges a size that is too small for the interface, as a browser's page may be. The engine
// then shrinks each frame to fit. The shape is kept, unless it is so thin that the frame would be huge.
func roomyEnough(size image.Point) image.Point {
	const longestSide = 4096
	factor := max(float64(ui.Smallest.X)/float64(size.X), float64(ui.Smallest.Y)/float64(size.Y))
	if factor <= 1 {
		return size
	}
	enlarged := nativeSize(float64(size.X), float64(size.Y), factor)
	return image.Pt(min(enlarged.X, longestSide), min(enlarged.Y, longestSide))
}
