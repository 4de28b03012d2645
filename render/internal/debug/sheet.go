package debug

import (
	"image"
	"image/color"

	"hearthgrid/render/internal/ui"
)

// Where the sheet lies, in interface pixels: over the left column, between the bars.
const (
	sheetLeft, sheetTop = 6, 40
	sheetWidth          = 290
	gap                 = 4
)

// Sheet implements Widgets with package ui.
type Sheet struct {
	ui     *ui.Context
	area   image.Rectangle
	free   image.Rectangle // the part of area that is not yet used
	scroll ui.Scroll
	skip   int // rows that are scrolled past
	rows   int // of the list, so far
}

// Show lays out a panel of whatever rows adds.
func (s *Sheet) Show(c *ui.Context, rows func()) {
	s.ui, s.area = c, image.Rect(sheetLeft, sheetTop, sheetLeft+sheetWidth, c.Size.Y-ui.BottomBar)
	s.free, s.skip = s.area.Inset(ui.Padding), 0
	c.Fill(s.area.Inset(1), ui.Well) // or the text of the panels beneath would show through
	c.Panel(s.area)
	rows()
}

// row returns the area of the next row, unless that is out of sight.
func (s *Sheet) row(height int) (area image.Rectangle, shown bool) {
	s.rows++
	if s.rows <= s.skip || height > s.free.Dy() {
		return area, false
	}
	area = ui.Box(s.free.Min.X, s.free.Min.Y, s.free.Dx(), height)
	s.free.Min.Y += height
	return area, true
}

func (s *Sheet) buttonRow() (area image.Rectangle, shown bool) {
	area, shown = s.row(ui.ButtonHeight + gap)
	area.Min.Y += gap
	return area, shown
}

// List implements Widgets.
func (s *Sheet) List(rows func()) {
	s.free.Min.Y += gap
	area := s.free
	s.free.Max.X -= ui.ScrollWidth
	s.rows, s.skip = 0, s.scroll.First
	rows()
	// The wheel and the arrow keys move the camera, unless the cursor is on the panel.
	inert := s.ui.Disabled
	s.ui.Disabled = !s.ui.Over(s.area)
	s.ui.Scroll(area, &s.scroll, area.Dy()/ui.LineHeight, s.rows)
	s.ui.Disabled = inert
}

// Heading implements Widgets.
func (s *Sheet) Heading(text string) {
	if row, shown := s.row(ui.LineHeight); shown {
		s.ui.Text(row.Min, ui.Line{Text: ui.Fit(text, row.Dx()), Colour: ui.Gold})
	}
}

// Value implements Widgets.
func (s *Sheet) Value(label, value string) { s.Share(label, value, 0) }

// Share implements Widgets. A value that does not fit is whole in a tooltip.
func (s *Sheet) Share(label, value string, share float64) {
	row, shown := s.row(ui.LineHeight)
	if !shown {
		return
	}
	if width := int(share * float64(row.Dx())); width > 0 {
		s.ui.Fill(ui.Box(row.Min.X, row.Min.Y+1, width, row.Dy()-2), color.NRGBA{ui.Blue.R, ui.Blue.G, ui.Blue.B, 0x48})
	}
	end := s.ui.Text(row.Min, ui.Line{Text: label, Colour: ui.Faint})
	fitted := ui.Fit(value, row.Max.X-end-ui.Padding)
	s.ui.Text(image.Pt(row.Max.X-ui.Width(fitted), row.Min.Y), ui.Line{Text: fitted})
	if fitted != value && s.ui.Over(row) {
		s.ui.Tip(ui.Line{Text: value})
	}
}

// Button implements Widgets.
func (s *Sheet) Button(label string) bool {
	row, shown := s.buttonRow()
	return shown && s.ui.Button(row, ui.Line{Text: label}, false)
}

// Checkbox implements Widgets.
func (s *Sheet) Checkbox(label string, on *bool) {
	if row, shown := s.buttonRow(); shown && s.ui.Button(row, ui.Line{Text: label}, *on) {
		*on = !*on
	}
}

// Choice implements Widgets. Each button has the same room round its label.
func (s *Sheet) Choice(labels []string, chosen *int) {
	row, shown := s.buttonRow()
	if !shown {
		return
	}
	spare := row.Dx() + gap
	for _, label := range labels {
		spare -= ui.Width(label)
	}
	for i, label := range labels {
		room := spare / (len(labels) - i)
		if s.ui.Button(ui.Box(row.Min.X, row.Min.Y, ui.Width(label)+room-gap, row.Dy()), ui.Line{Text: label}, i == *chosen) {
			*chosen, s.scroll = i, ui.Scroll{}
		}
		spare, row.Min.X = spare-room, row.Min.X+ui.Width(label)+room
	}
}
