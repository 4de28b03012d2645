package scene

import (
	_ "embed"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/sprites"
)

//go:embed lamplit.kage
var lamplitSource []byte

// lamplit does on the graphics card what raster.Darken does. Shading each
// picture as it is drawn spares the night a second pass over the screen.
var lamplit = sync.OnceValue(func() *ebiten.Shader {
	shader, err := ebiten.NewShader(lamplitSource)
	if err != nil {
		panic("lamplit.kage: " + err.Error())
	}
	return shader
})

// putChunk draws an opaque picture that may have lamplight in it.
func (s *Scene) putChunk(picture *ebiten.Image, at Position) {
	op := ebiten.DrawRectShaderOptions{ColorScale: s.lighting(), Blend: ebiten.BlendCopy}
	scale := s.Camera.tile() / sprites.TileSize
	op.GeoM.Scale(scale, scale)
	op.GeoM.Translate(s.Camera.toScreen(at))
	op.Images[0] = picture
	s.screen.DrawRectShader(picture.Bounds().Dx(), picture.Bounds().Dy(), lamplit(), &op)
}
