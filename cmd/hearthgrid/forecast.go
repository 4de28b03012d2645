package main

import (
	"fmt"
	"io"
	"strings"

	"hearthgrid/cmd/hearthgrid/internal/output"
	"hearthgrid/saves"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/remote"
)

type forecastCommand struct {
	sourceFlags
	modFlag
	reporting
	Ticks  protocol.Tick `default:"86400" placeholder:"N" help:"How far to look ahead: 7200 ticks to a day (default: 86400, a year)."`
	Orders []string      `name:"order" sep:"none" placeholder:"JSON" help:"An order to try, as a server takes it. It may be repeated."`
	parallel
}

func (forecastCommand) Help() string {
	return `An order looks like '{"do": "auto_place", "kind": "fishery"}'.` + "\n\n" +
		"Example: hearthgrid forecast first_winter --ticks 43200"
}

// forecasts is what the command prints.
type forecasts struct {
	Without     future   `json:"without"`
	With        *future  `json:"with,omitzero"`
	Differences []string `json:"differences,omitempty"`
}

type future struct {
	Report        sim.Report     `json:"report"`
	TurningPoints []turningPoint `json:"turning_points"`
}

type turningPoint struct {
	Kind   protocol.TurningKind `json:"kind"`
	Of     string               `json:"of,omitzero"`
	Tick   protocol.Tick        `json:"tick"`
	Day    int                  `json:"day"`
	Count  int32                `json:"count,omitzero"`
	Lost   int32                `json:"lost,omitzero"`
	Brief  bool                 `json:"brief,omitzero"`
	Text   string               `json:"text"`
	Detail string               `json:"detail,omitzero"`
	X      *int32               `json:"x,omitzero"`
	Y      *int32               `json:"y,omitzero"`
}

func (c forecastCommand) Run(to console) error {
	if c.Ticks < 0 {
		return fmt.Errorf("--ticks is %d; it must be 0 or more", c.Ticks)
	}
	if err := c.check(); err != nil {
		return err
	}
	game, err := layOut(c.source(), runSeed, c.loader())
	if err != nil {
		return err
	}
	game.SetWorkers(c.workers())
	orders := make([]protocol.Command, len(c.Orders))
	for i, text := range c.Orders {
		if orders[i], err = remote.ParseCommand(game.Catalog(), []byte(text)); err != nil {
			return fmt.Errorf("--order %d: %w", i+1, err)
		}
	}
	found, err := c.foresee(game, orders)
	if err != nil {
		return err
	}
	if c.JSON {
		return output.JSON(to.out, found)
	}
	return found.print(to.out)
}

// foresee plays the future with the orders first, so that a refusal comes at once.
func (c forecastCommand) foresee(game *sim.Game, orders []protocol.Command) (found forecasts, err error) {
	play := func(label string, orders []protocol.Command) (*sim.Future, error) {
		bar := newProgress(label, int64(c.Ticks))
		defer bar.close()
		return game.Forecast(c.Ticks, orders, bar.ticks)
	}
	var with *sim.Future
	if len(orders) > 0 {
		if with, err = play("With the orders", orders); err != nil {
			return found, err
		}
	}
	without, err := play("Looking ahead", nil)
	if err != nil {
		return found, err
	}
	found.Without = c.describe(without)
	if with != nil {
		found.With = new(c.describe(with))
		for _, difference := range with.Differences(without) {
			found.Differences = append(found.Differences, difference.Text)
		}
	}
	return found, nil
}

func (c forecastCommand) describe(f *sim.Future) future {
	described := future{c.sumUp(f.Game, saves.Version), []turningPoint{}}
	for _, t := range f.TurningPoints {
		point := turningPoint{Kind: t.Kind, Of: t.Of, Tick: t.Tick, Day: t.Tick.Day(), Count: t.Count, Lost: t.Lost, Brief: t.Brief, Text: t.Text, Detail: t.Detail}
		if t.Located {
			point.X, point.Y = &t.At.X, &t.At.Y
		}
		described.TurningPoints = append(described.TurningPoints, point)
	}
	return described
}

func (f forecasts) print(out io.Writer) error {
	var text strings.Builder
	for _, difference := range f.Differences {
		text.WriteString(difference + ".\n")
	}
	if f.Differences != nil {
		text.WriteString("\n")
	}
	f.Without.write(&text, "Without further orders")
	if f.With != nil {
		text.WriteString("\n")
		f.With.write(&text, "With the orders")
	}
	return output.Columns(out, text.String())
}

func (f future) write(text *strings.Builder, heading string) {
	text.WriteString(heading + "\n")
	for _, point := range f.TurningPoints {
		text.WriteString(strings.TrimSuffix("  "+point.Text+". "+point.Detail, ". ") + ".\n")
	}
	if len(f.TurningPoints) == 0 {
		text.WriteString("  No trouble comes.\n")
	}
	text.WriteString("\n" + output.ReportText(f.Report))
}
