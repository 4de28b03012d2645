package panels

import (
	"cmp"
	"fmt"
	"image"
	"math"

	"hearthgrid/internal/words"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/render/internal/ui"
)

// details shows the selected blueprint: its picture, and below that its words.
func (l *Library) details(area image.Rectangle) {
	const pictureHeight = 208
	h, row := l.hud, l.rows[l.selected]
	frame := ui.Box(area.Min.X, area.Min.Y, area.Dx(), pictureHeight)
	h.ui.Fill(frame, ui.Well)
	lines := []ui.Line{title(cmp.Or(row.Name, draftName))}
	if l.problem != nil {
		h.ui.Centred(frame, faint("No picture"))
		lines = append(lines, ui.Line{Text: words.Capitalised(l.problem.Error()), Colour: ui.Bad})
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
	if row.Mod != "" {
		lines = append(lines, faint("From the mod "+row.Mod))
	}
	if row.File != "" && !inBrowser {
		lines = append(lines, faint("File: "+l.folder.Path(row.File)))
	}
	h.ui.Paragraphs(image.Rect(area.Min.X, frame.Max.Y+4, area.Max.X, area.Max.Y), lines...)
}

func (l *Library) showPicture(frame image.Rectangle) {
	c, size := l.hud.ui, l.design.Size
	tile := min(float64(frame.Dx())/float64(size.X), float64(frame.Dy())/float64(size.Y), sprites.TileSize)
	shown := image.Pt(int(math.Ceil(tile*float64(size.X))), int(math.Ceil(tile*float64(size.Y))))
	if l.picture == nil {
		l.picture = drawBlueprint(l.design, l.hud.catalog.Kinds, l.hud.art)
	}
	corner := frame.Min.Add(frame.Size().Sub(shown).Div(2))
	c.Picture(image.Rectangle{Min: corner, Max: corner.Add(shown)}, l.picture)
}
