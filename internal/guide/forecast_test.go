package guide_test

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// followLive plays a game on a Runner for some days, as the window does, and obeys whatever the guide says from the
// forecast. It returns how the colony ends up, and all that the guide said of the forecast.
func followLive(t *testing.T, setup sim.Setup, days protocol.Tick, forecast bool) (end protocol.Stats, said string) {
	synctest.Test(t, func(t *testing.T) {
		n := newNovice(t, setup)
		r := sim.Start(n.Game, sim.Options{})
		defer r.Close()
		r.Watch(protocol.View{Forecast: protocol.ForecastRequest{On: forecast}})
		look := func() *protocol.Snapshot {
			for range 3 { // A snapshot is published only once the one before it has been taken.
				r.Snapshot()
				time.Sleep(time.Second)
			}
			return r.Snapshot()
		}
		for s := look(); s.Tick < days*day && !s.Stats.GameOver; s = look() {
			goal := n.adviser.Advise(s, n.catalog).Goal
			if strings.HasPrefix(goal.Hint, "Forecast") {
				said += goal.Title + ". " + goal.Hint + "\n"
				if goal.Order != "" {
					r.Send(protocol.Command{Do: protocol.AutoPlace, Kind: goal.Order})
				}
			}
			for range 6 * hour {
				r.Step()
			}
		}
		end = look().Stats
	})
	return end, said
}

// Nothing in the present tells of the order that the scenario will give, so only the forecast can save this camp.
func TestFollowingTheForecastAvertsAFamineThatNothingElseShows(t *testing.T) {
	t.Parallel()
	setup := sim.Setup{Seed: 1, Size: 64, Rules: []byte("camp.stock = { food = 20, wood = 60, stone = 24 }")}
	setup.Commands = []protocol.TimedCommand{{Tick: day, Command: protocol.Command{Do: protocol.Bulldoze, At: newNovice(t, setup).first("farm")}}}
	if end, said := followLive(t, setup, 9, false); end.Gone[protocol.Starved] == 0 || said != "" {
		t.Errorf("without the forecast %d starve, and the guide says %q", end.Gone[protocol.Starved], said)
	}
	if end, said := followLive(t, setup, 9, true); end.Gone[protocol.Starved] > 0 || !strings.HasPrefix(said, "A famine is coming. Forecast: Food runs out on day ") {
		t.Errorf("with the forecast %d starve, and the guide says %q", end.Gone[protocol.Starved], said)
	}
}

func TestFollowingTheForecastBringsACampThroughTheCold(t *testing.T) {
	t.Parallel()
	setup := sim.Setup{Seed: 1, Size: 64, Ruleset: "full", Season: "autumn", NoHazards: true, Rules: []byte("camp.stock = { food = 100, wood = 4, stone = 24 }")}
	if end, _ := followLive(t, setup, 6, false); end.Gone[protocol.Froze] == 0 {
		t.Error("nobody freezes in a camp that is left alone")
	}
	if end, said := followLive(t, setup, 6, true); end.Gone[protocol.Froze] > 0 || !strings.HasPrefix(said, "Fuel will run out. Forecast: Firewood runs out on day ") {
		t.Errorf("%d freeze, and the guide says %q", end.Gone[protocol.Froze], said)
	}
}

func TestAFireThatBringsAFamineIsAnsweredBeforeTheFamine(t *testing.T) {
	t.Parallel()
	for fireAt, want := range map[protocol.Tick]string{3 * day: "A fire is coming", 4 * day: "A famine is coming"} {
		n := newNovice(t, sim.Setup{Seed: 1, Size: 64, Ruleset: "full"})
		s := n.Snapshots()(protocol.View{})
		s.Forecast.Without = protocol.Future{Reached: 12 * day, Horizon: 12 * day, Points: []protocol.FuturePoint{{People: 4}, {Tick: 12 * day, People: 4}}, TurningPoints: []protocol.TurningPoint{
			{Kind: protocol.HazardComes, Of: "fire", Tick: fireAt, Count: 2, Lost: 2, Text: "Fire"},
			{Kind: protocol.FoodRunsOut, Tick: 3*day + 6*hour, Text: "Food runs out"},
		}}
		if got := n.adviser.Advise(s, n.catalog).Goal.Title; got != want {
			t.Errorf("with the fire at tick %d the guide says %q, want %q", fireAt, got, want)
		}
	}
}
