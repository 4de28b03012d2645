package sim

import (
	"errors"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/systems/progress"
	"hearthgrid/sim/internal/systems/society"
	"hearthgrid/sim/internal/systems/treasury"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Goal is one thing that a Setup asks of the player. The game is won once all are met, and lost once one cannot be.
type Goal struct {
	Measure protocol.Measure
	Of      string // the name of the good, the building or the rank, if the Measure is of one
	Need    int64  // unused for a rank
	Day     int32  // the last on which it can be met, or zero for any
	OnDay   bool   // It can be met on no earlier day.
}

// GoalError says which of a Setup's goals is impossible.
type GoalError struct {
	Index int
	Err   error
}

func (e *GoalError) Error() string { return e.Err.Error() }

func (e *GoalError) Unwrap() error { return e.Err }

// openTown sets the rank, the money, the story and the goals.
func (s Setup) openTown(w *world.World) error {
	if err := errors.Join(progress.StartRank(w, s.Rank), treasury.Start(w, s.Money), progress.Tell(w, s.Story)); err != nil {
		return err
	}
	for i, goal := range s.Goals {
		aim, err := goal.aim(w.Rules)
		if err == nil {
			err = progress.AddGoal(w, progress.Goal{Aim: aim, Day: goal.Day, OnDay: goal.OnDay})
		}
		if err != nil {
			return &GoalError{i, err}
		}
	}
	return nil
}

func (g Goal) aim(r *rules.Rules) (rules.Aim, error) {
	switch g.Measure {
	case protocol.MeasureRank:
		rank, err := r.RankNamed(g.Of)
		return rules.Aim{Measure: g.Measure, Need: int64(rank)}, err
	case protocol.MeasureStock, protocol.MeasureMade:
		good, err := r.GoodNamed(g.Of)
		return rules.Aim{Measure: g.Measure, Of: uint8(good), Need: g.Need}, err
	case protocol.MeasureBuildings:
		kind, err := r.KindNamed(g.Of)
		return rules.Aim{Measure: g.Measure, Of: uint8(kind), Need: g.Need}, err
	default:
		return rules.Aim{Measure: g.Measure, Need: g.Need}, nil
	}
}

// BudgetReport is the rate of tax, and what has come in and gone out in the whole game.
type BudgetReport struct {
	TaxPercent int32          `json:"tax_percent"`
	Taxes      protocol.Money `json:"taxes"`
	Exports    protocol.Money `json:"exports"`
	Contracts  protocol.Money `json:"contracts"`
	Upkeep     protocol.Money `json:"upkeep"`
	Imports    protocol.Money `json:"imports"`
	Works      protocol.Money `json:"works"`
}

func fillTownLife(r *Report, w *world.World, wanted fieldSet) {
	r.Name, r.Money, r.Goal = w.TownName(), treasury.Money(w), progress.Outcome(w).String()
	if len(w.Rules.Ranks) > 0 {
		r.Rank = w.Rules.Ranks[w.Town.Rank].Name
	}
	totals := treasury.Totals(w)
	r.Budget = BudgetReport{
		TaxPercent: treasury.TaxPercent(w), Taxes: totals[protocol.Taxes], Exports: totals[protocol.Exports], Contracts: totals[protocol.Contracts],
		Upkeep: -totals[protocol.Upkeep], Imports: -totals[protocol.Imports], Works: -totals[protocol.Works],
	}
	if wanted.has("people.happiness") {
		r.People.Happiness = society.Mean(w)
	}
	if wanted.has("people.useful") {
		w.Draft()
		for place := range ecs.Query(w.Buildings) {
			r.People.Useful += society.UsefulJobs(w, place)
		}
	}
}
