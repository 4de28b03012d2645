package testrun

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"hearthgrid/cmd/hearthgrid/internal/condition"
	"hearthgrid/cmd/hearthgrid/internal/modrules"
	"hearthgrid/internal/tomlfile"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/scenario"
	"hearthgrid/sim/state"
)

// checkpointInterval is how often a game is offered a checkpoint, in ticks.
const checkpointInterval = 64

// test is one file being played under one ruleset.
type test struct {
	file    string
	ruleset string // empty for the file's own
	options Options
	folder  *saveFolder

	script     *scenario.Test
	firstTick  protocol.Tick          // 0, unless it starts from a save
	conditions []*condition.Condition // one for each of the script's expectations
	saved      map[protocol.Tick]savedGame
	result     Result
}

func (t *test) run(workers int) Result {
	began := time.Now()
	t.result = Result{File: t.file, Ruleset: t.ruleset, Outcome: Invalid, Failures: []Failure{}, name: t.file}
	if len(t.options.Rulesets) > 1 {
		t.result.name += " (" + t.ruleset + ")"
	}
	t.load()
	if len(t.result.Failures) == 0 {
		t.script.Game.SetWorkers(workers)
		t.playGuarded((*sim.Game).StepChecked)
	}
	t.result.duration = time.Since(began)
	return t.result
}

// load reads the file and compiles every condition, noting each mistake.
func (t *test) load() {
	loader := modrules.Loader{Given: t.options.Mods}
	script, err := scenario.LoadTest(t.file, scenario.Options{Ruleset: t.ruleset, Difficulty: t.options.Difficulty, LoadMods: loader.Load, LoadSave: t.options.LoadSave})
	for _, mistake := range tomlfile.Each(err) {
		t.fail(Failure{Cause: Mistake, Message: mistake.Error()})
	}
	if err != nil {
		return
	}
	t.script, t.firstTick, t.saved = script, script.Game.Tick(), map[protocol.Tick]savedGame{}
	t.result.Ruleset, t.result.Expectations = script.Game.PartialReport().Ruleset, len(script.Expectations)
	if len(script.Expectations) == 0 {
		t.fail(Failure{Cause: Mistake, Message: t.file + ": there is no [[expect]], so it tests nothing"})
	}
	for _, e := range script.Expectations {
		compiled, err := condition.Compile(e.That, script.Game)
		if err != nil {
			t.fail(Failure{Cause: Mistake, Line: e.Line, Tick: e.Tick, That: e.That, Message: fmt.Sprintf("%s:%d: %v", t.file, e.Line, err)})
		}
		t.conditions = append(t.conditions, compiled)
	}
}

func (t *test) fail(f Failure) { t.result.Failures = append(t.result.Failures, f) }

// playGuarded plays the script to its end, or until the game can no longer be trusted.
func (t *test) playGuarded(step func(*sim.Game) error) {
	game := t.script.Game
	var broken error
	crash := game.Guard(func() { broken = t.play(step) })
	t.result.Ticks = game.Tick() - t.firstTick
	if crash != nil {
		failure := Failure{Cause: Crash, Tick: crash.Tick, Message: "the simulation failed: " + crash.Cause, Stack: string(crash.Stack)}
		kept := savedGame{err: errors.New("no game from before the crash could be recovered")}
		if crash.Record != nil {
			kept = t.folder.write(t.saveName("crash"), crash.Record)
		}
		failure.attach(kept, crash.Ticks)
		t.fail(failure)
	} else if broken != nil {
		t.failInLastStep(Failure{Cause: Invariant, Tick: game.Tick(), Message: broken.Error()})
	}
	t.result.Outcome = Passed
	if len(t.result.Failures) > 0 {
		t.result.Outcome = Failed
	}
}

// play goes on until every expectation is checked and every command is given. Its error is a broken invariant.
func (t *test) play(step func(*sim.Game) error) error {
	game, expectations, commands := t.script.Game, t.script.Expectations, t.script.Commands
	checked, answered := 0, 0
	for {
		for ; checked < len(expectations) && expectations[checked].Tick == game.Tick(); checked++ {
			t.checkExpectation(expectations[checked], t.conditions[checked])
		}
		if checked == len(expectations) && answered == len(commands) {
			return game.Check()
		}
		if game.Tick()%checkpointInterval == 0 {
			game.Checkpoint()
		}
		if err := step(game); err != nil {
			return err
		}
		for ; answered < min(game.Commands(), len(commands)); answered++ {
			if answered < game.DroppedCommands() {
				t.fail(Failure{Cause: Command, Line: commands[answered].Line, Tick: commands[answered].Tick, Message: "its tick has more commands than a history keeps, so their answers cannot be checked; spread them over several ticks"})
				return nil
			}
			t.checkAnswer(commands[answered], game.Refusal(answered))
		}
	}
}

func (t *test) checkExpectation(e scenario.Expectation, c *condition.Condition) {
	holds, err := c.Holds()
	if holds {
		return
	}
	failure := Failure{Cause: Expectation, Line: e.Line, Tick: e.Tick, Message: "the condition is false", That: e.That, Values: c.Values()}
	if err != nil {
		failure.Message = err.Error()
	}
	kept := t.keep(e.Tick, func() (*state.Record, error) { return t.script.Game.Record(), nil })
	failure.attach(kept, 0)
	t.fail(failure)
}

func (t *test) checkAnswer(expected scenario.ExpectedAnswer, refusal string) {
	var message string
	switch {
	case refusal != "" && !expected.Refused:
		message = fmt.Sprintf("%s was refused: %s", expected.Do, refusal)
	case refusal == "" && expected.Refused:
		message = fmt.Sprintf("%s was obeyed, but should have been refused", expected.Do)
	case !strings.Contains(strings.ToLower(refusal), strings.ToLower(expected.Reason)):
		message = fmt.Sprintf("%s was refused, but not for %q: %s", expected.Do, expected.Reason, refusal)
	default:
		return
	}
	t.failInLastStep(Failure{Cause: Command, Line: expected.Line, Tick: expected.Tick, Message: message})
}

// failInLastStep keeps the game from before the step, so that one tick shows the failure again.
// If a checkpoint is broken too, and so cannot be replayed from, it keeps the game's start.
func (t *test) failInLastStep(f Failure) {
	game := t.script.Game
	for _, tick := range []protocol.Tick{max(game.Tick()-1, t.firstTick), t.firstTick} {
		kept := t.keep(tick, func() (*state.Record, error) {
			then, err := game.Rewind(tick, nil)
			if err != nil {
				return nil, err
			}
			return then.Record(), nil
		})
		f.attach(kept, game.Tick()-tick)
		if kept.err == nil {
			break
		}
	}
	t.fail(f)
}
