package panels

import (
	"fmt"
	"image"
	"slices"

	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// targetsInUse returns an array of targets without the unused ones at its end.
func targetsInUse(all []protocol.Target) []protocol.Target {
	if end := slices.Index(all, protocol.Target{}); end >= 0 {
		return all[:end]
	}
	return all
}

// progressOf returns how far a target has come, in a few characters.
func progressOf(target *protocol.Target) ui.Line {
	switch {
	case target.Measure == protocol.MeasureLosses && target.Have > target.Need:
		return ui.Line{Text: number(target.Have) + " lost", Colour: ui.Bad}
	case target.Measure == protocol.MeasureLosses: // It is kept to and not reached, so it is never done.
		return ui.Line{Text: number(target.Have) + " lost", Colour: ui.Good}
	case target.Met:
		return ui.Line{Text: "Done", Colour: ui.Good}
	case target.Measure == protocol.MeasureRank:
		return title("Not yet")
	case target.Measure == protocol.MeasureHappiness:
		return title(percent(protocol.Permille(target.Have)))
	default:
		return title(number(target.Have) + "/" + number(target.Need))
	}
}

// targetRows adds each target with its progress, over a thin bar.
func (h *HUD) targetRows(column *ui.Column, all []protocol.Target) {
	for _, target := range targetsInUse(all) {
		progress, share := progressOf(&target), float64(target.Have)/float64(max(target.Need, 1))
		if target.Met && target.Measure != protocol.MeasureLosses {
			share = 1
		}
		column.WrappedPair(ui.Line{Text: target.Text}, progress)
		bar := column.Row(6)
		bar.Max.Y--
		h.ui.Bar(bar, share, progress.Colour)
	}
}

// goalsSummary returns the outcome of a scenario, or until then how many of its goals are met.
func goalsSummary(goals *protocol.Goals) ui.Line {
	switch goals.Outcome {
	case protocol.Won:
		return ui.Line{Text: "Won", Colour: ui.Good}
	case protocol.Lost:
		return ui.Line{Text: "Lost", Colour: ui.Bad}
	default:
		all, met := targetsInUse(goals.Targets[:]), 0
		for _, target := range all {
			if target.Met {
				met++
			}
		}
		return faint(fmt.Sprint(met, " of ", len(all)))
	}
}

// goalsCard lists a scenario's goals, and returns its area. A click brings back the scenario's story.
// It is only a heading once the game is decided, or where a long list would leave the inspector no room.
func (h *HUD) goalsCard(at image.Point) image.Rectangle {
	const heightForEach = 150
	goals := &h.s.Stats.Goals
	all := targetsInUse(goals.Targets[:])
	if len(all) == 0 {
		return image.Rectangle{}
	}
	room := h.ui.Size.Y / heightForEach
	if !h.inspecting() {
		room *= 2
	}
	column := h.ui.Column(at, inspectorWidth)
	column.Head(ui.Line{Text: h.storyTitle(), Colour: ui.Gold, Icon: h.art.Icon("icon_goal")}, goalsSummary(goals))
	if goals.Outcome == protocol.Open && len(all) <= room {
		column.Line(faint(fmt.Sprint("Today is day ", h.s.Tick.Day())))
		h.targetRows(column, all)
	}
	area := column.End()
	if h.ui.Clicked(area) {
		h.occasions.recall(goals.Outcome)
	}
	if h.ui.Over(area) {
		h.ui.Tip(faint("Click for the story and its goals."))
	}
	return area
}
