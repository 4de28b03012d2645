package scene

import (
	_ "embed"
	"image"
	"image/color"
	"math"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/raster"
)

// gpuCanvas is the canvas of the window.
type gpuCanvas struct {
	screen *ebiten.Image // of the frame being drawn
	white  *ebiten.Image // one pixel

	chunks       []texture // by slot
	cells, chart texture

	vertices []ebiten.Vertex
	indices  []uint32
}

func (g *gpuCanvas) clear(colour raster.Colour) { g.screen.Fill(colour) }

func (g *gpuCanvas) fill(area image.Rectangle, colour color.NRGBA) {
	var op ebiten.DrawImageOptions
	op.GeoM.Scale(float64(area.Dx()), float64(area.Dy()))
	op.GeoM.Translate(float64(area.Min.X), float64(area.Min.Y))
	op.ColorScale.ScaleWithColor(colour)
	g.screen.DrawImage(g.white, &op)
}

func (g *gpuCanvas) drawSprite(frame *ebiten.Image, firstRow int, to placement, shade raster.Shade, opacity float32) {
	if firstRow > 0 {
		part := frame.Bounds()
		part.Min.Y += firstRow
		frame = frame.SubImage(part).(*ebiten.Image)
	}
	op := ebiten.DrawImageOptions{GeoM: to.geoM(), ColorScale: lighting(shade)}
	op.ColorScale.ScaleAlpha(opacity)
	if to.scale < 1 {
		op.Filter = ebiten.FilterLinear
	}
	g.screen.DrawImage(frame, &op)
}

func (g *gpuCanvas) drawParts(frame *ebiten.Image, parts []image.Rectangle, to placement, shade raster.Shade, opacity float32) {
	light, origin := lighting(shade), frame.Bounds().Min
	g.vertices, g.indices = g.vertices[:0], g.indices[:0]
	for _, part := range parts {
		first := uint32(len(g.vertices))
		g.indices = append(g.indices, first, first+1, first+2, first+1, first+3, first+2)
		for _, at := range [...]image.Point{part.Min, {part.Max.X, part.Min.Y}, {part.Min.X, part.Max.Y}, part.Max} {
			dst := to.of(at)
			g.vertices = append(g.vertices, ebiten.Vertex{
				DstX: float32(dst.X), DstY: float32(dst.Y), SrcX: float32(origin.X + at.X), SrcY: float32(origin.Y + at.Y),
				ColorR: light.R(), ColorG: light.G(), ColorB: light.B(), ColorA: min(opacity, 1),
			})
		}
	}
	g.screen.DrawTriangles32(g.vertices, g.indices, frame, &ebiten.DrawTrianglesOptions{})
}

func (g *gpuCanvas) drawCells(cells *image.RGBA, to placement) { g.drawThrough(&g.cells, cells, to) }

// drawThrough draws a picture from main memory by way of a texture.
func (g *gpuCanvas) drawThrough(t *texture, picture *image.RGBA, to placement) {
	g.screen.DrawImage(t.load(picture), &ebiten.DrawImageOptions{GeoM: to.geoM()})
}

func (g *gpuCanvas) drawChart(chart *image.RGBA, to placement) {
	if to.scale == 1 && chart.Rect.Size() == g.screen.Bounds().Size() {
		g.screen.WritePixels(chart.Pix) // saves a pass over every pixel
		return
	}
	g.screen.DrawImage(g.chart.load(chart), &ebiten.DrawImageOptions{GeoM: to.geoM(), Blend: ebiten.BlendCopy})
}

func (g *gpuCanvas) resetChunks(slots int) {
	for i := range g.chunks {
		g.chunks[i].free()
	}
	g.chunks = make([]texture, slots)
}

func (g *gpuCanvas) storeChunk(slot int, picture *image.RGBA) { g.chunks[slot].load(picture) }

func (g *gpuCanvas) drawChunk(slot int, to placement, shade raster.Shade) {
	picture := g.chunks[slot].Image
	op := ebiten.DrawRectShaderOptions{GeoM: to.geoM(), ColorScale: lighting(shade), Blend: ebiten.BlendCopy}
	op.Images[0] = picture
	g.screen.DrawRectShader(picture.Bounds().Dx(), picture.Bounds().Dy(), lamplit(), &op)
}

// drawLine is no part of canvas, as only the debug diagrams have slanting lines.
func (g *gpuCanvas) drawLine(from, to image.Point, width float64, colour color.NRGBA) {
	dx, dy := float64(to.X-from.X), float64(to.Y-from.Y)
	var op ebiten.DrawImageOptions
	op.GeoM.Translate(0, -0.5)
	op.GeoM.Scale(math.Hypot(dx, dy), width)
	op.GeoM.Rotate(math.Atan2(dy, dx))
	op.GeoM.Translate(float64(from.X), float64(from.Y))
	op.ColorScale.ScaleWithColor(colour)
	g.screen.DrawImage(g.white, &op)
}

func (p placement) geoM() (m ebiten.GeoM) {
	m.Scale(p.scale, p.scale)
	m.Translate(float64(p.corner.X), float64(p.corner.Y))
	return m
}

func lighting(shade raster.Shade) (light ebiten.ColorScale) {
	light.Scale(float32(^shade.R)/0xff, float32(^shade.G)/0xff, float32(^shade.B)/0xff, 1)
	return light
}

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
