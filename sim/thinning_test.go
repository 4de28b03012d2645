package sim_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

const (
	shortLog  = 8
	ampleText = 1 << 20
)

// nthOrder is refused every third time, and otherwise changes the state.
func nthOrder(n int) protocol.Command {
	if n%3 == 2 {
		return place("farm", -9, -9)
	}
	return target("wood", protocol.Amount(n+1))
}

// orderEachTick gives an order on each of a number of ticks.
func (s *story) orderEachTick(ticks int) {
	for range ticks {
		_ = s.Apply(nthOrder(s.Commands())) // some are meant to be refused
		s.Step()
	}
}

func TestAThinnedGameGoesOnCountsReplaysAndSavesAsAWholeOneDoes(t *testing.T) {
	t.Parallel()
	for seed := range uint64(12) {
		dice := rand.New(rand.NewPCG(seed, 0))
		whole, thin := hamlet(nil).begin(t), hamlet(nil).begin(t)
		thin.LimitLog(shortLog, ampleText)
		hashes, counts := map[protocol.Tick][]string{0: {whole.Hash()}}, map[protocol.Tick][]int{0: {0}}
		note := func() {
			hashes[whole.Tick()] = append(hashes[whole.Tick()], whole.Hash())
			counts[whole.Tick()] = append(counts[whole.Tick()], whole.Commands())
		}
		for range 5 {
			for range dice.IntN(2 + 2*int(seed)) {
				order := nthOrder(whole.Commands())
				equal(t, "the outcome", fmt.Sprint(thin.Apply(order)), fmt.Sprint(whole.Apply(order)))
				note()
			}
			if dice.IntN(3) == 0 {
				thin = restored(t, thin.Record())
				thin.LimitLog(shortLog, ampleText)
			}
			whole.Step()
			thin.Step()
			note()
		}
		thin = restored(t, thin.Record())
		got, want := thin.Report(), whole.Report()
		equal(t, "the hash", got.Hash, want.Hash)
		equal(t, "commands", thin.Commands(), whole.Commands())
		between(t, "the log", len(thin.Record().History.Log), min(whole.Commands(), shortLog/2), shortLog)
		equal(t, "the refusals that are listed", cmp.Diff(want.Rejected[got.RejectedUnlisted:], got.Rejected), "")
		for i := thin.DroppedCommands(); i < whole.Commands(); i++ {
			equal(t, "an answer that is kept", thin.Refusal(i), whole.Refusal(i))
		}
		equal(t, "there is a gap", len(thin.Gaps()) > 0, whole.Commands() > shortLog)
		equal(t, "verifying", thin.Verify(nil), nil)
		for _, tick := range append(thin.Archived(), thin.Earliest(), thin.Tick()) {
			then := restored(t, thin.rewound(tick).Record())
			i := slices.Index(counts[tick], then.Commands())
			equal(t, fmt.Sprint("the game passed through the moment at ", tick), i >= 0 && hashes[tick][i] == then.Hash(), true)
			equal(t, "verifying that", then.Verify(nil), nil)
		}
	}
}

func TestThinningKeepsTheNewerHalfFitToReplayAndAllElseBounded(t *testing.T) {
	const limit, ticks = 200, 3001
	s := hamlet(nil).begin(t)
	first := s.Hash()
	s.LimitLog(limit, ampleText)
	s.orderEachTick(ticks)
	s = restored(t, s.Record())
	past := s.Record().History
	equal(t, "gaps", cmp.Diff([]protocol.Gap{{To: 2900, Cause: protocol.Thinned}}, s.Gaps()), "")
	equal(t, "dropped", past.Dropped, state.CommandCount{Given: 2900, Refused: 966})
	equal(t, "archived moments", len(past.Archive), 9)
	between(t, "marks", len(past.Marks), 512, 1024)
	equal(t, "the first mark", past.Marks[0], 0)
	equal(t, "verifying", s.Verify(nil), nil)
	equal(t, "the first moment", s.rewound(0).Hash(), first)
	equal(t, "its gaps", len(s.rewound(0).Gaps()), 0)
	_, err := s.Rewind(1, nil)
	contains(t, "in the gap", fmt.Sprint(err), "Ticks 0 to 2900 were thinned out of a long history")
}

