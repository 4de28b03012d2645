package panels

import (
	"image"
	"testing"

	"hearthgrid/sim/protocol"
)

func TestTheQuestionAboutAQuickSaveNamesBothTowns(t *testing.T) {
	s := villageScreen(t)
	ask := func(saved, played string) {
		s.ui.BeginWith(image.Pt(-9, -9), false)
		OtherColony(s.ui, &protocol.Summary{Name: saved, Seed: 4871}, played, 55, true)
		s.ui.End()
	}
	ask("Gorsefield", "Kilnworth")
	s.expect("Gorsefield on day 1", "Kilnworth, which you leave")
	ask("", "")
	s.expect("colony 4871 on day 1", "Colony 55, which you leave")
}

func TestTheLogsDatesHaveTheDayThatTheForecastGives(t *testing.T) {
	s := villageScreen(t)
	s.state.Tick, s.state.Stats.Calendar.Year = 6*day, 1
	if got, want := s.whenAndDay(6*day), "Day 7: Autumn 1, year 1, morning"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheScenariosPageSaysWhyItIsEmpty(t *testing.T) {
	s := villageScreen(t)
	var menu ScenarioMenu
	show := func() {
		s.ui.BeginWith(image.Pt(-9, -9), false)
		menu.Update(s.ui, s.art)
		s.ui.End()
	}
	show()
	s.expect("Loading the scenarios")
	menu.List(nil)
	show()
	s.expect("There are no scenarios")
}
