package panels

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"

	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// toneColours has the colour of each tone. The zero colour is that of ordinary text.
var toneColours = [...]color.NRGBA{protocol.GoodTone: ui.Good, protocol.NotableTone: ui.Gold, protocol.BadTone: ui.Bad}

// rows lays out those of the simulation's rows that belong in one section of the inspector.
func (h *HUD) rows(column *ui.Column, rows []protocol.Row, section protocol.Section) {
	for i := range rows {
		if rows[i].Section == section {
			h.row(column, &rows[i])
		}
	}
}

func inSection(section protocol.Section) func(protocol.Row) bool {
	return func(row protocol.Row) bool { return row.Section == section }
}

// foldedRows lays out a section behind a fold, if it has any rows.
func (h *HUD) foldedRows(column *ui.Column, rows []protocol.Row, section protocol.Section, which fold, heading string) {
	if !slices.ContainsFunc(rows, inSection(section)) {
		return
	}
	column.Rule()
	if h.fold(column, which, faint(heading)) {
		h.rows(column, rows, section)
	}
}

// partRows lays out happiness or appeal as a large gauge, with its named parts in a fold below.
func (h *HUD) partRows(column *ui.Column, rows []protocol.Row) {
	first := slices.IndexFunc(rows, inSection(protocol.PartSection))
	if first < 0 {
		return
	}
	whole := &rows[first]
	column.Rule()
	open := h.fold(column, partsFold, ui.Line{Text: rowLine(whole).Text, Colour: ui.Gold, Icon: h.art.Icon(whole.Icon)})
	h.ui.Bar(column.Row(14).Inset(1), fraction(whole.Share), cmp.Or(toneColours[whole.Tone], ui.Blue))
	if open {
		h.rows(column, rows[first+1:], protocol.PartSection)
	}
}

func (h *HUD) row(column *ui.Column, row *protocol.Row) {
	label, colour := ui.Line{Text: withoutCoordinates(row.Label), Icon: h.art.Icon(row.Icon)}, toneColours[row.Tone]
	switch {
	case row.Form == protocol.ShareRow:
		column.Gauge(label, fraction(row.Share), cmp.Or(colour, ui.Blue), percent(row.Share))
	case row.Form == protocol.RankedRow:
		label.Colour = cmp.Or(colour, ui.Faint)
		column.Gauge(label, fraction(row.Share), label.Colour, fmt.Sprint(row.Number))
	case row.Form == protocol.NumberRow:
		label.Colour = ui.Faint
		column.WrappedPair(label, ui.Line{Text: number(int(row.Number)), Colour: colour})
	case row.Text != "":
		label.Colour = ui.Faint
		column.WrappedPair(label, ui.Line{Text: row.Text, Colour: colour})
	default:
		label.Colour = colour
		column.Line(label)
	}
}

// rowLine returns a row as one line of a tip.
func rowLine(row *protocol.Row) ui.Line {
	text := withoutCoordinates(row.Label)
	switch {
	case row.Form == protocol.ShareRow:
		text += ": " + percent(row.Share)
	case row.Form != protocol.TextRow:
		text += ": " + number(int(row.Number))
	case row.Text != "":
		text += ": " + row.Text
	}
	return ui.Line{Text: text, Colour: toneColours[row.Tone]}
}
