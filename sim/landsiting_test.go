package sim_test

import (
	"slices"
	"testing"

	"hearthgrid/sim/protocol"
)

func TestAutoPlaceGoesALittleFurtherForBetterSoil(t *testing.T) {
	poor := func() *stage {
		return meadow(64, 40).underFullRules().with("storage", 1, 1).with("home", 8, 1).fertilise(protocol.Poor, xy(0, 0), xy(63, 39))
	}
	rich := func() *stage { return poor().fertilise(protocol.Rich, xy(14, 8), xy(19, 13)) }
	for name, c := range map[string]struct {
		stage *stage
		want  protocol.Fertility
	}{
		"rich soil is near":          {rich().fertilise(protocol.Ordinary, xy(0, 10), xy(8, 18)), protocol.Rich},
		"it is across a river":       {rich().paint(protocol.Water, xy(13, 0), xy(13, 37)), protocol.Poor},
		"only ordinary soil is near": {poor().fertilise(protocol.Ordinary, xy(24, 4), xy(30, 10)), protocol.Ordinary},
		"all better soil is far":     {poor().fertilise(protocol.Rich, xy(50, 0), xy(63, 39)), protocol.Poor},
	} {
		t.Run(name, func(t *testing.T) {
			s := c.stage.begin(t)
			s.order(protocol.Command{Do: protocol.AutoPlace, Kind: "farm"})
			seen := s.Snapshot(protocol.View{Area: protocol.Square(xy(0, 0), 64)})
			farm := seen.Buildings[slices.IndexFunc(seen.Buildings, func(b protocol.Building) bool { return b.Site })].Area
			if got := seen.Terrain.FertilityAt(farm.Centre()); got != c.want {
				t.Errorf("the farm at %v has fertility %d, want %d", farm, got, c.want)
			}
		})
	}
}

func TestABuildingsOverlayShowsOnlyWhatItWorks(t *testing.T) {
	fish, coal, ruin, rich, well := xy(21, 11), xy(6, 12), xy(14, 17), xy(1, 22), xy(1, 25)
	s := riverside().with("well", 1, 25).begin(t)
	catalog := s.Catalog()
	for name, want := range map[string]protocol.Tile{"fishery": fish, "mine": coal, "salvage_yard": ruin, "farm": rich} {
		kind := catalog.Kinds[slices.IndexFunc(catalog.Kinds, func(k protocol.Kind) bool { return k.Name == name })]
		overlay := slices.IndexFunc(catalog.Overlays, func(o protocol.OverlayInfo) bool { return o.Name == kind.Overlay })
		grades := s.Snapshot(protocol.View{Wide: protocol.Square(xy(0, 0), 36), Overlay: protocol.Overlay(overlay)}).Grades
		for _, tile := range []protocol.Tile{fish, coal, ruin, rich, well} {
			if got := grades.At(tile); (got == protocol.Marked) != (tile == want) {
				t.Errorf("with a %s in hand, %v has grade %d", name, tile, got)
			}
		}
	}
}

func TestTheGhostWarnsOfASiteThatNobodyWouldComeTo(t *testing.T) {
	for _, c := range []struct {
		x       int32
		warning string
		status  string
	}{
		{30, "", "needs_builders"},
		{850, "Too far on foot from every home", "too_far"},
		{890, "No way leads here from any home", "unreachable"},
	} {
		s := meadow(900, 16).underFullRules().feeling(protocol.Hunger).with("storage", 1, 1, goods{"food": 100, "wood": 100}).with("home", 8, 1).
			paint(protocol.Water, xy(880, 0), xy(882, 15)).begin(t)
		order, warning := place("home", c.x, 4), ""
		for _, row := range s.Snapshot(protocol.View{Order: order}).Preview.Rows {
			if row.Section != protocol.PartSection {
				warning += row.Label
			}
		}
		s.order(order)
		for range protocol.TicksPerSecond {
			s.Step()
		}
		if status := s.at(c.x, 4).Status; warning != c.warning || status != c.status {
			t.Errorf("at %d the ghost says %q and the site %v, want %q and %v", c.x, warning, status, c.warning, c.status)
		}
	}
}

func TestAWoodcuttersGhostCountsTheTreesThatItsPeopleCouldFell(t *testing.T) {
	t.Parallel()
	s := meadow(200, 16).underFullRules().with("home", 1, 1).paint(protocol.Tree, xy(20, 4), xy(22, 5)).begin(t)
	for x, want := range map[int32]protocol.Row{14: {Number: 6, Tone: protocol.GoodTone}, 150: {Tone: protocol.BadTone}} {
		want.Section, want.Form, want.Label = protocol.ConditionSection, protocol.NumberRow, "Trees within reach"
		if rows := s.Snapshot(protocol.View{Order: place("woodcutter", x, 4)}).Preview.Rows; !slices.Contains(rows, want) {
			t.Errorf("at %d the ghost says %+v, want %+v", x, rows, want)
		}
	}
}
