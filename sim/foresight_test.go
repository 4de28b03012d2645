package sim_test

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"hearthgrid/sim"
	"hearthgrid/sim/internal/forecast"
	"hearthgrid/sim/protocol"
)

// settled gives forecasts the time to finish, which on synctest's clock is only that of being looked at.
func settled(r *sim.Runner) *protocol.Snapshot {
	time.Sleep(time.Second)
	return latest(r)
}

func foreseeing(request protocol.ForecastRequest) protocol.View {
	request.On = true
	return protocol.View{Area: protocol.Square(xy(0, 0), 48), Forecast: request}
}

// eventful has a fire, newcomers and an order to come, and a year of four days.
func eventful() *stage {
	s := terrace().with("well", 30, 20).with("farm", 28, 12).open().needingOnly("hunger", "thirst", "sleep").ruled("year.season = 7200")
	s.Commands = []protocol.TimedCommand{{Tick: 20 * second, Command: place("home", 30, 4)}, {Tick: day, Command: place("well", 1, 20)}}
	return s
}

func hashAt(g *sim.Game, tick protocol.Tick) string {
	for g.Tick() < tick {
		g.Step()
	}
	return g.Hash()
}

func TestRunnerForecastsTheHashThatTheGameReaches(t *testing.T) {
	for _, setting := range []func() *stage{eventful, func() *stage { return lean().with("farm", 14, 2).open() }} {
		synctest.Test(t, func(t *testing.T) {
			game := setting().begin(t).Game
			r := sim.Start(game, sim.Options{Speed: 9}) // An alarm would slow the next speed up.
			r.Watch(foreseeing(protocol.ForecastRequest{}))
			time.Sleep(time.Second)
			r.Send(place("road", 20, 24))
			began := settled(r).Forecast.Without
			r.Send(place("road", 20, 24)) // It is refused.
			time.Sleep(10 * time.Second)
			r.SetSpeed(protocol.Paused)
			future := settled(r).Forecast.Without
			r.Close()

			equal(t, "it began again, though the game kept to its course", future.From, began.From)
			between(t, "how far the horizon has moved on", future.Horizon-began.Horizon, 80*second, 130*second)
			equal(t, "it is complete", future.Reached, future.Horizon)
			equal(t, "the first hash", began.Hash, hashAt(game, began.Horizon))
			equal(t, "the second", future.Hash, hashAt(game, future.Horizon))
			equal(t, "the people in the end", future.Points[len(future.Points)-1].People, game.Report().People.Alive)
		})
	}
}

func TestRunnerForecastsNothingUnlessItIsAsked(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := sim.Start(lean().begin(t).Game, sim.Options{})
		defer r.Close()
		for _, on := range []bool{false, true, false} {
			r.Watch(protocol.View{Forecast: protocol.ForecastRequest{On: on, Show: day, WhatIf: place("farm", 14, 2)}})
			s := settled(r)
			equal(t, "there is a forecast", !cmp.Equal(s.Forecast, protocol.Forecast{}), on)
			equal(t, "the future is shown", s.Timeline.Future, on)
		}
	})
}

func TestRunnerShowsTheFutureAsItComesAndChangesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		game, twin := eventful().begin(t).Game, eventful().begin(t).Game
		before := game.Hash()
		r := sim.Start(game, sim.Options{})
		for _, tick := range []protocol.Tick{kindled + 2*second, day + 1, 3*day + 77} {
			view := foreseeing(protocol.ForecastRequest{Show: tick})
			r.Watch(view)
			hashAt(twin, tick)
			got, want := settled(r), twin.Snapshot(view)
			equal(t, "the timeline", [...]bool{got.Timeline.Future, got.Timeline.Seeking, got.Timeline.End == 0}, [...]bool{true, false, true})
			equal(t, "notices of what has not happened", got.Notices.Next, 0)
			if diff := cmp.Diff(want, got, cmpopts.EquateEmpty(), cmpopts.IgnoreFields(protocol.Terrain{}, "Revisions"),
				cmpopts.IgnoreFields(protocol.Snapshot{}, "Pace", "Timeline", "Forecast", "Notices", "Chronicle")); diff != "" {
				t.Fatalf("tick %d (-played +foreseen):\n%s", tick, diff)
			}
		}
		r.Watch(foreseeing(protocol.ForecastRequest{}))
		now := settled(r)
		equal(t, "back at the present", now.Tick == 0 && !now.Timeline.Past, true)
		equal(t, "the ground", cmp.Diff(eventful().begin(t).Snapshot(now.View).Terrain.Ground, now.Terrain.Ground), "")
		r.Close()
		equal(t, "the game", game.Hash(), before)
	})
}

