package panels

import (
	"testing"

	"hearthgrid/sim/protocol"
)

func TestMinorAlertsArePutAwayBehindOneButton(t *testing.T) {
	s := villageScreen(t)
	s.state.Alerts = []protocol.Alert{{Kind: protocol.AlertNoRoad, Count: 2}, {Kind: protocol.AlertStorageFull, Count: 3, Minor: true}}
	s.look()
	s.expect("No road access (2)", "1 minor note")
	s.expectNo("No room")
	s.click("1 minor note")
	s.expect("No room in storage (3)")
}

func TestThePowerPanelStaysWhenTheLastPlantIsGone(t *testing.T) {
	catalog, state := village()
	catalog.Kinds, catalog.ClosingOrder, state.Stats.Power = []protocol.Kind{{Name: "home", Title: "Home", Category: "Colony"}}, nil, protocol.PowerBalance{}
	s := newScreen(t, usualWindow, catalog, state)
	s.expectNo("Power")
	s.state.Stats.PowerNeeded = 3120
	s.look()
	s.expect("Power 3120/0")
}

func TestTheGuideShowsWhereAForeseenFireIs(t *testing.T) {
	s := villageScreen(t)
	at := protocol.Tile{X: 5, Y: 6}
	s.settings.Guide, s.state.Forecast.Without.TurningPoints = true, []protocol.TurningPoint{
		{Kind: protocol.HazardComes, Of: "fire", Tick: s.state.Tick + day, Count: 2, Lost: 1, Text: "Fire at the mill on day 4", Located: true, At: at},
	}
	s.click(showMe)
	s.expect("A fire is coming", "Forecast: Fire at the mill on day 4.")
	if s.shown.At != at {
		t.Errorf("it shows %v", s.shown.At)
	}
}

func TestTheWinterCardGivesTheDayOnWhichAFullLarderRunsOut(t *testing.T) {
	s := villageScreen(t)
	s.state.Stats.Calendar = protocol.Calendar{Year: 1, Season: protocol.Autumn, Length: 3 * day}
	s.state.Stats.Outlook.Food = protocol.Provision{Stock: 500, Needed: 400, Room: 900, Verdict: protocol.Stocked}
	s.look()
	s.expect("Food Enough 500/400")
	s.state.Tick, s.state.Forecast.Without.TurningPoints = 0, []protocol.TurningPoint{{Kind: protocol.FoodRunsOut, Tick: 4 * day, Text: "Food runs out on day 5"}}
	s.look()
	s.expect("Food Short to day 5", "Food will not last the winter")
}

func TestManyLossesAreSummedUpByCause(t *testing.T) {
	var toasts Toasts
	h, s := &HUD{catalog: &protocol.Catalog{Needs: []protocol.NeedInfo{5: {Death: "Died of scurvy"}}}}, &protocol.Snapshot{Tick: day}
	s.Stats.Gone[protocol.Starved] = 7 // These died before the game was opened.
	h.ShowNews(&toasts, s, nil, 0)
	lose := func(cause protocol.Reason, people int32) {
		var news []protocol.Notice
		for i := range min(people, int32(len(s.Notices.Ring))) {
			news = append(news, protocol.Notice{Text: cause.String() + number(i), Death: true, Bad: cause != protocol.OldAge, Located: true})
		}
		s.Tick += day / 24
		s.Stats.Gone[cause] += people
		h.ShowNews(&toasts, s, news, int(people)-len(news))
	}
	lose(protocol.Starved, 2)
	expectToasts(t, &toasts, "starved0", "starved1")
	lose(protocol.Starved, 96)
	expectToasts(t, &toasts, "98 people starved in 2 hours")
	lose(protocol.OldAge, 1)
	lose(protocol.Froze, 100)
	s.Stats.DiedOfNeeds[5]++
	lose(protocol.DiedOfNeed, 1)
	expectToasts(t, &toasts, "100 people froze to death, 98 starved and 1 died of scurvy in 5 hours", "old_age0")
	if toasts.missed != 0 || !toasts.shown[0].Death {
		t.Errorf("there are %d more, and the sum is %+v", toasts.missed, toasts.shown[0])
	}

	toasts, s.Tick = Toasts{}, s.Tick+day
	lose(protocol.Starved, 1)
	expectToasts(t, &toasts, "starved0")
	toasts, s.Timeline = Toasts{}, protocol.Timeline{Past: true, Future: true}
	s.Stats.Gone[protocol.Starved] += 500
	h.ShowNews(&toasts, s, nil, 0)
	expectToasts(t, &toasts)
}

// fixedHistory is a recorder whose game cannot be rewound.
type fixedHistory struct{ *recorder }

func (fixedHistory) Lacks() Lacks { return Lacks{Rewinding: "It is on a server."} }

func TestTheGuideSuggestsRewindingWhenDeathsAreHoursAway(t *testing.T) {
	const rewind = "If it is too late"
	s := villageScreen(t)
	s.settings.Guide, s.state.Alerts = true, []protocol.Alert{{Kind: protocol.AlertStarving, Count: 20}}
	s.state.Forecast.Without.TurningPoints = []protocol.TurningPoint{{Kind: protocol.PeopleDie, Of: "starved", Tick: 2 * day}}
	s.look()
	s.expectNo(rewind)
	s.state.Forecast.Without.TurningPoints[0].Tick = day / 4
	s.look()
	s.expect(rewind)
	s.game = fixedHistory{&s.recorder}
	s.look()
	s.expectNo(rewind)
}
