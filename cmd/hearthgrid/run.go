package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"hearthgrid/cmd/hearthgrid/internal/condition"
	"hearthgrid/cmd/hearthgrid/internal/savestore"
	"hearthgrid/cmd/hearthgrid/internal/series"
	"hearthgrid/saves"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// runSeed is the seed of a new game with no --seed, so that runs repeat.
const runSeed = 1

type runCommand struct {
	sourceFlags
	modFlag
	mayorFlag
	reporting
	Ticks protocol.Tick `required:"" placeholder:"N" help:"How many more ticks to run: 30 to a second, 7200 to a day."`
	headless
	Check bool `help:"Verify the invariants along the way, and fail naming the first that breaks."`

	Until *string        `placeholder:"EXPR" help:"Stop at the first tick at which a condition holds, such as 'people.died > 0'. Fail if there is none."`
	CSV   string         `name:"csv" placeholder:"OUT" help:"Write the report's numbers here as the game runs."`
	Every *protocol.Tick `placeholder:"N" help:"Ticks between the rows of --csv (default 30)."`
}

func (runCommand) Help() string {
	return "Example: hearthgrid run camp --ticks 7200 --check --save day2.hgsave"
}

func (c runCommand) Run(to console) error {
	if err := c.checkFlags(); err != nil {
		return err
	}
	out, err := c.claim()
	if err != nil {
		return err
	}
	defer out.Release()
	game, err := layOut(c.source(), runSeed, c.loader())
	if err != nil {
		return err
	}
	game.SetWorkers(c.workers())
	game.SetMayor(c.Mayor)
	w, err := c.watch(game)
	if err != nil {
		return err
	}
	crash := game.Guard(func() { err = c.advance(game, w) })
	unwritten := w.series.Close()
	if crash != nil {
		return fmt.Errorf("%s\n\n%s", savestore.ReportCrash(crash), crash.Stack)
	} else if err != nil {
		return err
	}
	unsaved := saveTo(out, game)
	return errors.Join(c.print(to.out, game, saves.Version), unsaved, unwritten, w.unmet(game.Tick()))
}

func (c runCommand) checkFlags() error {
	switch {
	case c.Ticks < 0:
		return fmt.Errorf("--ticks is %d; it must be 0 or more", c.Ticks)
	case c.Every != nil && c.CSV == "":
		return errors.New("--every spaces the rows of --csv, which was not given")
	case c.Every != nil && *c.Every < 1:
		return fmt.Errorf("--every is %d; it must be 1 or more", *c.Every)
	case c.CSV != "" && (samePath(c.CSV, c.Save) || samePath(c.CSV, c.File)):
		return fmt.Errorf("--csv cannot write to %s: the game is kept there", c.CSV)
	default:
		return nil
	}
}

// watch compiles the condition before it creates the series, so that a mistake empties no file.
func (c runCommand) watch(game *sim.Game) (w *watcher, err error) {
	w = &watcher{}
	if c.Until != nil {
		if w.until, err = condition.Compile(*c.Until, game); err != nil {
			return nil, fmt.Errorf("--until: %w", err)
		}
	}
	if c.CSV != "" {
		file, err := createText("--csv", c.CSV)
		if err != nil {
			return nil, err
		}
		if w.series, err = series.Start(file, game, *cmp.Or(c.Every, new(protocol.TicksPerSecond))); err != nil {
			return nil, err
		}
	}
	return w, nil
}

func (c runCommand) advance(game *sim.Game, w *watcher) error {
	const stride = 64 // ticks between updates of the bar
	running := newProgress("Running", int64(c.Ticks))
	defer running.close()
	var large bool
	w.look()
	for done := protocol.Tick(0); done < c.Ticks && !w.held; done++ {
		if done%stride == 0 {
			running.ticks(done)
		}
		if done%protocol.TicksPerDay == 0 {
			large = isLarge(game)
		}
		if wantsCheckpoint(large, done) {
			game.Checkpoint()
		}
		if !c.Check {
			game.Step()
		} else if err := game.StepChecked(); err != nil {
			return err
		}
		w.look()
	}
	w.series.Finish()
	if c.Check {
		return game.Check()
	}
	return nil
}

// watcher follows a run for --until and --csv. Each is nil if its flag was not given.
type watcher struct {
	until  *condition.Condition
	series *series.Writer

	held       bool
	unanswered error // why the condition had no answer at the last tick, if it had none
}

// look is called at every tick. A condition with no answer does not hold yet, since the
// building or the person that it asks about may be still to come.
func (w *watcher) look() {
	w.series.Sample()
	if w.until != nil {
		w.held, w.unanswered = w.until.Holds()
	}
}

// unmet returns an error if the run has ended and its condition never held.
func (w *watcher) unmet(last protocol.Tick) error {
	if w.until == nil || w.held {
		return nil
	}
	var seen []string
	if w.unanswered != nil {
		seen = append(seen, w.unanswered.Error())
	}
	for _, v := range w.until.Values() {
		seen = append(seen, v.Term+" = "+v.Value)
	}
	message := fmt.Sprintf("--until did not hold at any tick up to %d", last)
	if len(seen) > 0 {
		message += ", where " + strings.Join(seen, "; ")
	}
	return errors.New(message)
}
