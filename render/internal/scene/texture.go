package scene

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// texture is a picture from main memory on the graphics card.
type texture struct{ *ebiten.Image }

// load replaces the picture, in the same graphics memory if the size is the same.
func (t *texture) load(picture *image.RGBA) *ebiten.Image {
	if size := picture.Rect.Size(); t.Image == nil || t.Bounds().Size() != size {
		t.free()
		t.Image = ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
	}
	t.WritePixels(picture.Pix)
	return t.Image
}

func (t *texture) free() {
	if t.Image != nil {
		t.Deallocate()
	}
}