func TestLongTextThinsALogToo(t *testing.T) {
	s := hamlet(nil).begin(t)
	s.LimitLog(1000, 10_000)
	for range 50 {
		_ = s.Apply(place(strings.Repeat("x", 1000), 1, 1)) // there is no such kind
	}
	between(t, "the log", len(s.Record().History.Log), 1, 10)
	equal(t, "commands", s.Commands(), 50)
}

func TestEachGapHasItsOwnCauseOnTheTimeline(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := hamlet(nil).begin(t)
		s.orderEachTick(2)
		s = restored(t, s.fromOlderVersion())
		s.LimitLog(shortLog, ampleText)
		r := sim.Start(s.Game, sim.Options{})
		defer r.Close()
		var obeyed []protocol.Tick
		for n := 2; n < 30; n++ {
			r.Send(nthOrder(n))
			r.Step()
			latest(r)
		}
		for n := range protocol.Tick(30) {
			if n%3 != 2 {
				obeyed = append(obeyed, n)
			}
		}
		line := latest(r).Timeline
		gaps := []protocol.Gap{{To: 2, Cause: protocol.OtherVersion}, {From: 2, To: 24, Cause: protocol.Thinned}}
		equal(t, "gaps", cmp.Diff(gaps, line.Gaps), "")
		equal(t, "orders", cmp.Diff(obeyed, line.Orders), "")
		equal(t, "moments", fmt.Sprint(line.Archived), "[0 2 4 8 12 16 20]")

		r.Seek(0)
		for _, why := range []string{"another version", "thinned"} {
			r.SetSpeed(protocol.Normal)
			time.Sleep(time.Second)
			contains(t, "skipping ahead", lastNotice(latest(r)).Text, why)
		}

		old := restored(t, restored(t, recordOf(t, r)).fromOlderVersion())
		equal(t, "after a new version", cmp.Diff(append(gaps, protocol.Gap{From: 24, To: 30, Cause: protocol.OtherVersion}), old.Gaps()), "")
		equal(t, "commands at its old start", old.rewound(24).Commands(), 24)
	})
}

func TestACrashIsRecoveredFromAThinnedHistory(t *testing.T) {
	stage := hamlet(nil)
	for n := range 5 * shortLog {
		stage.Commands = append(stage.Commands, protocol.TimedCommand{Tick: protocol.Tick(n / 3), Command: nthOrder(n)})
	}
	s := stage.begin(t)
	s.LimitLog(shortLog, ampleText)
	s.run(10)
	hash := s.Hash()
	recovered := restored(t, s.Guard(func() { panic("out of luck") }).Record)
	equal(t, "the hash", recovered.Hash(), hash)
	recovered.run(10)
	equal(t, "commands", recovered.Commands(), 5*shortLog)
}

func TestImpossibleTracesOfThinningAreRefused(t *testing.T) {
	for what, spoil := range map[string]func(*state.History){
		"a negative count":   func(h *state.History) { h.Dropped.Given = -1 },
		"too many refusals":  func(h *state.History) { h.Dropped.Refused = h.Dropped.Given + 1 },
		"a mark to come":     func(h *state.History) { h.Marks = []protocol.Tick{99} },
		"a gap past a start": func(h *state.History) { h.Gaps = []protocol.Gap{{To: 99, Cause: protocol.Thinned}} },
		"an unknown cause":   func(h *state.History) { h.Gaps = []protocol.Gap{{Cause: "moths"}} },
	} {
		s := hamlet(nil).begin(t)
		s.LimitLog(shortLog, ampleText)
		s.orderEachTick(20)
		record := s.Record()
		spoil(&record.History)
		_, err := sim.Restore(record)
		contains(t, what, fmt.Sprint(err), "not a possible game")
	}
}
