package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"

	"hearthgrid/sim/bench"
)

// mostFailuresNamed keeps a wholly wrong scenario from flooding the terminal.
const mostFailuresNamed = 10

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
	failures := c.nameFailures(result.Routes)
	if c.JSON {
		return printPathsJSON(to.out, &result)
	}
	lengths := "none to compare"
	if mean, worst, compared := result.Excess(); compared {
		lengths = fmt.Sprintf("%+.3f%% against the published ones on average, %+.3f%% at worst", 100*mean, 100*worst)
	}
	_, err = fmt.Fprintf(to.out, "Method     %s\nQueries    %d, of which %d without a route\nPreparing  %.1f ms\nSearching  %.1f µs a query\nLengths    %s\n",
		c.Method, len(result.Routes), failures, result.Preparing.Seconds()*1000, result.MicrosecondsPerQuery(), lengths)
	return err
}

func (c benchPathsCommand) nameFailures(routes []bench.PathsRoute) (failures int) {
	for _, route := range routes {
		if route.Failure == "" {
			continue
		}
		if failures++; failures <= mostFailuresNamed {
			fmt.Fprintf(os.Stderr, "hearthgrid: %s:%d: no route: %s\n", c.Scen, route.Line, route.Failure)
		}
	}
	if failures > mostFailuresNamed {
		fmt.Fprintf(os.Stderr, "hearthgrid: %s: no route for %d more\n", c.Scen, failures-mostFailuresNamed)
	}
	return failures
}

func printPathsJSON(out io.Writer, result *bench.PathsResult) error {
	lengths := make([]*float64, len(result.Routes))
	for i, route := range result.Routes {
		if route.Failure == "" {
			lengths[i] = &route.Length
		}
	}
	return json.NewEncoder(out).Encode(struct {
		Queries      int        `json:"queries"`
		Microseconds float64    `json:"microseconds_per_query"`
		Lengths      []*float64 `json:"lengths"`
	}{len(lengths), result.MicrosecondsPerQuery(), lengths})
}
