package render

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// LayoutF asks for the screen's native resolution.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	w.size = nativeSize(width, height, ebiten.Monitor().DeviceScaleFactor())
	return float64(w.size.X), float64(w.size.Y)
}

// Layout completes ebiten.Game. The engine calls LayoutF in its place.
func (w *window) Layout(int, int) (int, int) { return w.size.X, w.size.Y }

// nativeSize turns device-independent pixels back into the screen's own. The engine got them by dividing
// by the scale, so only rounding to the nearest gives the same whole number again.
func nativeSize(width, height, scale float64) image.Point {
	return image.Pt(max(int(math.Round(width*scale)), 1), max(int(math.Round(height*scale)), 1))
}