func TestRunnerForecastsTheOrderInHandAsItThenTurnsOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, farm := sim.Start(lean().begin(t).Game, sim.Options{}), place("farm", 14, 2)
		defer r.Close()
		r.Watch(foreseeing(protocol.ForecastRequest{WhatIf: farm}))
		answer := settled(r).Forecast.WhatIf
		equal(t, "the difference", answer.Differences[1], protocol.Difference{Text: "With this farm nobody starves; without it 2 do", Tone: protocol.GoodTone})

		r.Send(farm)
		after := settled(r).Forecast
		equal(t, "the hash, once it is ordered", after.Without.Hash, answer.With.Hash)
		equal(t, "its length", len(answer.With.Hash), 32)
		equal(t, "a second one", after.WhatIf.Refusal, "overlaps the farm at 14,2")
	})
}

func TestRunnerMakesAWhatIfExactOnceTheGameIsPaused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, farm := sim.Start(lean().begin(t).Game, sim.Options{Speed: protocol.Normal}), place("farm", 14, 2)
		defer r.Close()
		r.Watch(foreseeing(protocol.ForecastRequest{WhatIf: farm}))
		time.Sleep(5 * time.Second)
		r.SetSpeed(protocol.Paused)
		paused := settled(r)
		with := paused.Forecast.WhatIf.With
		equal(t, "the tick that it is of", with.From, paused.Tick)
		r.Send(farm)
		equal(t, "the hash, once it is ordered", settled(r).Forecast.Without.Hash, with.Hash)
	})
}

func TestRunnerForecastsAfreshAfterATakeOver(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := lean().begin(t)
		s.run(second)
		s.order(place("farm", 14, 2))
		s.run(second)
		r := sim.Start(s.Game, sim.Options{})
		defer r.Close()
		r.Watch(foreseeing(protocol.ForecastRequest{}))
		r.Seek(1)
		equal(t, "turning points, with the past only shown", len(settled(r).Forecast.Without.TurningPoints), 0)
		r.TakeOver()
		contains(t, "with the farm never ordered", wordsOf(settled(r).Forecast.Without.TurningPoints), "2 people starve")
	})
}

// forecasting drives a forecaster by hand, so that a test can hold it.
type forecasting struct {
	*forecast.Forecaster
	game *sim.Game
}

func (f forecasting) rounds(n int) {
	for range n {
		f.Advance(f.game.History(), true, true)
		synctest.Wait()
		f.Refresh()
	}
}

func TestAfterAnOrderTheLastForecastStaysInViewAsStale(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := lean().begin(t)
		f, reader := forecasting{forecast.New(), s.Game}, &forecast.Reader{}
		defer f.Close()
		f.Ask(reader, protocol.ForecastRequest{On: true})
		f.rounds(1)
		doomed := reader.Answer().Without

		f.Hold(true)
		s.order(place("farm", 14, 2))
		f.rounds(2)
		stale := reader.Answer().Without
		equal(t, "it is stale, and nothing is known afresh", stale.Stale && stale.Reached == 0, true)
		equal(t, "its turning points", wordsOf(stale.TurningPoints), wordsOf(doomed.TurningPoints))
		equal(t, "its curves", cmp.Diff(doomed.Points, stale.Points), "")
		contains(t, "why", reader.Answer().Limit, "The forecast waits")

		f.Hold(false)
		f.rounds(1)
		fresh := reader.Answer().Without
		equal(t, "the new one", [...]bool{fresh.Stale, len(fresh.TurningPoints) == 0, fresh.Reached == 12*day}, [...]bool{false, true, true})
	})
}

func TestMoreReadersThanCopiesTakeTurnsAndAllAreAnswered(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := hamlet(goods{"wood": 20}).in("spring").ruled("year.season = 300").begin(t)
		f, lookers, asker := forecasting{forecast.New(), s.Game}, make([]forecast.Reader, 20), &forecast.Reader{}
		defer f.Close()
		for i := range lookers {
			f.Ask(&lookers[i], protocol.ForecastRequest{On: true, Show: protocol.Tick(100 + i)})
		}
		showing := func() (n int) {
			for i := range lookers {
				if future := lookers[i].Glimpse(); future != nil {
					equal(t, "a reader's moment", future.Tick(), protocol.Tick(100+i))
					n++
				}
			}
			return n
		}
		f.rounds(4)
		equal(t, "readers who are shown the future", showing(), 10)
		contains(t, "what the last is told", lookers[19].Answer().Limit, "no room")
		f.Ask(asker, protocol.ForecastRequest{On: true, WhatIf: place("farm", 14, 2)})
		f.rounds(2)
		equal(t, "a what-if is answered meanwhile", asker.Answer().WhatIf.With.Hash != "", true)

		for i := range 10 {
			f.Ask(&lookers[i], protocol.ForecastRequest{})
		}
		f.rounds(4)
		equal(t, "once those have gone", showing(), 10)
	})
}
