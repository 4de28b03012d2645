// Package testrun plays scenario files as tests, which docs/testing.md describes, and writes
// the results as text, JSON and JUnit XML. It imports sim, scenario, saves, condition and modrules.
package testrun

import (
	"sync"
	"time"

	"hearthgrid/cmd/hearthgrid/internal/condition"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// Options says how to play the files.
type Options struct {
	Rulesets   []string // each file is played under each; with none, under its own
	Difficulty string   // in place of each file's own, unless it is empty
	Mods       []string // paths, laid over each file's own
	Workers    int      // goroutines in all
	SaveFolder string   // for the saves of failures; empty for a new temporary one

	LoadSave func(path string) (*sim.Game, error) // as in scenario.Options
}

// Outcome is how a test ended.
type Outcome string

// The outcomes.
const (
	Passed  Outcome = "passed"
	Failed  Outcome = "failed"
	Invalid Outcome = "invalid" // The file has a mistake, so no tick of it was played.
)

// Cause is the kind of a failure.
type Cause string

// The causes.
const (
	Mistake     Cause = "mistake"
	Expectation Cause = "expectation"
	Command     Cause = "command"
	Invariant   Cause = "invariant"
	Crash       Cause = "crash"
)

// Results is a whole run.
type Results struct {
	Passed int      `json:"passed"`
	Failed int      `json:"failed"` // the invalid ones too
	Tests  []Result `json:"tests"`
}

// Result is one file under one ruleset.
type Result struct {
	File         string        `json:"file"`
	Ruleset      string        `json:"ruleset"` // empty if the file has its own and could not be loaded
	Outcome      Outcome       `json:"outcome"`
	Ticks        protocol.Tick `json:"ticks"` // how many were played
	Expectations int           `json:"expectations"`
	Failures     []Failure     `json:"failures"`

	name     string // the file, and the ruleset if there are several
	duration time.Duration
}

// Failure is one thing that went wrong in a test.
type Failure struct {
	Cause   Cause             `json:"cause"`
	Line    int               `json:"line,omitzero"`
	Tick    protocol.Tick     `json:"tick"`
	Message string            `json:"message"`
	That    string            `json:"that,omitzero"`
	Values  []condition.Value `json:"values,omitzero"`
	Stack   string            `json:"stack,omitzero"`

	Save      string        `json:"save,omitzero"`
	Replay    protocol.Tick `json:"replay,omitzero"` // how many ticks after the save it happens
	SaveError string        `json:"save_error,omitzero"`
}

// Run plays files side by side. It calls finished with each result in the order of the
// files, as soon as those before it are in.
func Run(files []string, options Options, finished func(Result)) Results {
	rulesets := options.Rulesets
	if len(rulesets) == 0 {
		rulesets = []string{""}
	}
	total := len(files) * len(rulesets)
	atOnce := max(min(options.Workers, total), 1)
	folder := &saveFolder{path: options.SaveFolder}
	queue, outcomes := make(chan int, total), make([]chan Result, total)
	for i := range total {
		outcomes[i] = make(chan Result, 1)
		queue <- i
	}
	close(queue)

	var players sync.WaitGroup
	defer players.Wait()
	for range atOnce {
		players.Go(func() {
			for i := range queue {
				t := test{file: files[i/len(rulesets)], ruleset: rulesets[i%len(rulesets)], options: options, folder: folder}
				outcomes[i] <- t.run(max(options.Workers/atOnce, 1))
			}
		})
	}
	var all Results
	for _, outcome := range outcomes {
		result := <-outcome
		if result.Outcome == Passed {
			all.Passed++
		} else {
			all.Failed++
		}
		all.Tests = append(all.Tests, result)
		finished(result)
	}
	return all
}
