package sim_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

func restored(t testing.TB, record *state.Record) *story {
	t.Helper()
	game, err := sim.Restore(record)
	if err != nil {
		t.Fatal(err)
	}
	return &story{game, t}
}

func (s *story) rewound(tick protocol.Tick) *story {
	s.t.Helper()
	game, err := s.Rewind(tick, nil)
	if err != nil {
		s.t.Fatal(err)
	}
	return &story{game, s.t}
}

// hurry plays as the window does: unchecked, and with checkpoints.
func (s *story) hurry(ticks protocol.Tick) {
	for range ticks {
		s.Step()
		s.Checkpoint()
	}
}

func TestRewindingGivesEachMomentAsItWasAlsoAfterASave(t *testing.T) {
	t.Parallel()
	s, hashes := city(t, 300, ""), map[protocol.Tick]string{}
	for range 12 {
		hashes[s.Tick()] = s.Hash()
		s.order(autoPlace("well"))
		s.hurry(1667)
	}
	hashes[s.Tick()] = s.Hash()
	record := s.Record()
	between(t, "checkpoints saved", len(record.History.Checkpoints), 2, 8)
	for _, game := range []*story{s, restored(t, record)} {
		for tick, hash := range hashes {
			equal(t, "hash", game.rewound(tick).Hash(), hash)
		}
		equal(t, "the present", game.Hash(), hashes[s.Tick()])
		equal(t, "verifying", game.Verify(nil), nil)
	}
	for _, tick := range []protocol.Tick{-1, s.Tick() + 1} {
		if _, err := s.Rewind(tick, nil); err == nil || !strings.Contains(err.Error(), "ticks 0 to 20004") {
			t.Errorf("rewinding to %d gave %v", tick, err)
		}
	}
}

func TestABranchKeepsTheScenariosCommandsAndDropsThePlayers(t *testing.T) {
	stage := hamlet(nil).sandbox()
	stage.Commands = []protocol.TimedCommand{{Tick: 20_000, Command: place("farm", 20, 20)}, {Tick: 90_000, Command: place("well", 30, 5)}}
	s := stage.begin(t)
	s.hurry(20_000)
	s.order(place("farm", 30, 20))
	s.hurry(30_000)

	branch := s.rewound(20_000)
	branch.order(place("well", 15, 15))
	branch.hurry(80_000)
	for at, kind := range map[protocol.Tile]string{xy(20, 20): "farm", xy(30, 20): "", xy(30, 5): "well", xy(15, 15): "well"} {
		equal(t, "in the branch", branch.at(at.X, at.Y).Kind, kind)
		equal(t, "in its past", branch.rewound(45_000).at(at.X, at.Y).Kind == kind, at != xy(30, 5))
	}
	equal(t, "in the past of the original", s.rewound(45_000).at(15, 15).Kind, "")
	equal(t, "verifying", errors.Join(branch.Verify(nil), s.Verify(nil)), nil)
}

func TestVerifyNamesTheFirstIntervalAndComponentThatDiffer(t *testing.T) {
	played := func(drift protocol.Tick) *story {
		s := hamlet(nil).with("farm", 20, 20).begin(t)
		s.order(place("well", 30, 5))
		for s.Tick() < 2000 {
			if s.Tick() == drift {
				s.World().Identities.At(s.World().People.At(0)).Dies++
			}
			s.Step()
		}
		return s
	}
	refusal, checkpoint := played(-1).Record(), played(-1).Record()
	refusal.History.Log = []protocol.TimedCommand{{Command: place("well", 30, 5), Refusal: "no"}}
	checkpoint.History.Checkpoints = []state.Moment{{Tick: 900, Commands: 1, State: played(-1).rewound(900).Record().State}}
	equal(t, "with a true checkpoint", restored(t, checkpoint).Verify(nil), nil)
	checkpoint.History.Checkpoints[0].State.Table("ledger").Column("meals").Data[0]++

	for want, record := range map[*sim.Divergence]*state.Record{
		{From: 600, To: 1200, Components: []string{"identity"}}:  played(700).Record(),
		{From: 1800, To: 2000, Components: []string{"identity"}}: played(1999).Record(),
		{From: 600, To: 900, Components: []string{"ledger"}}:     checkpoint,
		{From: 0, To: 600}: refusal,
	} {
		got, _ := errors.AsType[*sim.Divergence](restored(t, record).Verify(nil))
		if diff := cmp.Diff(want, got); diff != "" {
			t.Error(diff)
		}
	}
}

func TestADigestIsTheSumsOfTheExportedTables(t *testing.T) {
	s := city(t, 1000, "")
	s.hurry(600)
	record := s.Record()
	past := &record.History
	for _, table := range record.State {
		equal(t, table.Name+" is named", slices.Contains(past.Tables, table.Name), true)
	}
	for i, name := range past.Tables {
		var sum state.Sum
		if table := record.State.Table(name); table != nil {
			sum = table.Sum()
		}
		equal(t, name, past.Digests[0].Sums[i], sum)
	}
}

