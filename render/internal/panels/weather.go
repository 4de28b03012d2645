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
	hazard protocol.Hazard
	timing string
}

func (t threatLabel) width() int {
	return cellIndent + max(ui.Width(t.hazard.Title()), ui.Width(t.timing)) + margin
}

// threatLabels lists the hazards: a fire first, then the others that are under way, then the soonest.
func threatLabels(threats *[protocol.HazardCount]protocol.Threat, now protocol.Tick) (labels []threatLabel) {
	for _, hazard := range [protocol.HazardCount]protocol.Hazard{protocol.Fire, protocol.Sickness, protocol.ColdSnap, protocol.Drought} {
		switch threat := threats[hazard]; {
		case threat.Stage == protocol.Announced:
			labels = append(labels, threatLabel{hazard, "in " + guide.Span(threat.Begins-now)})
		case threat.Stage == protocol.UnderWay && hazard.HasPlace():
			labels = append(labels, threatLabel{hazard, "now"})
		case threat.Stage == protocol.UnderWay:
			labels = append(labels, threatLabel{hazard, guide.Span(threat.Ends-now) + " left"})
		}
	}
	slices.SortStableFunc(labels, func(a, b threatLabel) int {
		return cmp.Compare(max(threats[a.hazard].Begins, now), max(threats[b.hazard].Begins, now))
	})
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
	labels := threatLabels(&h.s.Stats.Threats, h.s.Tick)
	worded := wordedThreats(labels, area.Dx())
	for i, label := range labels {
		threat := h.s.Stats.Threats[label.hazard]
		name := ui.Line{Text: label.hazard.Title(), Colour: ui.Gold, Icon: h.art.Icon("icon_" + label.hazard.String())}
		if threat.Stage == protocol.UnderWay {
			name.Colour = ui.Bad
		}
		cell := ui.Box(area.Min.X, 0, cellIndent, topBarHeight)
		if i < worded {
			cell.Max.X = cell.Min.X + label.width()
		}
		clicked, hint := h.ui.Hotspot(cellHotspot(cell), false), "Click for the winter outlook."
		if label.hazard.HasPlace() {
			hint = "Click to go to where it began."
		}
		if clicked && label.hazard.HasPlace() {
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
			h.ui.Tip(title(name.Text+": "+label.timing), ui.Line{Text: guide.AnswerTo(label.hazard)}, faint(hint))
		}
		area.Min.X = cell.Max.X
	}
	return area.Min.X
}
