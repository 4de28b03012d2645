package panels

import (
	"image"
	"math"
	"slices"
	"testing"

	"hearthgrid/sim/protocol"
)

func TestAnAxisHasAFewRoundFiguresOfWhichTheLastIsAboveThePeak(t *testing.T) {
	for peak, want := range map[int64][]string{
		0: {"0", "1"}, 4: {"0", "1", "2", "3", "4", "5"}, 5: {"0", "2", "4", "6"}, 1999: {"0", "500", "1k", "1.5k", "2k"},
		100_000: {"0", "50k", "100k", "150k"}, math.MaxInt32: {"0", "500M", "1G", "1.5G", "2G", "2.5G"},
	} {
		var got []string
		step, top := valueAxis(peak)
		for value := int64(0); value <= top; value += step {
			got = append(got, axisFigure(value))
		}
		if !slices.Equal(got, want) {
			t.Errorf("up to %d: got %q, want %q", peak, got, want)
		}
	}
}

func TestTheReadOutGivesTheValueDrawnUnderTheCursor(t *testing.T) {
	line := curve{points: []point{{3000, 7}, {6100, 9}, {99_999, 4}}}
	f := frame{area: image.Rect(50, 0, 350, 100), end: 99_999, top: 10}
	for _, want := range line.points {
		if got, _ := line.at(f.tick(f.x(want.tick))); got != want {
			t.Errorf("over %v it reads %v", want, got)
		}
	}
	if got, begun := line.at(f.tick(f.x(3000) - 1)); begun {
		t.Errorf("before the first point it reads %v", got)
	}
}

func TestEachSubjectPlotsItsOwnFigures(t *testing.T) {
	line := &protocol.Timeline{
		End: 500, Lost: true, Population: []protocol.Sample{{Tick: 300, People: 6}},
		Readings: []protocol.Reading{{Tick: 300, Held: protocol.Amounts{1, 2}, Power: protocol.PowerBalance{Capacity: 100, Supplied: 90, Wanted: 130}}},
	}
	catalog := &protocol.Catalog{Goods: []protocol.Good{{Name: "food"}, {Name: "wood"}}}
	for subject, want := range map[subject][]point{populationPlot: {{300, 6}, {500, 0}}, goodsPlot: {{300, 2}}, powerPlot: {{300, 100}, {300, 130}}} {
		var got []point
		for _, c := range (&plotting{subject: subject, good: 1}).curves(line, catalog) {
			got = append(got, c.points...)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", subjects[subject], got, want)
		}
	}
}
