package sim_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// fromOlderVersion returns the game's record as if an earlier simulation had made it.
func (s *story) fromOlderVersion() *state.Record {
	record := s.Record()
	record.History.Simulation--
	return record
}

// storedHashes adds the hash of each moment that a record of the game stores.
func (s *story) storedHashes(hashes map[protocol.Tick]string) {
	past := s.Record().History
	hashes[s.Tick()] = s.Hash()
	for _, m := range append(past.Checkpoints, past.Start) {
		hashes[m.Tick] = s.rewound(m.Tick).Hash()
	}
}

// veteran is a hamlet with orders, deaths and checkpoints behind it, and a command to come.
func veteran(t *testing.T) *story {
	stage := hamlet(nil).ruled("[life]\nyear = 600\nsettling = 0\nbirths_per_million = 20000").with("home", 16, 1).sandbox()
	stage.Commands = []protocol.TimedCommand{{Tick: 25_000, Command: place("well", 30, 5)}}
	s := stage.begin(t)
	s.refuse(place("farm", 1, 1), "overlaps")
	s.hurry(26_000)
	s.order(place("farm", 20, 20))
	s.hurry(4000)
	return s
}

func TestEveryStoredMomentOutlastsSeveralNewVersions(t *testing.T) {
	s, hashes := veteran(t), map[protocol.Tick]string{}
	for range 3 {
		s.storedHashes(hashes)
		old := s.fromOlderVersion()
		s = restored(t, restored(t, old).Record())
		kept := s.Record().History
		if diff := cmp.Diff(old.History.Log, kept.Log) + cmp.Diff(old.History.Deaths, kept.Deaths) + cmp.Diff(old.History.Readings, kept.Readings); diff != "" {
			t.Error(diff)
		}
		equal(t, "where replay starts", s.Earliest(), s.Tick())
		if diff := cmp.Diff(slices.Sorted(maps.Keys(hashes)), append(s.Archived(), s.Earliest())); diff != "" {
			t.Fatal(diff)
		}
		s.hurry(1000)
		equal(t, "verifying", s.Verify(nil), nil)
		for tick, hash := range hashes {
			equal(t, fmt.Sprint("the hash at ", tick), s.rewound(tick).Hash(), hash)
		}
	}
	between(t, "deaths", len(s.Record().History.Deaths), 1, 100)
	archived := s.Archived()
	equal(t, "moments, with one checkpoint", len(archived), 4)
	_, err := s.Rewind(30_500, nil)
	contains(t, "between two moments", fmt.Sprint(err), fmt.Sprintf("can be reached: 0, %d, 30000, 31000, 32000 to 33000", archived[1]))

	twice := restored(t, restored(t, s.fromOlderVersion()).fromOlderVersion())
	if diff := cmp.Diff(append(archived, 32_000), twice.Archived()); diff != "" {
		t.Errorf("after two versions with no play between:\n%s", diff)
	}
}

func TestAGameGoesOnFromAMomentOfAnotherVersion(t *testing.T) {
	s := restored(t, veteran(t).fromOlderVersion())
	s.hurry(25_000)
	moment := s.Archived()[1]
	branch := s.rewound(moment)
	past := branch.Record().History
	equal(t, "commands so far", len(past.Log), 1)
	equal(t, "a reading from the lost future", past.Readings[len(past.Readings)-1].Tick >= moment, false)

	branch.order(place("well", 15, 15))
	branch.run(26_500 - moment)
	branch = restored(t, branch.Record())
	equal(t, "the scenario's later order", branch.at(30, 5).Kind, "well")
	equal(t, "the player's later order", branch.at(20, 20).Kind, "")
	equal(t, "where replay starts", branch.Earliest(), moment)
	equal(t, "only the start is archived", slices.Equal(branch.Archived(), []protocol.Tick{0}), true)
	equal(t, "its own past", branch.rewound(moment+1).at(15, 15).Kind, "well")
	equal(t, "verifying the branch", branch.Verify(nil), nil)
	equal(t, "verifying the original", s.Verify(nil), nil)
}

func TestAnImpossibleMomentOfAnotherVersionIsLeftOut(t *testing.T) {
	s := veteran(t)
	checkpoint := s.Record().History.Checkpoints[0].Tick
	for what, spoil := range map[string]func(*state.Moment){
		"empty":           func(m *state.Moment) { m.State = nil },
		"of another game": func(m *state.Moment) { m.State = meadow(9, 9).begin(t).Record().State },
		"of another tick": func(m *state.Moment) { m.Tick = 5 },
		"out of the log":  func(m *state.Moment) { m.Commands = -1 },
		"with people in a building's wall": func(m *state.Moment) {
			m.State = s.rewound(0).Record().State
			for _, name := range []string{"tile.x", "tile.y"} {
				m.State.Table("position").Column(name).Data[0] = 1
			}
		},
	} {
		foreign := s.fromOlderVersion()
		spoil(&foreign.History.Start)
		archived := restored(t, s.fromOlderVersion()).Record()
		archived.History.Archive = slices.Clone(archived.History.Archive)
		spoil(&archived.History.Archive[0])
		for _, record := range []*state.Record{foreign, archived} {
			loaded := restored(t, record)
			equal(t, what+": hash", loaded.Hash(), s.Hash())
			equal(t, what+": moments", fmt.Sprint(loaded.Archived()), fmt.Sprint([]protocol.Tick{checkpoint}))
		}
	}
}

func TestRunnerShowsOnlyTheStoredMomentsOfAnotherVersion(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := restored(t, veteran(t).fromOlderVersion())
		s.run(100)
		checkpoint := s.Archived()[1]
		r := sim.Start(s.Game, sim.Options{})
		defer r.Close()
		line := latest(r).Timeline
		if line.Start != 0 || line.ReplayFrom != 30_000 || !slices.Equal(line.Archived, []protocol.Tick{0, checkpoint}) || len(line.Orders) != 2 || len(line.Deaths) == 0 {
			t.Errorf("the timeline is %+v", line)
		}
		for _, c := range []struct{ sought, shown protocol.Tick }{{29_999, checkpoint}, {30_050, 30_050}, {checkpoint - 1, 0}, {checkpoint, checkpoint}, {-5, 0}} {
			r.Seek(c.sought)
			equal(t, fmt.Sprint("seeking ", c.sought), latest(r).Tick, c.shown)
		}

		for _, want := range []protocol.Tick{checkpoint, 30_000} {
			r.SetSpeed(protocol.Normal)
			time.Sleep(time.Second)
			now := latest(r)
			equal(t, "watching skips to", now.Tick, want)
			equal(t, "and pauses", now.Pace.Speed, protocol.Paused)
			contains(t, "and says why", lastNotice(now).Text, "another version")
		}
		r.SetSpeed(protocol.Normal)
		time.Sleep(time.Second)
		between(t, "watching from there", latest(r).Tick, 30_030, 30_033)

		r.SetSpeed(protocol.Paused)
		r.Seek(checkpoint)
		r.TakeOver()
		r.SetSpeed(protocol.Normal)
		time.Sleep(time.Second)
		line = latest(r).Timeline
		if line.Past || line.End <= checkpoint || line.ReplayFrom != checkpoint || !slices.Equal(line.Archived, []protocol.Tick{0}) || len(line.Orders) != 0 {
			t.Errorf("after taking over, the timeline is %+v", line)
		}
		equal(t, "verifying", restored(t, recordOf(t, r)).Verify(nil), nil)
	})
}
