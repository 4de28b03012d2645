package sim_test

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// latest takes snapshots until the runner has caught up with the reader.
func latest(r *sim.Runner) *protocol.Snapshot {
	r.Snapshot()
	time.Sleep(25 * time.Millisecond)
	return r.Snapshot()
}

func recordOf(t testing.TB, r *sim.Runner) *state.Record {
	t.Helper()
	record, err := r.Record()
	if err != nil {
		t.Fatal(err)
	}
	return record
}

// The tests of pace run on synctest's clock, so they do not depend on the machine.
func TestRunnerKeepsThirtyTicksASecondTimesItsSpeed(t *testing.T) {
	for _, speed := range []protocol.Speed{protocol.Paused, protocol.Normal, protocol.Fast, protocol.Faster} {
		synctest.Test(t, func(t *testing.T) {
			r := sim.Start(hamlet(nil).begin(t).Game, sim.Options{Speed: speed})
			defer r.Close()
			time.Sleep(10 * time.Second)
			s := latest(r)
			between(t, "ticks", s.Tick, 300*protocol.Tick(speed), 301*protocol.Tick(speed))
			between(t, "speed reached", s.Pace.Reached, 0.99*float64(speed), 1.01*float64(speed))
		})
	}
}

func TestRunnerHoldsFlatOutToATopSpeed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := sim.Start(hamlet(nil).begin(t).Game, sim.Options{Speed: protocol.FlatOut, TopSpeed: 100})
		defer r.Close()
		time.Sleep(2 * time.Second)
		between(t, "ticks", latest(r).Tick, 6000, 6080)
	})
}

func TestRunnerSlowsAndStaysResponsiveWhenItCannotKeepUp(t *testing.T) {
	for _, speed := range []protocol.Speed{protocol.Faster, protocol.FlatOut} {
		synctest.Test(t, func(t *testing.T) {
			game, cost := hamlet(nil).begin(t).Game, 10*time.Millisecond
			r := sim.StartWithStep(game, sim.Options{Speed: speed}, func(*sim.Game) {
				if game.Step(); game.Tick() <= 1000 {
					time.Sleep(cost)
				}
			})
			defer r.Close()
			time.Sleep(9 * time.Second)
			between(t, "speed reached", latest(r).Pace.Reached, 3.2, 3.4)

			asked := time.Now()
			r.Send(place("farm", 20, 20))
			equal(t, "commands applied", len(recordOf(t, r).History.Log), 1)
			between(t, "the wait for a command", time.Since(asked), 0, 2*cost)

			if speed == protocol.FlatOut {
				return
			}
			time.Sleep(2 * time.Second)
			between(t, "ticks, with the lost time not made up", latest(r).Tick, 1290, 1360)
		})
	}
}

func TestRunnerObeysAndAnswersWhilePaused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := sim.Start(hamlet(nil).begin(t).Game, sim.Options{Speed: protocol.Paused})
		defer r.Close()
		r.Send(place("farm", 20, 20))
		r.Send(place("farm", 21, 21))
		r.Watch(protocol.View{Area: protocol.Square(xy(15, 15), 10), Building: 3})
		s := latest(r)
		equal(t, "tick", s.Tick, 0)
		equal(t, "buildings in view", len(s.Buildings), 1)
		equal(t, "the selection is a site", s.Building.Site, true)
		equal(t, "the notice", s.Notices.Since(0, nil)[0].Text, "Refused: overlaps the farm at 20,20")

		r.SetSpeed(protocol.Normal)
		time.Sleep(time.Second)
		between(t, "ticks a second later", latest(r).Tick, 29, 31)
	})
}

func TestRunnerBrakesOnceForHungerAndStopsWithTheColony(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		game := hamlet(nil).feeling(protocol.Hunger).begin(t).Game
		r := sim.StartWithStep(game, sim.Options{Speed: protocol.FlatOut}, func(*sim.Game) {
			game.Step()
			time.Sleep(100 * time.Microsecond)
		})
		defer r.Close()
		time.Sleep(5 * time.Second)
		s := latest(r)
		equal(t, "speed", s.Pace.Speed, protocol.Normal)
		equal(t, "alive", s.Stats.People, 2)

		r.SetSpeed(protocol.FlatOut)
		time.Sleep(5 * time.Second)
		s = latest(r)
		equal(t, "game over", s.Stats.GameOver, true)
		equal(t, "people at the end of the plot", s.Chronicle[len(s.Chronicle)-1].People, 0)
		equal(t, "the clock", s.Tick, s.Stats.Last.Tick+1)
	})
}

