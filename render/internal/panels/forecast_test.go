package panels

import (
	"image"
	"testing"

	"hearthgrid/render/internal/keys"
	"hearthgrid/sim/protocol"
)

func (*recorder) Foreseen() protocol.Tick { return 0 }

// seer is a recorder that can be sent into the future.
type seer struct {
	*recorder
	moment protocol.Tick
}

func (s *seer) Foresee(tick protocol.Tick) { s.moment = tick }
func (s *seer) Foreseen() protocol.Tick    { return s.moment }
func (*seer) Deselect()                    {}

func comingYear() protocol.Future {
	future := protocol.Future{Reached: 12 * day, Horizon: 12 * day, TurningPoints: []protocol.TurningPoint{
		{Kind: protocol.HazardComes, Of: "cold_snap", Tick: 3 * day, Text: "Cold snap on day 4"},
		{Kind: protocol.FuelRunsOut, Tick: 4 * day, Text: "Firewood runs out on day 5", Detail: "5 buildings go without", Located: true, At: protocol.Tile{X: 3, Y: 4}},
	}}
	for tick := protocol.Tick(0); tick <= future.Horizon; tick += day {
		future.Points = append(future.Points, protocol.FuturePoint{Tick: tick, People: 30, Food: protocol.Amount(200 - tick/day*10), Money: 120})
	}
	future.Estimate = protocol.Estimate{Spring: 18 * day, Food: protocol.Provision{Stock: 80, Needed: 120, Verdict: protocol.Short}}
	return future
}

func forecastScreen(t *testing.T, size image.Point) (*screen, *seer) {
	catalog, state := village()
	state.Forecast.Without = comingYear()
	s := newScreen(t, size, catalog, state)
	game := &seer{recorder: &s.recorder}
	s.game = game
	return s, game
}

func TestTheTimelineNamesTheNextHarmAndItsSheetLeadsThere(t *testing.T) {
	for _, size := range []image.Point{usualWindow, {960, 540}} {
		s, game := forecastScreen(t, size)
		s.expectNo("Cold snap")
		s.click("Firewood runs out on day 5")
		s.expect("exact up to day 12", "Cold snap on day 4")
		s.expectLegible()
		if size != usualWindow {
			continue
		}
		s.expect("5 buildings go without")
		s.expectNo("estimate")
		s.state.Stats.Calendar.Length = 9 * day // Spring is now beyond the horizon.
		s.look()
		s.expect("an estimate until spring on day 19", "Food may be short by about 40")
		s.state.Forecast.Without.TurningPoints = s.state.Forecast.Without.TurningPoints[1:]
		s.look()
		s.click(showMe)
		if game.moment != 4*day+1 || s.shown.At != (protocol.Tile{X: 3, Y: 4}) {
			t.Errorf("it shows tick %d at %v", game.moment, s.shown.At)
		}
	}
}

func TestAStaleForecastSaysSoAndHowFarTheNewOneHasGot(t *testing.T) {
	s, _ := forecastScreen(t, usualWindow)
	s.state.Forecast.Without.Stale, s.state.Forecast.Without.Reached = true, 3*day+1
	s.ToggleForecast()
	s.look()
	s.expect("exact up to day 4", "Firewood runs out on day 5 (stale)")
	s.expectNo("Cold snap on day 4 (stale)")
}

func TestAClickBeyondNowShowsTheFutureAndEscapeComesBack(t *testing.T) {
	s, game := forecastScreen(t, usualWindow)
	s.clickAt(image.Pt(935, usualWindow.Y-6))
	if game.moment < 8*day || game.moment > 10*day {
		t.Fatalf("three quarters along the year is tick %d", game.moment)
	}
	s.state.Timeline.Past, s.state.Timeline.Future = true, true
	s.look()
	s.expect("The future: ", "This has not happened")
	s.expectNo("Take over", "Demolish")
	if !s.Cancel() || game.moment != 0 {
		t.Errorf("after Escape it shows tick %d", game.moment)
	}
}

