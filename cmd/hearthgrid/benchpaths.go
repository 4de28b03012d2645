package main

import (
	"os"

	"hearthgrid/cmd/hearthgrid/internal/benchreport"
	"hearthgrid/sim/bench"
)

type benchPathsCommand struct {
	Map    string `arg:"" help:"A Moving AI .map file, up to 4096 tiles a side."`
	Scen   string `arg:"" help:"Its .scen file, of up to 1,000,000 queries."`
	Method string `enum:"exact,fast" default:"exact" placeholder:"exact|fast" help:"Find the shortest routes (exact, the default), or plan as people in the game do (fast)."`
	JSON   bool   `help:"Print the time and every route's length as JSON."`
}

func (benchPathsCommand) Help() string {
	return `The time covers producing every step of each route on one thread; preparing the map is timed apart. ` +
		`A query whose start or goal is blocked or cut off is named on standard error, and its length in the JSON is null.

Example: hearthgrid bench paths den520d.map den520d.map.scen --method fast`
}

func (c benchPathsCommand) Run(to console) error {
	result, err := bench.Paths(bench.PathsOptions{Map: c.Map, Scenario: c.Scen, Fast: c.Method == "fast"})
	if err != nil {
		return err
	}
	failures := benchreport.NameFailures(os.Stderr, c.Scen, result.Routes)
	if c.JSON {
		return benchreport.PathsJSON(to.out, &result)
	}
	return benchreport.PathsText(to.out, &result, c.Method, failures)
}
