package sim_test

import (
	"errors"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"hearthgrid/sim"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

func lastNotice(s *protocol.Snapshot) protocol.Notice {
	return s.Notices.Since(s.Notices.Next-1, nil)[0]
}

func TestRunnerShowsThePastWatchesItAndComesBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := hamlet(nil).sandbox().begin(t)
		s.run(100)
		s.order(drag(place("wall", 20, 10), 35, 10))
		s.order(place("farm", 20, 20))
		s.run(200)
		s.order(bulldoze(8, 1))
		s.order(place("well", 30, 20))
		view := protocol.View{Area: protocol.Square(xy(0, 0), 40), Wide: protocol.Square(xy(0, 0), 40), Person: 1}
		present, views := s.Hash(), map[protocol.Tick]*protocol.Snapshot{300: s.Snapshot(view)}
		for _, tick := range []protocol.Tick{0, 100, 101, 250} {
			views[tick] = s.rewound(tick).Snapshot(view)
		}
		r := sim.Start(s.Game, sim.Options{})
		defer r.Close()
		r.Watch(view)

		for _, tick := range []protocol.Tick{250, 100, 101, 0, 300, 101} {
			r.Seek(tick)
			got := latest(r)
			if diff := cmp.Diff(views[tick], got, cmpopts.EquateEmpty(), cmpopts.IgnoreFields(protocol.Snapshot{}, "Pace", "Timeline", "Notices"),
				cmpopts.IgnoreFields(protocol.Terrain{}, "Revisions"), cmpopts.IgnoreFields(protocol.Block{}, "Revision")); diff != "" {
				t.Errorf("at tick %d:\n%s", tick, diff)
			}
			line := got.Timeline
			if line.Past != (tick < 300) || line.Seeking || line.End != 300 || !slices.Equal(line.Orders, []protocol.Tick{100, 300}) {
				t.Errorf("at tick %d: %+v", tick, line)
			}
		}

		r.Send(place("farm", 30, 1))
		contains(t, "an order in the past", lastNotice(latest(r)).Text, "Take over")
		equal(t, "what a save would hold", restored(t, recordOf(t, r)).Hash(), present)
		r.SetSpeed(protocol.Normal)
		time.Sleep(time.Second)
		between(t, "a second on", latest(r).Tick, 130, 133)
		time.Sleep(10 * time.Second)
		back := latest(r)
		if back.Tick != 300 || back.Timeline.Past || back.Pace.Speed != protocol.Paused {
			t.Errorf("want the present, paused; got tick %d, %+v", back.Tick, back.Pace)
		}
	})
}

func TestRunnerBranchesWhereThePlayerTakesOverAndSavesTheStarved(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := hamlet(nil).feeling(protocol.Hunger).sandbox().begin(t)
		s.until("someone starves", 4*day, func() bool { return s.look().People.Died > 0 })
		r := sim.Start(s.Game, sim.Options{})
		defer r.Close()
		notice, death := lastNotice(latest(r)), latest(r).Timeline.Deaths[0]
		if !notice.Death || notice.Spot != death.Spot || notice.Tick != death.Tick || death.Cause != protocol.Starved {
			t.Fatalf("told %+v, and marked %+v", notice, death)
		}
		r.Watch(protocol.View{Person: notice.Spot.Person})
		r.Seek(notice.Tick - second)
		equal(t, "who is there a second before", latest(r).Person.Name, death.Name)

		r.Seek(day / 2)
		r.TakeOver()
		r.Send(place("farm", 14, 1))
		r.SetSpeed(protocol.Fast) // from which the wait for a first harvest does not brake
		time.Sleep(340 * time.Second)
		now := latest(r)
		if now.Tick < 4*day || now.Stats.People != 2 || now.Timeline.Past || len(now.Timeline.Deaths) > 0 {
			t.Errorf("at tick %d, %d people and %+v", now.Tick, now.Stats.People, now.Timeline)
		}
		equal(t, "verifying the branch", restored(t, recordOf(t, r)).Verify(nil), nil)
	})
}

