package progress

import (
	"errors"
	"fmt"
	"slices"

	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Goal is one thing that a scenario asks for. Once it is met it stays so.
//
// A limit on losses is missed the moment that it is passed. With a Day it is met once that day is over, and
// without one it holds for as long as the other goals take.
type Goal struct {
	Aim   rules.Aim
	Day   int32 // the last on which it can be met, or zero for any
	OnDay bool  // It can be met on no earlier day.
	Met   bool
}

const lastDay = 1_000_000

// check says what is impossible about a goal under some rules.
func (g *Goal) check(r *rules.Rules) error {
	switch aim := g.Aim; {
	case aim.Measure == protocol.NoMeasure || aim.Measure >= protocol.MeasureCount:
		return errors.New("it measures nothing")
	case aim.Need < 0, aim.Measure == protocol.MeasureHappiness && aim.Need > int64(protocol.Full):
		return fmt.Errorf("its figure, %d, is out of range", aim.Need)
	case !world.Within(0, lastDay, g.Day) || g.OnDay && g.Day == 0:
		return fmt.Errorf("its day is %d; it must be from 1 to %d", g.Day, lastDay)
	case aim.Measure == protocol.MeasureRank && aim.Need >= int64(len(r.Ranks)),
		(aim.Measure == protocol.MeasureStock || aim.Measure == protocol.MeasureMade) && int(aim.Of) >= len(r.Goods),
		aim.Measure == protocol.MeasureBuildings && int(aim.Of) >= len(r.Kinds):
		return errors.New("it names something that the rules lack")
	case (aim.Measure == protocol.MeasureMoney || aim.Measure == protocol.MeasureExports) && !r.Money.InUse(),
		aim.Measure == protocol.MeasureHappiness && !r.Happiness.InUse():
		return errors.New("it asks for money or happiness, which these rules lack; try the ruleset full")
	default:
		return nil
	}
}

var goals = world.DeclareList(world.List[Goal]{
	Name: "goals",
	Check: func(w *world.World, all []Goal) error {
		return world.Unless(len(all) <= protocol.GoalLimit && !slices.ContainsFunc(all, func(g Goal) bool { return g.check(w.Rules) != nil }), "a goal is impossible")
	},
})

type verdict struct {
	Outcome protocol.Outcome
	Decided protocol.Tick
}

var verdicts = world.DeclareRecord(world.Record[verdict]{
	Name: "outcome",
	Check: func(w *world.World, v *verdict) error {
		return world.Unless(v.Outcome < protocol.OutcomeCount && world.Within(0, w.Tick, v.Decided), "the outcome is out of range")
	},
})

// AddGoal gives a new game a goal, or says what is wrong with it.
func AddGoal(w *world.World, g Goal) error {
	all := goals.In(w)
	if len(*all) == protocol.GoalLimit {
		return fmt.Errorf("there are more than the limit of %d goals", protocol.GoalLimit)
	}
	if err := g.check(w.Rules); err != nil {
		return err
	}
	*all = append(*all, g)
	return nil
}

// Judge notes the goals that are met, and ends the scenario once all are or one no longer can be.
func Judge(w *world.World) {
	all := *goals.In(w)
	if len(all) == 0 || verdicts.In(w).Outcome != protocol.Open {
		return
	}
	today, won := int32(w.Tick.Day()), true
	for i := range all {
		g := &all[i]
		if g.Met {
			continue
		}
		holds, overdue, isLimit := reached(g.Aim, measure(w, g.Aim)), g.Day > 0 && today > g.Day, g.Aim.Measure == protocol.MeasureLosses
		switch {
		case isLimit && !holds, !isLimit && overdue:
			decide(w, protocol.Lost, "A goal is missed. "+g.text(w))
			return
		case isLimit:
			g.Met = overdue
		default:
			g.Met = holds && (!g.OnDay || today == g.Day)
		}
		won = won && (g.Met || isLimit && g.Day == 0)
	}
	if won && !w.Lost() {
		decide(w, protocol.Won, "Every goal is met")
	}
}

// MonumentFinished wins a game that has no goals of its own.
func MonumentFinished(w *world.World) {
	if len(*goals.In(w)) == 0 && verdicts.In(w).Outcome == protocol.Open {
		decide(w, protocol.Won, "The monument stands, and the game is won")
	}
}

func decide(w *world.World, outcome protocol.Outcome, news string) {
	*verdicts.In(w) = verdict{outcome, w.Tick}
	w.Post(protocol.Notice{Tick: w.Tick, Text: news, Bad: outcome == protocol.Lost})
}

// Outcome returns whether the game is won or lost. One that was not won is lost with its last settler.
func Outcome(w *world.World) protocol.Outcome {
	if outcome := verdicts.In(w).Outcome; outcome != protocol.Open || !w.Lost() {
		return outcome
	}
	return protocol.Lost
}

func (g *Goal) text(w *world.World) string {
	switch text := w.Rules.AimText(g.Aim); {
	case g.Day == 0:
		return text
	case g.Aim.Measure == protocol.MeasureLosses:
		return fmt.Sprint(text, " up to the end of day ", g.Day)
	case g.OnDay:
		return fmt.Sprint(text, " on day ", g.Day)
	default:
		return fmt.Sprint(text, " by day ", g.Day)
	}
}

// Goals returns how the game stands against its goals.
func Goals(w *world.World) protocol.Goals {
	standing := protocol.Goals{Outcome: Outcome(w), Decided: verdicts.In(w).Decided}
	if standing.Outcome != verdicts.In(w).Outcome {
		standing.Decided = w.Ledger.Last.Tick
	}
	for i, g := range *goals.In(w) {
		target := targetOf(w, g.Aim)
		target.Text, target.Met = g.text(w), g.Met || standing.Outcome == protocol.Won
		standing.Targets[i] = target
	}
	return standing
}
