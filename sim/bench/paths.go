package bench

import (
	"fmt"
	"math"
	"time"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// PathsOptions names a Moving AI benchmark, and the way to run it.
type PathsOptions struct {
	Map, Scenario string // paths of the .map and .scen files
	Fast          bool   // plan as people in the game do, rather than exactly
}

// PathsResult is what Paths measured.
type PathsResult struct {
	Routes    []PathsRoute  // in file order
	Preparing time.Duration // building all that searches use, once for the map

	searching time.Duration // producing every step of every route, on one thread
}

// PathsRoute is the answer to one query. Lengths are in tiles, a diagonal
// counting √2.
type PathsRoute struct {
	Line    int // of the query in its file
	Length  float64
	Failure string // why there is no route; empty if there is one

	published float64
}

// Paths runs a Moving AI benchmark through the game's own pathfinder. A query
// with no route is not an error: its PathsRoute says why.
func Paths(options PathsOptions) (PathsResult, error) {
	m, err := readMap(options.Map)
	if err != nil {
		return PathsResult{}, err
	}
	queries, err := readQueries(options.Scenario, m)
	if err != nil {
		return PathsResult{}, err
	}
	start := time.Now()
	find := prepare(m, options.Fast)
	result := PathsResult{Preparing: time.Since(start)}
	result.runQueries(m, queries, find)
	return result, nil
}

// Excess returns by what fraction routes are longer than published, on average,
// and the fraction of the one that is furthest out either way. It leaves out
// queries with no route or a published length of 0, which may be all of them.
func (r *PathsResult) Excess() (mean, worst float64, compared bool) {
	n := 0
	for _, route := range r.Routes {
		if route.Failure == "" && route.published > 0 {
			excess := route.Length/route.published - 1
			if math.Abs(excess) > math.Abs(worst) {
				worst = excess
			}
			mean += excess
			n++
		}
	}
	return mean / float64(max(n, 1)), worst, n > 0
}

// MicrosecondsPerQuery returns the mean time of producing every step of a route.
func (r *PathsResult) MicrosecondsPerQuery() float64 {
	return float64(r.searching) / float64(time.Microsecond) / float64(len(r.Routes))
}

// pathfinder returns every step of a route.
type pathfinder func(from, to protocol.Tile) (steps []nav.Direction, found bool)

// prepare builds a pathfinder and fills all its caches, so that the first searches are not slower.
func prepare(m *gridMap, fast bool) pathfinder {
	grid := nav.NewGrid(m.width, m.height)
	for t := range m.bounds().Tiles() {
		if m.open(t) {
			grid.SetPace(t, 1)
		}
	}
	searcher := nav.NewSearcher(grid)
	if !fast {
		return searcher.Route
	}
	searcher.Prepare()
	return searcher.Plan
}

// runQueries adds a route for each query.
func (r *PathsResult) runQueries(m *gridMap, queries []query, find pathfinder) {
	for _, q := range queries {
		start := time.Now()
		steps, found := find(q.from, q.to)
		r.searching += time.Since(start)

		route := PathsRoute{Line: q.line, Length: length(steps), published: q.published}
		if !found {
			route.Failure = whyNoRoute(m, q)
		}
		r.Routes = append(r.Routes, route)
	}
}

func length(steps []nav.Direction) float64 {
	diagonals := 0
	for _, d := range steps {
		if d.Cost() == nav.Diagonal {
			diagonals++
		}
	}
	return float64(len(steps)-diagonals) + float64(diagonals)*math.Sqrt2
}

func whyNoRoute(m *gridMap, q query) string {
	switch {
	case !m.open(q.from):
		return fmt.Sprintf("the start %v is blocked", q.from)
	case !m.open(q.to):
		return fmt.Sprintf("the goal %v is blocked", q.to)
	default:
		return fmt.Sprintf("the goal %v cannot be reached from %v", q.to, q.from)
	}
}