func TestRunnerAutosavesBesideTheGameAndPlaysOnIfItCannot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var calls atomic.Int32
		var finished atomic.Bool
		r := sim.Start(hamlet(nil).begin(t).Game, sim.Options{Autosave: func(*state.Record) error {
			finished.Store(false)
			defer finished.Store(true)
			if time.Sleep(20 * time.Second); calls.Add(1) == 2 {
				return errors.New("no space left on device")
			}
			return nil
		}})
		r.SetAutosave(time.Minute)
		time.Sleep(5 * time.Minute)
		equal(t, "autosaves of a game that stands still", calls.Load(), 0)

		r.SetSpeed(protocol.Normal)
		time.Sleep(130 * time.Second)
		s := latest(r)
		equal(t, "autosaves finished", calls.Load(), 2)
		equal(t, "the warning", lastNotice(s).Text, "Autosave failed: no space left on device")
		between(t, "ticks, though the disk is slow", s.Tick, 3900, 3902)
		r.Close()
		equal(t, "closing waits for the third", finished.Load() && calls.Load() == 3, true)
	})
}

func TestRunnerSurvivesAPanicAndReportsHowToRepeatIt(t *testing.T) {
	faulty := func(g *sim.Game) {
		if g.Tick() == 500 && g.Glance().Sites > 0 {
			g.World().Tasks.At(g.World().People.At(0)).Purpose = 99 // it leaves the state unfit to save
			panic("out of luck")
		}
		g.Step()
	}
	synctest.Test(t, func(t *testing.T) {
		s, crashes := hamlet(nil).begin(t), make(chan *sim.Crash, 2)
		s.run(100)
		s.order(place("well", 20, 20))
		r := sim.StartWithStep(s.Game, sim.Options{Speed: protocol.Faster, Crashed: func(c *sim.Crash) string { crashes <- c; return "see the file" }}, faulty)
		defer r.Close()
		time.Sleep(5 * time.Second)
		equal(t, "what the player is told", r.Fault()+r.Fault(), "see the file")
		if now := latest(r); now.Tick != 500 || now.Pace.Speed != protocol.Paused {
			t.Errorf("want it paused at tick 500; got %d, %+v", now.Tick, now.Pace)
		}

		crash := <-crashes
		contains(t, "the stack", string(crash.Stack), "past_test.go")
		again := restored(t, crash.Record)
		equal(t, "ticks to run", crash.Ticks, 1)
		equal(t, "it fails again", again.Guard(func() { faulty(again.Game) }).Cause, "out of luck")

		r.Send(bulldoze(20, 20))
		r.SetSpeed(protocol.Normal)
		time.Sleep(time.Second)
		between(t, "ticks, with the cause removed", latest(r).Tick, 520, 540)
		equal(t, "verifying", restored(t, recordOf(t, r)).Verify(nil), nil)
	})
}

func TestAPanicInACommandLeavesThatCommandToCome(t *testing.T) {
	s := hamlet(nil).begin(t)
	s.run(50)
	s.order(place("farm", 20, 20))
	before := s.Hash()
	s.World().Grid = nil
	crash := s.Guard(func() { _ = s.Apply(place("well", 30, 20)) })
	equal(t, "the state", restored(t, crash.Record).Hash(), before)
	if diff := cmp.Diff([]protocol.TimedCommand{{Tick: 50, Command: place("well", 30, 20)}}, crash.Record.Pending); diff != "" {
		t.Error(diff)
	}
}

func TestAPanicOfAnyOfTheWorkersIsCaught(t *testing.T) {
	s := city(t, 4000, "")
	s.SetWorkers(4)
	s.run(7)
	equal(t, "passes were shared", s.ParallelPasses() > 0, true)
	before, w := s.Hash(), s.World()
	w.Assign(w.People.At(3900), &world.Task{})
	w.Loads.At(w.People.At(3900)).Good, w.Loads.At(w.People.At(3900)).Amount = 200, 1
	crash := s.Guard(s.Step)
	if crash == nil || !strings.Contains(crash.Cause, "out of range") || !strings.Contains(string(crash.Stack), "decideAll") {
		t.Fatalf("got %+v", crash)
	}
	equal(t, "the state", restored(t, crash.Record).Hash(), before)
}
