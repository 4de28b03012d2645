package panels

import (
	"slices"
	"testing"

	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

const day = protocol.TicksPerDay

func TestAnyTickHasADateWhicheverSeasonTheGameBeganIn(t *testing.T) {
	s := &protocol.Snapshot{Tick: 7 * day}
	if got := DayOf(2*day, s, &protocol.Catalog{}); got != "Day 3" {
		t.Errorf("without seasons it is %q", got)
	}
	s.Stats.Calendar = protocol.Calendar{Year: 2, Season: protocol.Spring, Into: day, Length: 3 * day}
	for tick, want := range map[protocol.Tick]string{0: "Autumn 1, year 1", 6*day - 1: "Winter 3, year 1", 7 * day: "Spring 2, year 2"} {
		if got := DayOf(tick, s, &protocol.Catalog{}); got != want {
			t.Errorf("tick %d is %q, want %q", tick, got, want)
		}
	}
}

func TestTheTopBarNamesThePresentHazardFirstAndFitsTheSmallestWindow(t *testing.T) {
	stats := &protocol.Stats{Threats: [protocol.HazardCount]protocol.Threat{
		protocol.ColdSnap: {Stage: protocol.Announced, Begins: 3 * day},
		protocol.Drought:  {Stage: protocol.UnderWay, Ends: day + day/2},
		protocol.Fire:     {Stage: protocol.UnderWay, Begins: day},
	}}
	var labels []string
	for _, label := range threatLabels(stats, &protocol.Catalog{}, day) {
		labels = append(labels, label.Title+": "+label.timing)
	}
	if want := []string{"Fire: now", "Drought: 12 hours left", "Cold snap: in 2 days"}; !slices.Equal(labels, want) {
		t.Errorf("got %v", labels)
	}
	all := [cellCount]bool(slices.Repeat([]bool{true}, int(cellCount)))
	if room := topBarLayout(ui.Smallest.X, all).threats.Dx(); room < len(labels)*cellIndent {
		t.Errorf("there are only %d pixels for their icons", room)
	}
}

func TestAFireShowsItsAlarmAndItsLatestLossUntilItIsOut(t *testing.T) {
	var toasts Toasts
	fire := protocol.Origin{Known: true, Tick: 5}
	toasts.Add(protocol.Notice{Text: "alarm", Bad: true, Alarm: true, Origin: fire})
	toasts.Add(protocol.Notice{Text: "death", Bad: true, Death: true, Origin: fire})
	toasts.Add(protocol.Notice{Text: "first loss", Bad: true, Origin: fire})
	toasts.Add(protocol.Notice{Text: "second loss", Bad: true, Origin: fire})
	expectToasts(t, &toasts, "alarm", "death", "second loss")
	toasts.Add(protocol.Notice{Text: "out", Origin: fire})
	expectToasts(t, &toasts, "death", "out")
}

func TestAllIsNotWellAboveBadNews(t *testing.T) {
	home := &protocol.BuildingDetail{Rows: []protocol.Row{{Label: "Risk", Tone: protocol.NotableTone}}}
	if isWellOnlyInName(home) {
		t.Error("a healthy home has no status")
	}
	home.Rows = append(home.Rows, protocol.Row{Label: "Sick", Tone: protocol.BadTone})
	if !isWellOnlyInName(home) {
		t.Error("all is well with the sick")
	}
	home.Status.Reason = protocol.NoFuel
	if isWellOnlyInName(home) {
		t.Error("the sick hide the want of fuel")
	}
}

func TestAShortfallShowsInSummerOnTheCardAndInTheTopBar(t *testing.T) {
	for season, want := range [...]int{protocol.Spring: 0, protocol.Summer: 1, protocol.Autumn: 2, protocol.Winter: 2} {
		lines := make([]winterLine, 2)
		lines[1].advice.Verdict = protocol.Short
		if got := cardLines(lines, protocol.Season(season)); len(got) != want {
			t.Errorf("in %v the card has %d lines", protocol.Season(season), len(got))
		}
	}
	stats := &protocol.Stats{DaysOfFood: 2.7, DaysToFeed: 2, Calendar: protocol.Calendar{Season: protocol.Summer}}
	stats.Outlook.Food.Verdict = protocol.Short
	if _, _, words := harvestGauge(stats, larderOf(stats)); words.Colour != ui.Gold {
		t.Errorf("the food gauge is %v", words.Colour)
	}
}
