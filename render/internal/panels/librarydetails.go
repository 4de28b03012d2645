package panels

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/internal/blueprint"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

var blueprintGround = color.NRGBA{0x5a, 0x8c, 0x48, 0xff}

// details shows the selected blueprint: its picture, and below that its words.
func (l *Library) details(area image.Rectangle) {
	const pictureHeight = 208
	h, row := l.hud, l.rows[l.selected]
	frame := ui.Box(area.Min.X, area.Min.Y, area.Dx(), pictureHeight)
	h.ui.Fill(frame, ui.Well)
	lines := []ui.Line{title(cmp.Or(row.Name, draftName))}
	if l.problem != nil {
		h.ui.Centred(frame, faint("No picture"))
		lines = append(lines, ui.Line{Text: capitalised(l.problem.Error()), Colour: ui.Bad})
	} else {
		l.showPicture(frame.Inset(4))
		cost := l.design.Cost(h.catalog.Kinds)
		costLine := ui.Line{Text: "Costs " + cmp.Or(h.listed(&cost), "no materials")}
		if h.unaffordable(&cost) {
			costLine = ui.Line{Text: costLine.Text + ", which is more than is in stock", Colour: ui.Bad}
		}
		lines[0].Text += fmt.Sprintf(" (%d×%d)", l.design.Size.X, l.design.Size.Y)
		lines = append(lines, ui.Line{Text: l.design.About}, costLine, faint(h.contents(l.design.Counts(h.catalog.Kinds))))
	}
	if row.File != "" {
		lines = append(lines, faint("File: "+l.folder.Path(row.File)))
	}
	h.ui.Paragraphs(image.Rect(area.Min.X, frame.Max.Y+4, area.Max.X, area.Max.Y), lines...)
}

func (l *Library) showPicture(frame image.Rectangle) {
	c, size := l.hud.ui, l.design.Size
	tile := min(float64(frame.Dx())/float64(size.X), float64(frame.Dy())/float64(size.Y), sprites.TileSize)
	shown := image.Pt(int(math.Ceil(tile*float64(size.X))), int(math.Ceil(tile*float64(size.Y))))
	if l.picture == nil {
		l.picture = l.hud.drawBlueprint(l.design)
	}
	corner := frame.Min.Add(frame.Size().Sub(shown).Div(2))
	c.Picture(image.Rectangle{Min: corner, Max: corner.Add(shown)}, l.picture)
}

// drawBlueprint draws a blueprint as it will look when it is built.
func (h *HUD) drawBlueprint(design *blueprint.Blueprint) *ebiten.Image {
	const longestSide = 1024 // pixels
	tile := min(longestSide/int(max(design.Size.X, design.Size.Y)), sprites.TileSize)
	picture := ebiten.NewImage(tile*int(design.Size.X), tile*int(design.Size.Y))
	picture.Fill(blueprintGround)
	grounds := map[protocol.Tile]protocol.Ground{}
	for _, piece := range design.Pieces {
		grounds[piece.Area.Min] = h.catalog.Kinds[piece.Kind].Ground
	}
	for _, piece := range design.Pieces {
		sprite := h.pictureOfPiece(piece, grounds)
		if sprite == nil {
			continue
		}
		side, from := float64(tile)*float64(piece.Area.Max.X-piece.Area.Min.X), sprite.Bounds().Size()
		op := ebiten.DrawImageOptions{Filter: ebiten.FilterPixelated}
		op.GeoM.Scale(side/float64(from.X), side/float64(from.Y))
		op.GeoM.Translate(float64(tile)*float64(piece.Area.Min.X), float64(tile)*float64(piece.Area.Min.Y))
		picture.DrawImage(sprite, &op)
	}
	return picture
}

func (h *HUD) pictureOfPiece(piece blueprint.Piece, grounds map[protocol.Tile]protocol.Ground) *ebiten.Image {
	const joinedFrames = 16 // one for each set of sides
	switch kind, frames := &h.catalog.Kinds[piece.Kind], h.art.Named(h.catalog.Kinds[piece.Kind].Name); {
	case kind.Shape == protocol.ShapeTile && len(frames) == joinedFrames:
		return frames.Frame(sprites.Sides(piece.Area.Min, func(t protocol.Tile) bool {
			return grounds[t] == kind.Ground || grounds[t].IsRoad() && kind.Ground.IsRoad()
		}))
	case kind.Zone != protocol.NoZone:
		return frames.Frame(int(protocol.TopLevel))
	case h.art.OpenRoom(kind):
		return cmp.Or(h.art.Icon("icon_"+kind.Name), h.art.Portrait(kind, piece.Facing))
	default:
		return h.art.Portrait(kind, piece.Facing)
	}
}
