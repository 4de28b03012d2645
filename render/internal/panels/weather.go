package panels

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"hearthgrid/internal/guide"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

var skyNames = [protocol.SkyCount]string{protocol.Clear: "Clear", protocol.Rain: "Rain", protocol.Snowfall: "Snow"}

// weatherWords returns what it is like now, and what comes next.
func weatherWords(weather protocol.Weather, now protocol.Tick) (present, coming string) {
	present, coming = skyNames[weather.Sky], "All day"
	switch cold := weather.ColdPercent; {
	case cold > 150:
		present += ", bitter"
	case cold >= 60:
		present += ", freezing"
	case cold > 0:
		present += ", chilly"
	}
	if weather.Next != weather.Sky {
		coming = skyNames[weather.Next] + " in " + guide.Span(weather.Changes-now)
	}
	return present, coming
}

func (h *HUD) weather(area image.Rectangle) {
	weather := h.s.Stats.Weather
	look, _ := h.daylight()
	icon := cmp.Or(h.art.Icon([protocol.SkyCount]string{protocol.Rain: "icon_rain", protocol.Snowfall: "icon_snow"}[weather.Sky]), look.Icon)
	present, coming := weatherWords(weather, h.s.Tick)
	h.textCell(area, ui.Line{Text: fitting(area, present, ""), Icon: icon}, faint(fitting(area, coming, "")))
	if h.ui.Over(area) {
		heating := "It is mild, and nothing needs heating."
		if weather.ColdPercent > 0 {
			heating = fmt.Sprintf("Heating takes %d%% of what it does in an ordinary winter.", weather.ColdPercent)
		}
		h.ui.Tip(title(present), ui.Line{Text: coming}, ui.Line{Text: heating}, faint("Rain and snow slow a fire."))
	}
}

// threatLabel is an announced or present hazard, as the top bar words it.
type threatLabel struct {
	protocol.HazardInfo
	threat   protocol.Threat
	hasPlace bool
	timing   string
}

func (t threatLabel) width() int {
	return cellIndent + max(ui.Width(t.Title), ui.Width(t.timing)) + margin
}

// threatLabels lists the hazards: a fire first, then the others that are under way, then the soonest.
func threatLabels(stats *protocol.Stats, catalog *protocol.Catalog, now protocol.Tick) (labels []threatLabel) {
	add := func(info protocol.HazardInfo, threat protocol.Threat, hasPlace bool) {
		switch {
		case threat.Stage == protocol.Announced:
			labels = append(labels, threatLabel{info, threat, hasPlace, "in " + guide.Span(threat.Begins-now)})
		case threat.Stage == protocol.UnderWay && hasPlace:
			labels = append(labels, threatLabel{info, threat, hasPlace, "now"})
		case threat.Stage == protocol.UnderWay:
			labels = append(labels, threatLabel{info, threat, hasPlace, guide.Span(threat.Ends-now) + " left"})
		}
	}
	for _, hazard := range [protocol.HazardCount]protocol.Hazard{protocol.Fire, protocol.Sickness, protocol.ColdSnap, protocol.Drought} {
		add(protocol.HazardInfo{Name: hazard.String(), Title: hazard.Title(), Answer: guide.AnswerTo(hazard)}, stats.Threats[hazard], hazard.HasPlace())
	}
	for i, info := range catalog.AddedHazards {
		add(info, stats.AddedThreats[i], false)
	}
	slices.SortStableFunc(labels, func(a, b threatLabel) int { return cmp.Compare(max(a.threat.Begins, now), max(b.threat.Begins, now)) })
	return labels
}

// wordedThreats returns how many of the first labels have room for their words, if the rest are only icons.
func wordedThreats(labels []threatLabel, room int) (worded int) {
	room -= len(labels) * cellIndent
	for _, label := range labels {
		if room -= label.width() - cellIndent; room < 0 {
			break
		}
		worded++
	}
	return worded
}

// threats shows the hazards, and returns where they end. A click goes to where one began, or for the
// weather opens the winter outlook.
func (h *HUD) threats(area image.Rectangle) (end int) {
	labels := threatLabels(&h.s.Stats, h.catalog, h.s.Tick)
	labels = labels[:min(len(labels), max(area.Dx()/cellIndent, int(protocol.HazardCount)))]
	worded := wordedThreats(labels, area.Dx())
	for i, label := range labels {
		threat := label.threat
		name := ui.Line{Text: label.Title, Colour: ui.Gold, Icon: cmp.Or(h.art.Icon("icon_"+label.Name), h.art.Icon("icon_warning"))}
		if threat.Stage == protocol.UnderWay {
			name.Colour = ui.Bad
		}
		cell := ui.Box(area.Min.X, 0, cellIndent, topBarHeight)
		if i < worded {
			cell.Max.X = cell.Min.X + label.width()
		}
		clicked, hint := h.ui.Hotspot(cellHotspot(cell), false), "Click for the winter outlook."
		if label.hasPlace {
			hint = "Click to go to where it began."
		}
		if clicked && label.hasPlace {
			h.game.Show(protocol.Spot{At: threat.Origin})
		} else if clicked {
			h.ToggleOutlook()
		}
		if i < worded {
			h.textCell(cell, name, ui.Line{Text: label.timing, Colour: name.Colour})
		} else {
			h.textCell(cell, ui.Line{Icon: name.Icon}, ui.Line{})
		}
		if h.ui.Over(cell) {
			h.ui.Tip(title(name.Text+": "+label.timing), ui.Line{Text: label.Answer}, faint(hint))
		}
		area.Min.X = cell.Max.X
	}
	return area.Min.X
}