func TestPointingAtATaxOrATradeSettingAsksWhatItWouldDo(t *testing.T) {
	s, _ := forecastScreen(t, usualWindow)
	considers := func(at image.Point, want protocol.Command) {
		t.Helper()
		s.frame(at, false)
		s.frame(at, false)
		if got := s.Considered(); got != want {
			t.Errorf("it considers %+v, want %+v", got, want)
		}
	}
	s.ToggleTownSheet(keys.Budget)
	s.look()
	rate := s.middleOf("10%")
	considers(rate.Add(image.Pt(33, 0)), protocol.Command{Do: protocol.SetTax, Percent: 11})
	considers(rate.Sub(image.Pt(54, 0)), protocol.Command{Do: protocol.SetTax, Percent: 100})
	considers(rate, protocol.Command{})

	s.ToggleTownSheet(keys.Trade)
	s.look()
	s.click("77")
	s.editor.field.Text = "90"
	considers(image.Pt(-9, -9), protocol.Command{Do: protocol.SetTrade, Good: "wood", BuyBelow: 12, SellAbove: 90})
	s.expectSent()
}

func TestTheWhatIfCardIsOnlyForTheOrderThatWasAskedAbout(t *testing.T) {
	const verdict = "With this park nobody leaves"
	s, _ := forecastScreen(t, usualWindow)
	park := protocol.Command{Do: protocol.Place, Kind: "park"}
	s.state.Forecast.WhatIf = protocol.WhatIf{Order: park, With: comingYear(), Differences: []protocol.Difference{{Text: verdict}}}
	s.look()
	s.expectNo(verdict)
	s.state.View.Forecast.WhatIf = park
	for _, cursor := range []image.Point{{100, 450}, {1100, 450}} {
		s.frame(cursor, false)
		s.frame(cursor, false)
		s.expect(verdict, "up to day 12")
		if card := s.find(verdict); card.Min.X < usualWindow.X/2 == (cursor.X < usualWindow.X/2) {
			t.Errorf("with the cursor at %v, the card is at %v", cursor, card)
		}
	}
}

func TestTheForecastCanBeSwitchedOffAndOnAgain(t *testing.T) {
	s, _ := forecastScreen(t, usualWindow)
	s.settings.Forecast = false
	s.ToggleForecast()
	s.look()
	s.expectNo("Firewood")
	s.click("Switch it on")
	s.expect("Firewood")
}

func TestTheWhatIfCardLeavesTheAlertsInView(t *testing.T) {
	s, _ := forecastScreen(t, usualWindow)
	park := protocol.Command{Do: protocol.Place, Kind: "park"}
	s.state.Forecast.WhatIf, s.state.View.Forecast.WhatIf = protocol.WhatIf{Order: park, With: comingYear()}, park
	for kind := range protocol.AlertCount {
		s.state.Alerts = append(s.state.Alerts, protocol.Alert{Kind: kind, Count: 1})
	}
	s.frame(image.Pt(900, 300), false)
	s.frame(image.Pt(900, 300), false)
	s.expect("What if")
	s.expectLegible()
}

func TestThePlotsOfTheForecastNameTheirDays(t *testing.T) {
	s, _ := forecastScreen(t, usualWindow)
	s.ToggleForecast()
	s.look()
	s.expect("Day 1 3 4 5 6 7 8 9 10 11 12") // Day 2 would run into the first label.
}

func TestAHeadlineThatIsCutShortKeepsItsDay(t *testing.T) {
	s, _ := forecastScreen(t, usualWindow)
	s.state.Forecast.Without.TurningPoints = []protocol.TurningPoint{{Kind: protocol.PeopleLeave, Tick: 10 * day, Text: "12 people leave for a happier town from day 11"}}
	s.look()
	s.expect("Day 11: 12 people leave")
}
