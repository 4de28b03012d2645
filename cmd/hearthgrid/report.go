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

func (f reporting) print(out io.Writer, game *sim.Game, version int) error {
	sumUp := game.Report
	if f.Full {
		sumUp = game.FullReport
	}
	r := sumUp()
	r.FormatVersion = version
	if f.JSON {
		return output.JSON(out, r)
	}
	return output.Columns(out, output.ReportText(r))
}
