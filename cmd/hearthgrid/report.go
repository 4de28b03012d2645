package main

import (
	"io"

	"hearthgrid/cmd/hearthgrid/internal/output"
	"hearthgrid/sim"
)

// reporting is the flags that shape a report.
type reporting struct {
	JSON bool `help:"Print the report as JSON."`
	Full bool `help:"List every building, person and pile."`
}

func (f reporting) sumUp(game *sim.Game, version int) sim.Report {
	report := game.Report
	if f.Full {
		report = game.FullReport
	}
	r := report()
	r.FormatVersion = version
	return r
}

func (f reporting) print(out io.Writer, game *sim.Game, version int) error {
	r := f.sumUp(game, version)
	if f.JSON {
		return output.JSON(out, r)
	}
	return output.Columns(out, output.ReportText(r))
}
