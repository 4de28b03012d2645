package benchreport

import (
	"encoding/json"
	"fmt"
	"io"

	"hearthgrid/sim/bench"
)

// mostFailuresNamed keeps a wholly wrong scenario from flooding the terminal.
const mostFailuresNamed = 10

// PathsText prints the result of bench paths for a reader.
func PathsText(out io.Writer, result *bench.PathsResult, method string, failures int) error {
	lengths := "none to compare"
	if mean, worst, compared := result.Excess(); compared {
		lengths = fmt.Sprintf("%+.3f%% against the published ones on average, %+.3f%% at worst", 100*mean, 100*worst)
	}
	_, err := fmt.Fprintf(out, "Method     %s\nQueries    %d, of which %d without a route\nPreparing  %.1f ms\nSearching  %.1f µs a query\nLengths    %s\n",
		method, len(result.Routes), failures, result.Preparing.Seconds()*1000, result.MicrosecondsPerQuery(), lengths)
	return err
}

// NameFailures prints the first few queries that have no route, and counts them all.
func NameFailures(out io.Writer, scenario string, routes []bench.PathsRoute) (failures int) {
	for _, route := range routes {
		if route.Failure == "" {
			continue
		}
		failures++
		if failures <= mostFailuresNamed {
			_, _ = fmt.Fprintf(out, "hearthgrid: %s:%d: no route: %s\n", scenario, route.Line, route.Failure)
		}
	}
	if failures > mostFailuresNamed {
		_, _ = fmt.Fprintf(out, "hearthgrid: %s: no route for %d more\n", scenario, failures-mostFailuresNamed)
	}
	return failures
}

// PathsJSON prints the result of bench paths for a script.
func PathsJSON(out io.Writer, result *bench.PathsResult) error {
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
