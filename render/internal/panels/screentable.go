package panels

import (
	"cmp"
	"image"

	"hearthgrid/internal/words"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// screenTable adds the notes and the table of the open screen.
func (h *HUD) screenTable(column *ui.Column) {
	s := &h.screens
	shown := s.shown()
	switch {
	case shown == nil:
		column.Line(faint("Counting... " + percent(h.s.Screen.Counted)))
		return
	case shown.Refusal != "":
		column.Line(ui.Line{Text: words.Capitalised(shown.Refusal), Colour: ui.Bad})
		return
	}
	for i := range shown.Notes {
		h.screenNote(column, &shown.Notes[i])
	}
	if shown.Notes != nil {
		column.Rule()
	}
	date := h.When
	if shown.Request.Name == logScreen {
		date = h.whenAndDay
	}
	s.layout.update(shown, column.Row(0).Dx()-leadWidth, date)
	// The headings stay at the top of the pane for as long as any row is in it.
	headings, visible := column.Row(tableRowHeight), h.ui.Visible()
	visible.Min.Y = max(headings.Min.Y, visible.Min.Y) + tableRowHeight
	for i := range shown.Rows {
		if area := column.Row(s.layout.rows[i].height); area.Min.Y >= visible.Min.Y && area.Overlaps(visible) {
			h.tableRow(area, shown, i)
		}
	}
	if len(shown.Rows) == 0 {
		column.Line(faint("There are none."))
	}
	if column.Row(0).Min.Y >= visible.Min.Y {
		h.tableHeadings(ui.Box(headings.Min.X, visible.Min.Y-tableRowHeight, headings.Dx(), tableRowHeight), shown)
	}
}

func (h *HUD) screenNote(column *ui.Column, note *protocol.ScreenNote) {
	lines := ui.Wrap(withoutCoordinates(note.Text), column.Row(0).Dx()-leadWidth)
	area := column.Row(len(lines) * ui.LineHeight)
	h.leads(area, &note.Lead)
	for i, line := range lines {
		h.ui.Text(area.Min.Add(image.Pt(0, i*ui.LineHeight)), ui.Line{Text: line, Colour: toneColours[note.Tone]})
	}
}

// leadWidth is the room at the right of a row for the signs of where it leads.
const leadWidth = 50

// leads makes an area open its screen, or failing that go to the map. Its Show always goes to the map.
func (h *HUD) leads(area image.Rectangle, lead *protocol.Lead) {
	const showWidth = 34
	opens := lead.Opens.Name != ""
	if !opens && !lead.Located {
		return
	}
	show := ui.Box(area.Max.X-leadWidth+4, area.Min.Y, showWidth, area.Dy())
	toMap := lead.Located && (!opens || h.ui.Over(show))
	clicked := h.ui.Hotspot(image.Rect(area.Min.X-3, area.Min.Y, area.Max.X+3, area.Max.Y), false)
	sign := func(x int, text string, chosen bool) {
		line := ui.Line{Text: text, Colour: ui.Blue}
		if chosen && h.ui.Over(area) {
			line.Colour = ui.Gold
		}
		h.ui.Text(image.Pt(x, area.Min.Y+1), line)
	}
	if lead.Located {
		sign(show.Min.X+5, "Show", toMap)
	}
	if opens {
		sign(area.Max.X-ui.Width(">"), ">", !toMap)
	}
	switch {
	case clicked && toMap:
		h.follow(lead)
	case clicked:
		h.descend(lead.Opens)
	}
}

func (h *HUD) tableHeadings(row image.Rectangle, shown *protocol.Screen) {
	s := &h.screens
	h.ui.Fill(image.Rect(row.Min.X-3, row.Min.Y, row.Max.X+3, row.Max.Y), ui.Well)
	for i, column := range shown.Columns {
		area, heading := s.layout.cell(row, i), faint(column.Title)
		hotspot := image.Rect(area.Min.X-narrowestGap/2, area.Min.Y, area.Max.X+narrowestGap/2, area.Max.Y)
		if h.ui.Hotspot(hotspot, false) {
			s.ask(func(r *protocol.ScreenRequest) {
				r.Sort, r.Reverse = column.Name, column.Name == cmp.Or(r.Sort, shown.Sort) && !r.Reverse
			})
		}
		if h.ui.Over(hotspot) && column.About != "" {
			h.ui.Tip(ui.Line{Text: column.About}, faint("Click to sort."))
		}
		if column.Form == protocol.NumberColumn {
			area.Min.X = area.Max.X - heading.Width()
		}
		if column.Name == shown.Sort {
			heading.Colour = ui.Gold
			h.sortArrow(image.Pt(area.Min.X+heading.Width()+2, area.Min.Y+7), shown.Descending)
		}
		h.ui.Text(area.Min.Add(image.Pt(0, 1)), heading)
	}
	if h.s.Screen.Counting {
		h.ui.TextBefore(image.Pt(row.Max.X, row.Min.Y+1), title(percent(h.s.Screen.Counted)+"..."))
	}
}

func (h *HUD) sortArrow(at image.Point, down bool) {
	const rows = 3
	for i := range rows {
		y := rows - 1 - i
		if down {
			y = i
		}
		h.ui.Fill(ui.Box(at.X+i, at.Y+y+1, 2*(rows-i)-1, 1), ui.Gold)
	}
}

func (h *HUD) tableRow(area image.Rectangle, shown *protocol.Screen, index int) {
	row, layout := &shown.Rows[index], &h.screens.layout
	if index%2 == 1 {
		h.ui.Fill(image.Rect(area.Min.X-3, area.Min.Y, area.Max.X+3, area.Max.Y), ui.Stripe)
	}
	h.leads(area, &row.Lead)
	for i, cell := range row.Cells {
		box, line := layout.cell(area, i).Add(image.Pt(0, 1)), ui.Line{Text: cell.Text, Colour: toneColours[cell.Tone]}
		switch shown.Columns[i].Form {
		case protocol.NumberColumn:
			h.ui.TextBefore(image.Pt(box.Max.X, box.Min.Y), line)
		case protocol.BarColumn:
			end := box.Min.X + layout.figures[i]
			h.ui.TextBefore(image.Pt(end, box.Min.Y), line)
			h.ui.Bar(image.Rect(end+4, box.Min.Y+4, box.Max.X, box.Min.Y+ui.LineHeight-3), fraction(cell.Share), cmp.Or(line.Colour, ui.Blue))
		default:
			h.ui.Picture(ui.Box(box.Min.X, box.Min.Y, ui.LineHeight, ui.LineHeight), h.art.Icon(cell.Icon))
			for n, text := range layout.rows[index].lines[i] {
				line.Text = text
				h.ui.Text(box.Min.Add(image.Pt(iconRoom(&cell), n*ui.LineHeight)), line)
			}
		}
	}
}
