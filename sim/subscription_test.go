package sim_test

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

func next(t *testing.T, s *sim.Subscription) *protocol.Update {
	t.Helper()
	update, err := s.Next(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return update
}

func updatesIn(t *testing.T, s *sim.Subscription, span time.Duration) (n int) {
	for began := time.Now(); time.Since(began) < span; n++ {
		next(t, s)
	}
	return n
}

func TestRunnerUpdatesASubscriberSteadilyAndAnswersItPromptly(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := sim.Start(hamlet(nil).begin(t).Game, sim.Options{Speed: protocol.Normal})
		s := r.Subscribe()
		equal(t, "the first has the map", next(t, s).Map != nil, true)
		between(t, "updates in ten seconds", updatesIn(t, s, 10*time.Second), 99, 101)

		asked := time.Now()
		s.Watch(protocol.View{Area: protocol.Square(xy(0, 0), 30)})
		equal(t, "people in view", len(next(t, s).Snapshot.People), 2)
		r.Send(place("farm", 20, 20))
		equal(t, "tiles changed", len(next(t, s).Tiles), 16)
		between(t, "the wait for both", time.Since(asked), 0, 70*time.Millisecond)

		r.SetSpeed(protocol.Paused)
		next(t, s)
		between(t, "updates in ten seconds of a pause", updatesIn(t, s, 10*time.Second), 10, 11)

		impatient, cancel := context.WithTimeout(t.Context(), time.Millisecond)
		defer cancel()
		_, err := s.Next(impatient)
		equal(t, "it gave up", errors.Is(err, context.DeadlineExceeded), true)
		r.Send(place("well", 25, 25))
		time.Sleep(time.Second)
		equal(t, "tiles changed since", len(next(t, s).Tiles), 1)

		r.Close()
		_, err = s.Next(t.Context())
		equal(t, "it has stopped", errors.Is(err, sim.ErrStopped), true)
	})
}

func TestRunnerCountsAPausedGameAsItIsAtThatVeryTick(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		game := hamlet(goods{"food": 50}).feeling(protocol.Hunger).begin(t)
		game.until("someone is hungry", 2*day, func() bool { return game.look().People.Hungry > 0 })
		r := sim.Start(game.Game, sim.Options{})
		defer r.Close()
		s := r.Subscribe()
		for hungry := int32(1); hungry > 0; { // until they have eaten
			r.Step()
			equal(t, "looking", r.Do(func(g *sim.Game) { hungry = g.Report().People.Hungry }), nil)
			equal(t, "hungry, in the window", latest(r).Stats.Hungry, hungry)
			equal(t, "hungry, to a subscriber", next(t, s).Snapshot.Stats.Hungry, hungry)
		}
	})
}

func TestRunnerNeitherWaitsNorKeepsChangesForAStalledSubscriber(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		game, err := sim.New(sim.Setup{Map: &protocol.Terrain{Width: 128, Height: 128, Ground: make([]protocol.Ground, 128*128)}, Sandbox: true})
		if err != nil {
			t.Fatal(err)
		}
		r := sim.Start(game, sim.Options{Speed: protocol.Normal})
		defer r.Close()
		stalled, keen := r.Subscribe(), r.Subscribe()
		next(t, stalled)
		next(t, keen)
		order := protocol.Command{Kind: "floor", Drag: true, To: xy(127, 127)}
		for i := range 5 {
			order.Do = [...]protocol.Verb{protocol.Place, protocol.Bulldoze}[i%2]
			r.Send(order)
			time.Sleep(time.Second)
			equal(t, "tiles told to one who keeps up", len(next(t, keen).Tiles), 128*128)
		}
		late := next(t, stalled)
		between(t, "ticks", late.Snapshot.Tick, 150, 170)
		equal(t, "changes kept", len(late.Tiles), 0)
		equal(t, "the fresh map", late.Map.Terrain.At(xy(127, 127)), protocol.Floor)
	})
}
