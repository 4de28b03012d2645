package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"hearthgrid/cmd/hearthgrid/internal/condition"
	"hearthgrid/cmd/hearthgrid/internal/savestore"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

type rewindCommand struct {
	From       string        `arg:"" name:"save" help:"The save to go back in."`
	To         protocol.Tick `required:"" xor:"moment" placeholder:"TICK" help:"The tick to go back to. Its commands are not yet given."`
	Until      *string       `required:"" xor:"moment" placeholder:"EXPR" help:"Go back to the first tick at which a condition held, such as 'people.died > 0'. Fail if there is none."`
	Save       string        `required:"" placeholder:"OUT" help:"Where to write the game as it was then."`
	KeepOrders bool          `help:"Give the player's later orders again as their ticks come."`
	parallel
}

func (rewindCommand) Help() string {
	return "Give either --to or --until. A scenario's later commands are still to come in the new save. A player's are dropped, unless you give --keep-orders.\n\n" +
		"Where another version of the simulation played, or a long history was thinned, only its stored moments can be reached; verify lists them.\n\n" +
		"Example: hearthgrid rewind day2.hgsave --to 3600 --save noon.hgsave"
}

func (c rewindCommand) Run(to console) error {
	if err := c.check(); err != nil {
		return err
	}
	out, err := claimOutput(c.Save)
	if err != nil {
		return err
	}
	defer out.Release()
	game, save, err := savestore.Load(c.From)
	if err != nil {
		return err
	}
	game.SetWorkers(c.workers())
	then, err := c.rewind(game)
	if err != nil {
		return fmt.Errorf("cannot rewind %s: %w", c.From, err)
	}
	record := then.Record()
	if c.KeepOrders {
		first := then.Commands() - game.DroppedCommands()
		if first < 0 {
			return fmt.Errorf("--keep-orders: some orders after tick %d were thinned out of a long history; all are kept from tick %d", then.Tick(), game.Earliest())
		}
		record.Pending = commandsFrom(save.Record, first)
	}
	if err := out.Write(record); err != nil {
		return err
	}
	text := fmt.Sprintf("Wrote %s at tick %d, with hash %s.\n", c.Save, then.Tick(), then.Hash())
	if c.Until != nil && game.Earliest() > 0 {
		text += "The condition may have held earlier, as " + notSearched(game) + ".\n"
	}
	_, err = io.WriteString(to.out, text)
	return err
}

func (c rewindCommand) rewind(game *sim.Game) (*sim.Game, error) {
	if c.Until != nil {
		return rewindUntil(game, *c.Until)
	}
	bar := newProgress("Replaying", int64(c.To))
	defer bar.close()
	return game.Rewind(c.To, bar.ticks)
}

// rewindUntil returns a game as it was at the first tick at which a condition held.
func rewindUntil(game *sim.Game, text string) (*sim.Game, error) {
	bar := newProgress("Searching", int64(game.Tick()))
	defer bar.close()
	var w watcher
	var mistake error
	then, err := game.RewindUntil(func(then *sim.Game) bool {
		if w.until == nil {
			w.until, mistake = condition.Compile(text, then)
		}
		bar.ticks(then.Tick())
		w.look()
		return w.held || mistake != nil
	})
	unmet := w.unmet(game.Tick())
	switch {
	case mistake != nil:
		return nil, fmt.Errorf("--until: %w", mistake)
	case unmet != nil && game.Earliest() > 0:
		return nil, fmt.Errorf("%w; but %s", unmet, notSearched(game))
	default:
		return then, cmp.Or(err, unmet)
	}
}

func notSearched(game *sim.Game) string {
	return fmt.Sprintf("the history before tick %d cannot be replayed, and was not searched", game.Earliest())
}

// commandsFrom returns a game's log from an index on, and then what it still has to come, all as commands
// to come. A player's refused orders are left out, as they changed nothing.
func commandsFrom(record *state.Record, first int) (commands []protocol.TimedCommand) {
	for _, entry := range slices.Concat(record.History.Log[first:], record.Pending) {
		if entry.Scripted || entry.Refusal == "" {
			commands = append(commands, protocol.TimedCommand{Tick: entry.Tick, Command: entry.Command})
		}
	}
	slices.SortStableFunc(commands, func(a, b protocol.TimedCommand) int { return cmp.Compare(a.Tick, b.Tick) })
	return commands
}
