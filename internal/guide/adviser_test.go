package guide_test

import (
	"slices"
	"strings"
	"testing"

	"hearthgrid/internal/guide"
	"hearthgrid/sim/protocol"
)

// watched is a drawn town with an Adviser who remembers.
type watched struct {
	*town
	adviser guide.Adviser
}

// newWatched returns a town of 300 with five days of food, in a season. A season is three days long.
func newWatched(t *testing.T, season protocol.Season) *watched {
	w := &watched{town: newTown(fullCatalog(t))}
	w.grownTo("town", 300)
	w.inSeason(season)
	w.Tick, w.Stats.DaysOfFood, w.Stats.FoodEaten = 20*day, 5, 600
	return w
}

func (w *watched) after(ticks protocol.Tick) guide.Advice {
	w.Tick += ticks
	w.Stats.Calendar.Into += ticks
	return w.adviser.Advise(&w.Snapshot, w.catalog)
}

// foresee gives a town an exact forecast of some days in which it keeps its people and has plenty of everything.
func (w *watched) foresee(days protocol.Tick, turns ...protocol.TurningPoint) {
	future := protocol.Future{From: w.Tick, Reached: w.Tick + days*day, Horizon: w.Tick + days*day}
	for tick := w.Tick; tick <= future.Horizon; tick += 3 * hour {
		future.Points = append(future.Points, protocol.FuturePoint{Tick: tick, People: w.Stats.People, Food: 3000, Fuel: 500, Money: 100})
	}
	for _, turn := range turns {
		turn.Tick += w.Tick
		future.TurningPoints = append(future.TurningPoints, turn)
	}
	w.Forecast.Without = future
}

// order makes the forecast stale, as any order does.
func (w *watched) order() { w.Forecast.Without.Stale, w.Forecast.Without.Reached = true, w.Tick }

func (w *watched) expectFood(expected protocol.Amount) {
	food := &w.Stats.Outlook.Food
	food.Stock, food.Expected, food.Verdict = 300, expected, protocol.OnCourse
	if food.Stock+food.Expected < food.Needed {
		food.Verdict = protocol.Short
	}
}

// warnsOfWinter fails unless the guide, the bar, the card and the alerts agree on whether food is short.
func warnsOfWinter(t *testing.T, when string, advice guide.Advice, want bool) {
	t.Helper()
	got := [...]bool{
		strings.Contains(advice.Goal.Title, "Food") || strings.Contains(advice.Goal.Title, "famine"), advice.Larder.Concern != guide.Calm,
		advice.Winter.Food.Verdict == protocol.Short, slices.Contains(alarmsIn(advice), protocol.AlertWinterFood.Text()),
	}
	if got != [...]bool{want, want, want, want} {
		t.Errorf("%s: the guide, the bar, the card and the alerts warn %v, want %v: %+v", when, got, want, advice.Goal)
	}
}

func TestTheWinterWarningHoldsThroughADaysSwing(t *testing.T) {
	w := newWatched(t, protocol.Autumn)
	for i := range protocol.Amount(8) {
		w.expectFood(80 + 40*(i%2))
		warnsOfWinter(t, "while it swings", w.after(3*hour), true)
	}
	warnsOfWinter(t, "after a day on course", w.after(day), false)
	w.expectFood(0)
	warnsOfWinter(t, "when it is short again", w.after(hour), true)
	w.expectFood(300)
	warnsOfWinter(t, "once there is plenty", w.after(hour), false)
	w.expectFood(0)
	w.after(hour)
	w.expectFood(110)
	warnsOfWinter(t, "after a rewind", w.after(-2*hour), false)
}

func TestAnAlarmThatWaversStaysUpButNotOneThatIsUndone(t *testing.T) {
	w := newWatched(t, protocol.Summer)
	alarms := func(passed protocol.Tick, raised bool) int {
		w.Alerts = nil
		if raised {
			w.warn(protocol.AlertSoldOut)
		}
		return len(alarmsIn(w.after(passed)))
	}
	got := []int{alarms(hour, true), alarms(hour, false), alarms(hour, true), alarms(5*hour, false), alarms(hour, true), alarms(0, false)}
	if want := []int{1, 1, 1, 0, 1, 0}; !slices.Equal(got, want) {
		t.Errorf("the alarms number %v, want %v", got, want)
	}
}

