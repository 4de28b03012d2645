package panels

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"

	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

func (h *HUD) hasHappiness() bool { return len(h.catalog.HappinessParts) > 0 }

func happinessColour(happiness protocol.Permille) color.NRGBA {
	switch {
	case happiness < 450:
		return ui.Bad
	case happiness < 575:
		return ui.Gold
	default:
		return ui.Good
	}
}

// happinessPart is what one thing adds to the mean happiness.
type happinessPart struct {
	title  string
	points protocol.Points
}

// partsWorstFirst leaves out the parts that count for nothing.
func partsWorstFirst(happiness *protocol.Happiness, catalog *protocol.Catalog) (parts []happinessPart) {
	for i, title := range catalog.HappinessParts {
		if happiness.Parts[i] != 0 {
			parts = append(parts, happinessPart{title, happiness.Parts[i]})
		}
	}
	for i, added := range catalog.AddedParts {
		if happiness.AddedParts[i] != 0 {
			parts = append(parts, happinessPart{added.Title, happiness.AddedParts[i]})
		}
	}
	slices.SortStableFunc(parts, func(a, b happinessPart) int { return cmp.Compare(a.points, b.points) })
	return parts
}

// pointsText writes a part of happiness or appeal as signed percentage points.
func pointsText(points protocol.Points) string {
	return strings.TrimSuffix(fmt.Sprintf("%+.1f", float64(points)/10), ".0") + "%"
}

func (h *HUD) happinessRows(column *ui.Column) {
	const gutter = 24
	stats := &h.s.Stats
	mean := stats.Happiness.Mean
	row := column.Pair(title("Mean happiness"), ui.Line{Text: percent(mean), Colour: happinessColour(mean)})
	h.ui.Bar(image.Rect(row.Min.X+100, row.Min.Y+3, row.Max.X-34, row.Max.Y-2), fraction(mean), happinessColour(mean))
	column.Line(faint("A happy town draws newcomers, if it has beds and food. The unhappy leave."))
	column.Rule()
	h.screenTable(column)
	column.Rule()
	column.Split(gutter, func(column *ui.Column) {
		leaving := ui.Line{Text: number(stats.Happiness.Unhappy)}
		if stats.Happiness.Unhappy > 0 {
			leaving.Colour = ui.Bad
		}
		column.Line(title("People"))
		if stats.Happiness.Epidemic {
			column.Pair(ui.Line{Text: "Newcomers stay away"}, ui.Line{Text: "Sickness", Colour: ui.Bad})
		} else {
			column.Pair(ui.Line{Text: "Newcomers drawn in a day"}, ui.Line{Text: number(stats.Happiness.Newcomers)})
		}
		column.Pair(ui.Line{Text: "Unhappy, and may leave"}, leaving)
		if stats.Employed > 0 {
			useful := column.Pair(ui.Line{Text: "Jobs that are of use"}, ui.Line{Text: fmt.Sprint(min(100*int64(stats.Useful)/int64(stats.Employed), 100), "%")})
			if h.ui.Over(useful) {
				h.ui.Tip(ui.Line{Text: number(stats.Useful) + " of the " + number(stats.Employed) + " with a job make or serve something that is used."})
			}
		}
		if column.Link(ui.Line{Text: "Needs, one by one"}, ui.Line{Text: ">", Colour: ui.Blue}) {
			h.descend(protocol.ScreenRequest{Name: needsScreen})
		}
	}, h.amenities)
}

func (h *HUD) amenities(column *ui.Column) {
	const labelWidth = 112
	if len(h.catalog.Amenities) == 0 {
		return
	}
	column.Line(title("Who has had it lately"))
	for i, amenity := range h.catalog.Amenities {
		served, label, colour := h.s.Stats.Happiness.Served[i], faint(ui.Fit(amenity.Title, labelWidth-4)), ui.Faint
		if h.s.Stats.People >= amenity.ExpectedFrom {
			label.Colour, colour = ui.Ink, happinessColour(served)
		}
		row := column.Pair(label, ui.Line{Text: percent(served), Colour: colour})
		h.ui.Bar(image.Rect(row.Min.X+labelWidth, row.Min.Y+4, row.Max.X-34, row.Max.Y-3), fraction(served), colour)
		if h.ui.Over(row) {
			h.ui.Tip(describeAmenity(&amenity, h.catalog)...)
		}
	}
}

func describeAmenity(amenity *protocol.AmenityInfo, catalog *protocol.Catalog) []ui.Line {
	lines := []ui.Line{title(amenity.Title)}
	for _, kind := range catalog.Kinds {
		if kind.Amenity == amenity.Name && !kind.Hidden {
			lines = append(lines, ui.Line{Text: kind.Title + ", within " + counted(kind.Reach, "tile", "tiles") + " on foot."})
		}
	}
	if amenity.Good != "" {
		lines = append(lines, ui.Line{Text: "Each visit uses up some " + goodNoun(amenity.Good, catalog) + "."})
	}
	who := "People"
	if amenity.Children {
		who = "Children"
	}
	return append(lines, faint(who+" miss it in a town of "+number(amenity.ExpectedFrom)+" or more."))
}