func TestDigestsAreMatchedToTablesByName(t *testing.T) {
	s := hamlet(nil).begin(t)
	s.run(2000)
	// another returns the record as a version with 40 more tables, and all in reverse, would have made it.
	another := func() (*state.Record, *state.History) {
		record := s.Record()
		past := &record.History
		for i := range 40 {
			past.Tables = append(past.Tables, fmt.Sprint("extra", i))
		}
		slices.Reverse(past.Tables)
		for i := range past.Digests {
			past.Digests[i].Sums = append(past.Digests[i].Sums, make([]state.Sum, 40)...)
			slices.Reverse(past.Digests[i].Sums)
		}
		return record, past
	}
	verifies := func(record *state.Record, want *sim.Divergence) {
		t.Helper()
		loaded := restored(t, record)
		loaded.run(1000)
		err := restored(t, loaded.Record()).Verify(nil)
		got, _ := errors.AsType[*sim.Divergence](err)
		if diff := cmp.Diff(want, got); diff != "" || (err == nil) != (want == nil) {
			t.Errorf("%v\n%s", err, diff)
		}
	}

	record, _ := another()
	verifies(record, nil)

	record, past := another()
	past.Digests[1].Sums[0] = 1
	verifies(record, &sim.Divergence{From: 600, To: 1200, Components: []string{"extra39"}})

	record, past = another()
	past.Tables[slices.Index(past.Tables, "ledger")] = "renamed"
	verifies(record, &sim.Divergence{From: 0, To: 600, Components: []string{"ledger", "renamed"}})
}

func TestTheRulesetsNameIsCarriedAlong(t *testing.T) {
	s := hamlet(nil).begin(t)
	s.run(100)
	record := s.Record()
	record.Ruleset = ""
	equal(t, "of an old save", restored(t, record).Record().Ruleset, "classic")
	record.Ruleset = "other"
	loaded := restored(t, record)
	equal(t, "hash", loaded.Hash(), s.Hash())
	equal(t, "saved again", loaded.Record().Ruleset, "other")
	equal(t, "rewound", loaded.rewound(50).Record().Ruleset, "other")
	equal(t, "after a crash", loaded.Guard(func() { panic("out of luck") }).Record.Ruleset, "other")
}

func TestASaveIsPlayedByTheRulesThatItCarries(t *testing.T) {
	const rules = "[people]\nstep = 2\n[[good]]\nname = 'honey'\nfeeds = 700"
	s := meadow(40, 28).ruled(rules).feeling(protocol.Hunger).with("home", 8, 1).with("storage", 1, 1, goods{"honey": 20}).begin(t)
	loaded := restored(t, s.Record())
	s.run(day)
	loaded.run(day)
	equal(t, "hash", loaded.Hash(), s.Hash())
	between(t, "honey eaten", loaded.look().Goods["honey"].Consumed, 2, 20)
}

func TestAHistoryStaysSmallHoweverLongTheGame(t *testing.T) {
	s := meadow(8, 8).begin(t)
	s.hurry(200 * day)
	digests := s.Record().History.Digests
	between(t, "digests", len(digests), 512, 1024)
	equal(t, "the latest interval", digests[len(digests)-1].Tick-digests[len(digests)-2].Tick, 20*second)
	between(t, "the first", digests[0].Tick, 1, 10*day)
	equal(t, "verifying", s.Verify(nil), nil)
}

func TestAnImpossibleHistoryIsRefused(t *testing.T) {
	s := hamlet(nil).feeling(protocol.Hunger).begin(t)
	s.order(place("farm", 20, 20))
	s.run(second)
	s.order(place("farm", 30, 20))
	s.hurry(5 * day)
	other := meadow(9, 9).begin(t).Record().State
	for want, spoil := range map[string]func(*state.Record, *state.History){
		"header is of another":        func(r *state.Record, _ *state.History) { r.Summary.People = -1 },
		"commands are out of order":   func(_ *state.Record, h *state.History) { h.Log = []protocol.TimedCommand{h.Log[1], h.Log[0]} },
		"deaths is impossible":        func(_ *state.Record, h *state.History) { h.Deaths[0].Cause = 200 },
		"digests are impossible":      func(_ *state.Record, h *state.History) { h.Digests[3].Sums = nil },
		"game: its digests are":       func(_ *state.Record, h *state.History) { h.Tables = slices.Repeat(h.Tables[:1], len(h.Tables)) },
		"checkpoints are too many":    func(_ *state.Record, h *state.History) { h.Checkpoints = slices.Repeat(h.Checkpoints, 9) },
		"does not fit its commands":   func(_ *state.Record, h *state.History) { h.Start.Commands = 2 },
		"of another game":             func(_ *state.Record, h *state.History) { h.Start.State = other },
		"it lacks the table settings": func(_ *state.Record, h *state.History) { h.Checkpoints[0].State = other[:1] },
		"chronicle is out of range":   func(r *state.Record, _ *state.History) { r.State.Table("chronicle").Column("people").Data[3] = 0x80 },
		"neither 0 nor 1":             func(r *state.Record, _ *state.History) { r.State.Table("settings").Column("sandbox").Data[0] = 2 },
		"free slots": func(r *state.Record, _ *state.History) {
			people := r.State.Table("people")
			people.Rows, people.Columns[0].Data = 3<<20, make([]byte, 12<<20)
		},
	} {
		record := s.Record()
		spoil(record, &record.History)
		if _, err := sim.Restore(record); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAThumbnailShowsEveryKindOfPlaceOnAnyMap(t *testing.T) {
	for _, s := range []*story{city(t, 10, ""), city(t, 20_000, "")} {
		plan := s.Summary().Thumbnail
		equal(t, "covers", len(plan.Covers), int(plan.Width*plan.Height))
		for _, cover := range []protocol.Cover{protocol.CoverHomes, protocol.CoverShops, protocol.CoverWorks, protocol.CoverFields, protocol.Cover(protocol.Road)} {
			equal(t, "it has the cover", slices.Contains(plan.Covers, cover), true)
		}
	}
	for _, size := range []protocol.Tile{{X: 1, Y: 1}, {X: 4096, Y: 1}, {X: 3, Y: 700}} {
		plan := meadow(size.X, size.Y).begin(t).Summary().Thumbnail
		between(t, "width", plan.Width, 1, protocol.ThumbnailWidth)
		between(t, "height", plan.Height, 1, protocol.ThumbnailHeight)
	}
}