func TestTheFoodBarDoesNotFlickerAtTwoDays(t *testing.T) {
	w := newWatched(t, protocol.Summer)
	var got []guide.Concern
	for _, w.Stats.DaysOfFood = range []float64{2.1, 1.9, 2.2, 1.9, 2.6} {
		got = append(got, w.after(hour).Larder.Concern)
	}
	if want := []guide.Concern{guide.Calm, guide.Wary, guide.Wary, guide.Wary, guide.Calm}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAForeseenTroubleComesBeforeGrowthWithItsDayAndAnAnswer(t *testing.T) {
	at := protocol.Tile{X: 7, Y: 9}
	hazard := func(of string) protocol.TurningPoint {
		return protocol.TurningPoint{Kind: protocol.HazardComes, Of: of, Count: 50, Lost: 2, Located: true, At: at}
	}
	for name, c := range map[string]struct {
		turn   protocol.TurningPoint
		change func(w *town)
		order  string
	}{
		"famine":              {protocol.TurningPoint{Kind: protocol.FoodRunsOut}, func(*town) {}, "farmland"},
		"cold":                {protocol.TurningPoint{Kind: protocol.FuelRunsOut}, func(*town) {}, "woodcutter"},
		"debt":                {protocol.TurningPoint{Kind: protocol.MoneyRunsOut}, func(*town) {}, "Set tax to 15%"},
		"blackout":            {protocol.TurningPoint{Kind: protocol.PowerFails}, func(w *town) { w.Stats.Power.Wanted = 300 }, "power_plant"},
		"fire":                {hazard("fire"), func(w *town) { w.lacks("fire_station") }, "fire_station"},
		"fire in a village":   {hazard("fire"), func(w *town) { w.lacks("fire_station"); w.atRank("village") }, "well"},
		"sickness":            {hazard("sickness"), func(w *town) { w.atRank("large_town") }, "clinic"},
		"sickness, no clinic": {hazard("sickness"), func(w *town) { w.lacks("clinic"); w.lacks("waterworks") }, "waterworks"},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWatched(t, protocol.Spring)
			c.change(w.town)
			c.turn.Text, c.turn.Tick = "It happens on day 22", 8*day
			w.foresee(12, c.turn)
			deadly := name == "famine" || name == "cold"
			if goal := w.after(0).Goal; strings.Contains(goal.Hint+goal.Tip, "Forecast") != deadly || goal.Urgent {
				t.Errorf("eight days ahead, the goal is %+v", goal)
			}
			c.turn.Tick = 2 * day
			w.foresee(12, c.turn)
			goal := w.after(0).Goal
			if goal.Order+goal.Action.Label != c.order || !strings.HasPrefix(goal.Hint, "Forecast: It happens on day 22. ") || goal.Located != c.turn.Located || goal.Spot.At != c.turn.At {
				t.Errorf("two days ahead, the goal is %+v", goal)
			}
			w.order()
			if stale := w.after(0).Goal; stale != goal {
				t.Errorf("while the forecast is stale, the goal is %+v", stale)
			}
		})
	}
}

func TestForeseenDeathsAreAnsweredByTheirCause(t *testing.T) {
	deaths := func(cause protocol.Reason) protocol.TurningPoint {
		return protocol.TurningPoint{Kind: protocol.PeopleDie, Of: cause.String(), Tick: 2 * day, Count: 9}
	}
	for words, turns := range map[string][]protocol.TurningPoint{
		"far from a warm building": {deaths(protocol.Froze)},
		"another woodcutter":       {{Kind: protocol.FuelRunsOut, Tick: day}, deaths(protocol.Froze)},
		"cannot reach it":          {deaths(protocol.Starved)},
		"more fields":              {{Kind: protocol.FoodRunsOut, Tick: day}, deaths(protocol.Starved)},
		"Order a well":             {deaths(protocol.DiedOfThirst)},
	} {
		w := newWatched(t, protocol.Spring)
		w.foresee(12, turns...)
		if goal := w.after(0).Goal; !strings.Contains(goal.Hint, words) || strings.Contains(goal.Tip, "Forecast") {
			t.Errorf("want %q and no other answer; got %+v", words, goal)
		}
	}
}