func TestRunnerBrakesFromTenTimesButNotFromThree(t *testing.T) {
	for speed, want := range map[protocol.Speed]protocol.Speed{protocol.Faster: protocol.Normal, protocol.Fast: protocol.Fast} {
		synctest.Test(t, func(t *testing.T) {
			r := sim.Start(hamlet(nil).feeling(protocol.Hunger).begin(t).Game, sim.Options{Speed: speed})
			defer r.Close()
			for len(latest(r).Alerts) == 0 || !latest(r).Alerts[0].Kind.Grave() {
				time.Sleep(time.Second)
			}
			time.Sleep(2 * time.Second)
			equal(t, "speed", latest(r).Pace.Speed, want)
		})
	}
}

func TestRunnerKeepsOrdersSentBeforeItIsClosed(t *testing.T) {
	r := sim.Start(hamlet(nil).begin(t).Game, sim.Options{Speed: protocol.FlatOut})
	r.Send(place("farm", 20, 20))
	r.Close()
	r.Close()
	r.Send(place("farm", 30, 20))
	equal(t, "commands", len(recordOf(t, r).History.Log), 1)
}

func copyOf(s *protocol.Snapshot) protocol.Snapshot {
	c := *s
	c.People, c.Buildings, c.Person.Route = slices.Clone(s.People), slices.Clone(s.Buildings), slices.Clone(s.Person.Route)
	c.Terrain.Ground, c.Terrain.Revisions = slices.Clone(s.Terrain.Ground), slices.Clone(s.Terrain.Revisions)
	return c
}

// Under the race detector this also proves that the two sides share no memory.
func TestRunnerNeverTearsOrWaitsForASlowReader(t *testing.T) {
	game := village(nil).with("farm", 8, 8).with("woodcutter", 30, 12).sandbox().begin(t).Game
	stepped := make(chan struct{}, 1)
	r := sim.StartWithStep(game, sim.Options{Speed: protocol.FlatOut}, func(*sim.Game) {
		game.Step()
		select {
		case stepped <- struct{}{}:
		default:
		}
	})
	defer r.Close()
	r.Watch(protocol.View{Area: protocol.Square(xy(0, 0), 40), Person: 1})

	for x := range int32(30) {
		s := r.Snapshot()
		before := copyOf(s)
		r.Send(place("floor", x, 24))
		// Hold the snapshot while the game goes on through many turns of its loop.
		for range 3 {
			for range 20 {
				<-stepped
			}
			recordOf(t, r)
		}
		if diff := cmp.Diff(before, copyOf(s)); diff != "" {
			t.Fatalf("the snapshot changed in the reader's hands:\n%s", diff)
		}
	}

	r.SetSpeed(protocol.Paused)
	for r.Snapshot().Pace.Speed != protocol.Paused {
		time.Sleep(time.Millisecond)
	}
	r.Close()
	equal(t, "the ground, after all the skipped snapshots, is the game's", slices.Equal(r.Snapshot().Terrain.Ground, game.World().Terrain.Ground), true)
}

func TestSnapshotsLetPeopleBeDrawnMovingSmoothly(t *testing.T) {
	s := hamlet(nil).with("farm", 30, 20).begin(t)
	view := protocol.View{Person: 1}
	last, moves := s.Snapshot(view).Person, 0
	for range 40 * second {
		s.run(1)
		p := s.Snapshot(view).Person
		equal(t, "where they were a tick ago", p.Previous, last.Position)
		between(t, "the move along x", p.Position.X-p.Previous.X, -29, 29)
		if last = p; p.Walking {
			moves++
		}
	}
	between(t, "ticks of walking", moves, 300, 1200)
}
