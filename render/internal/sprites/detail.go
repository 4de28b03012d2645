package sprites

import (
	"image"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/draw"

	"hearthgrid/assets"
)

// mostDetail is the largest multiple of the game's scale at which a frame is put on the graphics card.
const mostDetail = 8

// takeDetail gives a frame its part of a sheet's Detail.
func (m *miniatures) takeDetail(sheet assets.Sheet, frame image.Rectangle) {
	multiple := sheet.Detail.Bounds().Dx() / sheet.Image.Bounds().Dx()
	m.traits.multiple = multiple
	m.detail = sync.OnceValue(func() *image.RGBA {
		pixels := image.NewRGBA(image.Rectangle{Max: frame.Size().Mul(multiple)})
		draw.Draw(pixels, pixels.Rect, sheet.Detail, frame.Min.Mul(multiple), draw.Src)
		return pixels
	})
}

// enlargedBy returns the frame at a multiple of the game's scale, with all the detail that fits.
func (m *miniatures) enlargedBy(multiple int) *image.RGBA {
	if m.enlarged == nil {
		m.enlarged = map[int]*image.RGBA{}
	}
	if m.enlarged[multiple] == nil {
		finest := m.shrunk[0]
		if m.detail != nil {
			finest = m.detail()
		}
		m.enlarged[multiple] = resized(finest, m.shrunk[0].Rect.Size().Mul(multiple))
	}
	return m.enlarged[multiple]
}

// areaMean gives each pixel the mean of those that it covers.
var areaMean = &draw.Kernel{Support: 0.5, At: func(float64) float64 { return 1 }}

// resized returns a picture at another size. It stays sharp when it grows.
func resized(picture *image.RGBA, size image.Point) *image.RGBA {
	if size == picture.Rect.Size() {
		return picture
	}
	result, scaler := image.NewRGBA(image.Rectangle{Max: size}), draw.NearestNeighbor
	if size.X < picture.Rect.Dx() {
		scaler = areaMean
	}
	scaler.Scale(result, result.Rect, picture, picture.Rect, draw.Src, nil)
	return result
}

// HasDetail reports whether any sprite was drawn larger than the game's own art.
func (l *Library) HasDetail() bool { return l.hasDetail }

// Detailed returns the picture to draw for a frame when each of its pixels is so many on screen, and how many
// times as large as the frame that is. Any picture without detail is returned as it is.
func (l *Library) Detailed(frame *ebiten.Image, magnification int) (picture *ebiten.Image, multiple int) {
	if !l.hasDetail || l.miniatures[frame] == nil {
		return frame, 1
	}
	m := l.miniatures[frame]
	multiple = m.traits.MultipleAt(magnification, mostDetail)
	if multiple == 1 {
		return frame, 1
	}
	if m.detailed == nil {
		m.detailed = map[int]*ebiten.Image{}
	}
	if m.detailed[multiple] == nil {
		pixels := m.enlargedBy(multiple)
		m.detailed[multiple] = ebiten.NewImageFromImage(pixels)
		l.miniatures[m.detailed[multiple]] = &miniatures{shrunk: [5]*image.RGBA{pixels}} // It is never seen from afar.
	}
	return m.detailed[multiple], multiple
}

// Finest is like Detailed, for a picture that is filtered to any size and so need not divide it.
func (l *Library) Finest(frame *ebiten.Image, magnification int) (picture *ebiten.Image, multiple int) {
	if m := l.miniatures[frame]; m != nil {
		magnification = min(magnification, m.traits.multiple)
	}
	return l.Detailed(frame, magnification)
}