func TestAWoodcutterWithoutTreesIsNoMatterIfTheFuelIsForeseenToLast(t *testing.T) {
	w := newWatched(t, protocol.Autumn)
	w.Stats.Outlook.Fuel.Verdict, w.kind("woodcutter").Why.Reason = protocol.OnCourse, protocol.NoTrees
	expect(t, w.after(0).Goal, "woodcutter", "run out of trees")
	w.Stats.Outlook.Fuel.Verdict, w.kind("woodcutter").Why.Reason = protocol.Stocked, protocol.OK
	expect(t, w.after(hour).Goal, "woodcutter", "run out of trees")
	w.foresee(12)
	expect(t, w.after(0).Goal, "", "Next: Large town")
}

func TestACampIsNotTroubledWithAFamineAYearAway(t *testing.T) {
	w := newWatched(t, protocol.Spring)
	w.grownTo("camp", 4)
	w.lacks("woodcutter")
	w.foresee(12, protocol.TurningPoint{Kind: protocol.FoodRunsOut, Tick: 11 * day})
	expect(t, w.after(0).Goal, "woodcutter", "Order a woodcutter")
}

func TestAForeseenFireThatBurnsNothingDownTakesNoAnswer(t *testing.T) {
	w := newWatched(t, protocol.Summer)
	w.lacks("fire_station")
	w.warn(protocol.AlertFireRisk)
	expect(t, w.after(0).Goal, "fire_station", "Guard against fire")
	w.foresee(12, protocol.TurningPoint{Kind: protocol.HazardComes, Of: "fire", Tick: day, Count: 1})
	advice := w.after(0)
	expect(t, advice.Goal, "", "Next: Large town")
	if alarms := alarmsIn(advice); len(alarms) > 0 {
		t.Errorf("the alarms are %q", alarms)
	}
}

func TestTheForecastHasTheLastWordOnTheWinter(t *testing.T) {
	w := newWatched(t, protocol.Autumn)
	w.foresee(12, protocol.TurningPoint{Kind: protocol.FoodRunsOut, Tick: 5 * day})
	warnsOfWinter(t, "stocked, with a famine foreseen", w.after(0), true)
	w.Timeline.Past = true
	warnsOfWinter(t, "in the past, which the forecast is not about", w.after(0), false)
	w.Timeline.Past = false

	w.expectFood(0)
	w.foresee(2)
	warnsOfWinter(t, "short, with a forecast that ends before winter", w.after(0), true)
	w.Forecast.Without.Estimate = protocol.Estimate{Spring: w.Tick + 6*day, Food: protocol.Provision{Stock: 900, Needed: 400, Verdict: protocol.Stocked}}
	warnsOfWinter(t, "short, but with plenty by the forecast's estimate", w.after(0), false)
	w.foresee(12)
	w.order()
	warnsOfWinter(t, "newly short, after an order that the forecast knows nothing of", w.after(0), true)
	w.foresee(12)
	warnsOfWinter(t, "short, with no famine foreseen", w.after(0), false)
	w.order()
	warnsOfWinter(t, "while the forecast starts again", w.after(hour), false)

	w.foresee(12)
	w.Forecast.Without.Points[40].Food = 100
	advice := w.after(0)
	if advice.Winter.Food.Verdict != protocol.OnCourse || !strings.Contains(advice.Goal.Hint, "only just") {
		t.Errorf("with little to spare, the card says %+v and the guide %+v", advice.Winter.Food, advice.Goal)
	}
	w.Forecast.Without.Points[40] = protocol.FuturePoint{Tick: w.Tick + 5*day, People: 20, Food: 3000}
	warnsOfWinter(t, "with food that lasts only because the town empties", w.after(0), true)
}

func TestAFallThatTheForecastShowsToEndIsNoCauseForAlarm(t *testing.T) {
	w := newWatched(t, protocol.Spring)
	w.Stats.Calendar, w.Stats.Outlook, w.Stats.FoodTrend = protocol.Calendar{}, protocol.Outlook{}, -200
	w.foresee(12)
	for i := range w.Forecast.Without.Points {
		w.Forecast.Without.Points[i].Food -= protocol.Amount(25 * i)
	}
	expect(t, w.after(0).Goal, "farmland", "Food is falling by 200 a day, and would be gone in about 15 days")
	w.foresee(12)
	if advice := w.after(0); advice.Larder != (guide.Larder{}) || advice.Goal.Order != "" {
		t.Errorf("the larder is %+v, and the goal %+v", advice.Larder, advice.Goal)
	}
}
