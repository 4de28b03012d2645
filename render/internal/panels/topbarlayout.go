package panels

import (
	"image"

	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// cell is one thing that the top bar tells.
type cell uint8

// These are the cells, from left to right.
const (
	townCell cell = iota
	moneyCell
	happinessCell
	dateCell
	weatherCell
	peopleCell
	foodCell
	cellCount
)

// cellTexts has the widest words of each cell, in full and where room is short.
var cellTexts = [cellCount]struct{ full, brief string }{
	townCell:      {"Little Snoring", "Market town"},
	moneyCell:     {"+999/day", "+9999"},
	happinessCell: {"100%", "100%"},
	dateCell:      {"Autumn 3, year 10", "Autumn 3"},
	weatherCell:   {"Clear in 23 hours", ""},
	peopleCell:    {"9999 people", "999 beds"},
	foodCell:      {"10.0 days, need 5.0", "10.0 days"},
}

// abridgingOrder is the order in which cells are made brief until the bar fits.
var abridgingOrder = [...]cell{weatherCell, townCell, dateCell, peopleCell, moneyCell, foodCell}

// topBarAreas is where the top bar has its cells. That of a cell which the game lacks is empty.
type topBarAreas struct {
	cells   [cellCount]image.Rectangle
	threats image.Rectangle
}

// topBarLayout shares out a top bar of some width, and always leaves room for an icon of each hazard.
// The cells have two rows, so that they fit the smallest window.
func topBarLayout(width int, shown [cellCount]bool) (areas topBarAreas) {
	const start, roomForThreats = 10, int(protocol.HazardCount) * cellIndent
	var widths [cellCount]int
	spare, count := width-topBarButtons-roomForThreats-start, 0
	for c := range cellCount {
		if shown[c] {
			widths[c] = cellIndent + ui.Width(cellTexts[c].full)
			spare, count = spare-widths[c]-margin, count+1
		}
	}
	for _, c := range abridgingOrder {
		if brief := cellIndent + ui.Width(cellTexts[c].brief); shown[c] && spare < 0 {
			widths[c], spare = brief, spare+widths[c]-brief
		}
	}
	// The gaps take only a third of what is spare, and the hazards have the rest for their words.
	left, gap := start, margin+min(max(spare, 0)/3/count, 3*margin)
	for c := range cellCount {
		if shown[c] {
			areas.cells[c] = ui.Box(left, 0, widths[c], topBarHeight)
			left += widths[c] + gap
		}
	}
	areas.threats = image.Rect(left, 0, width-topBarButtons, topBarHeight)
	return areas
}

// fitting returns the first of some texts that fits beside the icon of a cell, or else the last.
func fitting(area image.Rectangle, texts ...string) string {
	for _, text := range texts {
		if ui.Width(text) <= area.Dx()-cellIndent {
			return text
		}
	}
	return texts[len(texts)-1]
}
