package forecast

import (
	"fmt"

	"hearthgrid/sim/internal/engine"
	"hearthgrid/sim/internal/history"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// origin is all that it takes to play on from one moment of a game. It shares nothing that the game will change.
type origin struct {
	rules    *rules.Rules
	schedule engine.Schedule
	script   []protocol.TimedCommand // the commands that a scenario has yet to give
	moment   state.Moment            // Its Commands counts those of the script that came before it.
}

// originOf holds up the game for as long as it takes to copy its state.
func originOf(g *history.Game) origin {
	return origin{g.World.Rules, g.Schedule(), g.Pending(), state.Moment{Tick: g.Tick(), State: g.World.Export()}}
}

// course is a copy of a game that is being played. It keeps no history, and has one worker.
type course struct {
	*engine.Engine
	script []protocol.TimedCommand
	given  int32 // of the script
}

func (o origin) begin() (*course, error) {
	w, err := world.Restore(o.rules, o.moment.State)
	if err != nil {
		return nil, fmt.Errorf("the game cannot be copied: %w", err)
	}
	return &course{engine.New(w, o.schedule), o.script, o.moment.Commands}, nil
}

func (c *course) step() {
	for ; int(c.given) < len(c.script) && c.script[c.given].Tick <= c.Tick(); c.given++ {
		_ = c.Apply(c.script[c.given].Command) // If it is refused here, it will be in the game too.
	}
	c.Step()
}

func (c *course) moment() state.Moment {
	return state.Moment{Tick: c.Tick(), Commands: c.given, State: c.World.Export()}
}
