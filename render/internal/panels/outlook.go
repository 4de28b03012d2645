package panels

import (
	"fmt"
	"image"
	"image/color"
	"slices"

	"hearthgrid/internal/guide"
	"hearthgrid/render/internal/keys"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// winterLine is food, fuel or power in the winter outlook.
type winterLine struct {
	name, icon string
	advice     guide.Preparation
	// The bar has what there is and what is expected, as shares of what is needed.
	held, expected float64
	brief          string // the figures in a few characters
	figures        string
}

func (l *winterLine) verdict() ui.Line {
	return [protocol.VerdictCount]ui.Line{
		protocol.NotNeeded: faint("Not needed"),
		protocol.Stocked:   {Text: "Enough", Colour: ui.Good},
		protocol.OnCourse:  {Text: "On course", Colour: ui.Gold},
		protocol.Short:     {Text: "Short", Colour: ui.Bad},
	}[l.advice.Verdict]
}

// provisionLine takes the words that lead up to what is needed, such as "Winter takes".
func provisionLine(name, icon, takes string, p protocol.Provision, advice guide.Preparation, catalog *protocol.Catalog) winterLine {
	needed, total := float64(max(p.Needed, 1)), max(p.Stock+p.Expected, 0)
	figures := takes + " " + amountOf(p.Needed, catalog.Goods[p.Good].Noun()) + ". You have " + number(p.Stock) + ", enough for " + guide.Span(p.Lasts) + "."
	switch {
	case advice.Foreseen: // The forecast knows better than the trend.
		total = p.Stock
		if advice.Verdict != protocol.Short {
			total = max(p.Stock, p.Needed)
		}
	case total < p.Stock:
		figures += " At this rate it falls to " + number(total) + " before then."
	case total > p.Stock:
		figures += " About " + number(p.Expected) + " more should come in."
	}
	figures += " The stores can hold up to " + number(p.Room) + "."
	if p.Verdict == protocol.OnCourse && p.Room < p.Needed {
		figures += " What is brought in during the winter makes up the rest."
	}
	return winterLine{
		name: name, icon: icon, advice: advice, held: float64(min(p.Stock, total)) / needed, expected: float64(total) / needed,
		brief: abbreviated(p.Stock) + "/" + abbreviated(p.Needed), figures: figures,
	}
}

// winterLines returns those of food, fuel and power that the colony needs.
func winterLines(s *protocol.Snapshot, advice guide.Winter, catalog *protocol.Catalog) []winterLine {
	outlook, capacity := &s.Stats.Outlook, s.Stats.UsablePower()
	winter := "Winter"
	if s.Stats.Calendar.Season == protocol.Winter {
		winter = "The rest of winter"
	}
	supply := "The plants that run supply " + number(capacity) + "."
	if stranded := s.Stats.Stranded.Power; stranded > 0 {
		supply += " Another " + number(stranded) + " is not joined to where it is wanted."
	}
	lines := []winterLine{
		provisionLine("Food", "good_food", winter+" and the wait for the first harvest take", outlook.Food, advice.Food, catalog),
		provisionLine("Fuel", "icon_fuel", winter+" takes", outlook.Fuel, advice.Fuel, catalog),
		{
			name: "Power", icon: "icon_power", advice: advice.Power, held: float64(capacity) / float64(max(outlook.Power, 1)),
			brief:   abbreviated(capacity) + "/" + abbreviated(outlook.Power),
			figures: "With heating, winter takes " + number(outlook.Power) + ". " + supply,
		},
	}
	for i := range lines {
		if line := &lines[i]; line.advice.Fails > 0 { // What is in stock may look like enough, so the bar is how far towards spring it lasts.
			line.held = float64(line.advice.Fails-s.Tick) / float64(s.Stats.Calendar.Until(protocol.Spring)+protocol.TicksPerDay)
			line.expected, line.brief = line.held, fmt.Sprint("to day ", line.advice.Fails.Day())
		}
	}
	return slices.DeleteFunc(lines, func(l winterLine) bool { return l.advice.Verdict == protocol.NotNeeded })
}

// winterHeading says how long it is until winter begins, or ends.
func winterHeading(today protocol.Calendar) string {
	if today.Season == protocol.Winter {
		return "Winter: " + guide.Span(today.Until(protocol.Spring)) + " to spring"
	}
	return "Winter in " + guide.Span(today.Until(protocol.Winter))
}

// ToggleOutlook opens or closes the winter outlook, if the game has seasons. It takes the place of the plots.
func (h *HUD) ToggleOutlook() {
	if h.s != nil && h.s.Stats.Calendar.HasSeasons() {
		h.toggleSheet(outlookSheet)
		h.outlookSeen = true
	}
}

func isShort(line winterLine) bool { return line.advice.Verdict == protocol.Short }

// cardLines returns what the winter card shows: nothing in spring, in summer only a shortfall, and then all.
func cardLines(lines []winterLine, season protocol.Season) []winterLine {
	return slices.DeleteFunc(lines, func(line winterLine) bool {
		return season == protocol.Spring || season == protocol.Summer && !isShort(line)
	})
}

// winterCard sums the outlook up above the guide, and returns its area.
func (h *HUD) winterCard(at image.Point) image.Rectangle {
	const barFrom, barTo = 54, 106
	today, lines := h.s.Stats.Calendar, winterLines(h.s, h.advising.Winter, h.catalog)
	if len(lines) == 0 {
		return image.Rectangle{}
	}
	column := h.ui.Column(at, inspectorWidth)
	heading := ui.Line{Text: winterHeading(today), Icon: h.art.Icon("icon_winter")}
	lines = cardLines(lines, today.Season)
	if len(lines) > 0 {
		heading.Colour = ui.Gold
	}
	column.Pair(heading, ui.Line{Text: "More", Colour: ui.Blue})
	for _, line := range lines {
		row := column.Pair(ui.Line{Text: line.name, Icon: h.art.Icon(line.icon)}, line.verdict())
		h.winterBar(image.Rect(row.Min.X+barFrom, row.Min.Y+4, row.Min.X+barTo, row.Max.Y-3), &line)
		h.ui.Text(row.Min.Add(image.Pt(barTo+4, 0)), faint(line.brief))
	}
	area := column.End()
	if slices.ContainsFunc(lines, isShort) {
		h.ui.Outline(area, 2, ui.Bad)
	}
	if h.ui.Clicked(area) {
		h.ToggleOutlook()
	}
	if h.ui.Over(area) && h.sheet != outlookSheet {
		h.ui.Tip(title("Winter outlook"), ui.Line{Text: "Whether food, fuel and power will last, and what to do about it."}, faint("Key: "+h.key(keys.Outlook)))
	}
	return area
}

// winterBar draws what is in stock, and beyond it more faintly what is expected.
func (h *HUD) winterBar(area image.Rectangle, line *winterLine) {
	colour := line.verdict().Colour
	h.ui.Bar(area, line.expected, color.NRGBA{colour.R, colour.G, colour.B, 0x60})
	held := area.Inset(1)
	held.Max.X = held.Min.X + int(min(line.held, 1)*float64(held.Dx())+0.5)
	h.ui.Fill(held, colour)
}

// outlook lays out the whole winter outlook beside the right column, if it is open.
func (h *HUD) outlook() {
	if h.sheet != outlookSheet {
		h.outlookPane = ui.Pane{}
		return
	}
	h.ui.Pane(&h.outlookPane, h.sheetCorner(), sheetWidth, h.rightColumnEnd(), func(column *ui.Column) {
		h.sheetHeading(column, ui.Line{Text: winterHeading(h.s.Stats.Calendar), Colour: ui.Gold, Icon: h.art.Icon("icon_winter")})
		lines := winterLines(h.s, h.advising.Winter, h.catalog)
		if len(lines) == 0 {
			column.Line(faint("This colony needs nothing for the winter."))
			return
		}
		column.Line(faint("Fields yield nothing in winter, and people freeze without heat."))
		for i := range lines {
			column.Rule()
			h.winterDetails(column, &lines[i])
		}
	})
}

func (h *HUD) winterDetails(column *ui.Column, line *winterLine) {
	const labelWidth = 64
	row := column.Pair(ui.Line{Text: line.name, Icon: h.art.Icon(line.icon)}, line.verdict())
	h.winterBar(image.Rect(row.Min.X+labelWidth, row.Min.Y+3, row.Max.X-labelWidth, row.Max.Y-2), line)
	column.Line(faint(line.figures))
	column.Line(ui.Line{Text: line.advice.Hint})
	kind := slices.IndexFunc(h.catalog.Kinds, func(k protocol.Kind) bool { return k.Name == line.advice.Order })
	if kind < 0 || h.s.Timeline.Past {
		return
	}
	label := "Pick " + h.catalog.Kinds[kind].Title
	if row := column.Row(ui.ButtonHeight + 2); h.ui.Button(ui.Box(row.Min.X, row.Min.Y+2, ui.Width(label)+2*ui.Padding, ui.ButtonHeight), ui.Line{Text: label}, false) {
		h.pickKind(protocol.KindID(kind))
		h.sheet = noSheet
	}
}
