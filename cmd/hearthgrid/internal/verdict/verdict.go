// Package verdict sums up how much of a save's history replays, and where it does not. It imports sim and words.
package verdict

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"hearthgrid/internal/words"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// Result is what came of replaying a history.
type Result struct {
	Verified bool `json:"verified"` // All that could be replayed came out as it was recorded.
	Complete bool `json:"complete"` // The history could be replayed from tick 0.

	From     protocol.Tick `json:"from"`
	To       protocol.Tick `json:"to"`
	Hash     string        `json:"hash"`
	Commands int           `json:"commands"` // in the part that could be replayed
	Digests  int           `json:"digests"`

	Divergence  *Divergence  `json:"divergence,omitzero"`
	NotReplayed *NotReplayed `json:"not_replayed,omitzero"`

	foreign bool // Another version recorded all of it.
}

// Divergence is where a replay first parts from what was recorded.
type Divergence struct {
	From   protocol.Tick `json:"from"`
	To     protocol.Tick `json:"to"`
	Tables []string      `json:"tables"` // none if only a command's outcome differs
}

// NotReplayed is the start of a history, up to where it can be replayed.
type NotReplayed struct {
	To      protocol.Tick   `json:"to"`
	Why     string          `json:"why"`
	Gaps    []protocol.Gap  `json:"gaps"`    // These give the cause for each part of it.
	Moments []protocol.Tick `json:"moments"` // These were stored, and can still be gone back to.
}

// Of replays the history that a game was loaded with. It tells progress each tick that is reached.
func Of(game *sim.Game, past *state.History, progress func(protocol.Tick)) (*Result, error) {
	r := &Result{Verified: true, From: game.Earliest(), To: game.Tick(), Hash: game.Hash(), foreign: past.Simulation != sim.Version}
	r.Complete = !r.foreign && len(game.Gaps()) == 0
	if !r.Complete {
		r.NotReplayed = &NotReplayed{To: r.From, Why: whyNotReplayed(game.Gaps(), past), Gaps: append([]protocol.Gap{}, game.Gaps()...), Moments: append([]protocol.Tick{}, game.Archived()...)}
	}
	if r.foreign {
		return r, nil
	}
	r.Commands, r.Digests = len(past.Log)-int(past.Start.Commands), len(past.Digests)
	err := game.Verify(progress)
	if d, diverged := errors.AsType[*sim.Divergence](err); diverged {
		r.Verified, r.Divergence, err = false, &Divergence{d.From, d.To, append([]string{}, d.Components...)}, nil
	}
	return r, err
}

func whyNotReplayed(gaps []protocol.Gap, past *state.History) string {
	has := func(cause protocol.GapCause) bool {
		return slices.ContainsFunc(gaps, func(g protocol.Gap) bool { return g.Cause == cause })
	}
	var causes []string
	if past.Simulation != sim.Version {
		causes = append(causes, fmt.Sprintf("recorded by another version of the simulation (%d; this is %d)", past.Simulation, sim.Version))
	} else if has(protocol.OtherVersion) {
		causes = append(causes, "recorded by another version of the simulation")
	}
	if has(protocol.OtherRules) {
		causes = append(causes, "played under other rules")
	}
	if has(protocol.Thinned) {
		causes = append(causes, fmt.Sprintf("thinned out of a long history, with its first %d commands", past.Dropped.Given))
	}
	if len(causes) > 1 {
		return "partly " + strings.Join(causes, " and partly ")
	}
	return strings.Join(causes, "")
}

// Text returns the result in sentences. With strict, a part that was not replayed counts as a fault.
func (r *Result) Text(strict bool) string {
	var text strings.Builder
	if skipped := r.NotReplayed; skipped != nil {
		judgement, stored := "That is no fault", "None of its moments can be gone back to"
		if strict {
			judgement = "That fails --strict"
		}
		var moments []string
		for _, tick := range skipped.Moments {
			moments = append(moments, fmt.Sprint("tick ", tick))
		}
		if len(moments) > 0 {
			stored = "You can still rewind to its stored moments, at " + words.List(moments)
		}
		fmt.Fprintf(&text, "Not replayed: ticks 0 to %d were %s. %s. %s.\n", skipped.To, skipped.Why, judgement, stored)
	}
	if d := r.Divergence; d != nil {
		fmt.Fprintf(&text, "Not verified: %v.\n", &sim.Divergence{From: d.From, To: d.To, Components: d.Tables})
	} else if !r.foreign {
		fmt.Fprintf(&text, "Verified: ticks %d to %d replay to hash %s (commands: %d, digests: %d).\n", r.From, r.To, r.Hash, r.Commands, r.Digests)
	}
	return text.String()
}
