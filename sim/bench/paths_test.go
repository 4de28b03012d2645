package bench

import (
	"cmp"
	"errors"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

type publishedMap struct {
	name string
	*gridMap
	queries []query
}

// publishedMaps are N. R. Sturtevant's Moving AI benchmarks, which are not ours to
// ship. HEARTHGRID_MOVINGAI names a folder of .map and .map.scen files.
func publishedMaps(tb testing.TB) (maps []publishedMap) {
	tb.Helper()
	folder := cmp.Or(os.Getenv("HEARTHGRID_MOVINGAI"), "../../../shared/movingai")
	if _, err := os.Stat(folder); errors.Is(err, fs.ErrNotExist) {
		tb.Skip("no Moving AI maps")
	}
	paths, err := filepath.Glob(filepath.Join(folder, "*.map"))
	if err != nil || len(paths) == 0 {
		tb.Fatalf("no maps in %s: %v", folder, err)
	}
	for _, path := range paths {
		m, err := readMap(path)
		if err != nil {
			tb.Fatal(err)
		}
		queries, err := readQueries(path+".scen", m)
		if err != nil {
			tb.Fatal(err)
		}
		maps = append(maps, publishedMap{strings.TrimSuffix(filepath.Base(path), ".map"), m, queries})
	}
	return maps
}

func TestRoutesHaveThePublishedLengths(t *testing.T) {
	for _, m := range publishedMaps(t) {
		var baseline, exact, fast PathsResult
		baseline.runQueries(m.gridMap, m.queries[:min(100, len(m.queries))], textbook(m.gridMap))
		exact.runQueries(m.gridMap, m.queries, prepare(m.gridMap, false))
		fast.runQueries(m.gridMap, m.queries, prepare(m.gridMap, true))
		if slices.ContainsFunc(slices.Concat(baseline.Routes, exact.Routes, fast.Routes), func(r PathsRoute) bool { return r.Failure != "" }) {
			t.Errorf("%s: a query has no route", m.name)
		}
		_, baselineWorst, _ := baseline.Excess()
		_, exactWorst, _ := exact.Excess()
		fastMean, _, _ := fast.Excess()
		if max(math.Abs(baselineWorst), math.Abs(exactWorst)) > 1e-4 || fastMean < 0 || fastMean > 0.03 {
			t.Errorf("%s: textbook is out by up to %g, exact by up to %g, and fast by %g on average", m.name, baselineWorst, exactWorst, fastMean)
		}
	}
}

// queriesATurn is how many queries each method answers before the next has its
// turn, so that a change in the machine's load falls on all alike.
const queriesATurn = 200

// BenchmarkMovingAI runs every query of every map by all three methods, which
// takes the textbook a minute or two.
func BenchmarkMovingAI(b *testing.B) {
	maps := publishedMaps(b)
	for b.Loop() {
		exactMean, fastMean, excessMean, share := 1.0, 1.0, 0.0, 1/float64(len(maps))
		for _, m := range maps {
			var baseline, exact, fast PathsResult
			byTextbook, byExact, byFast := textbook(m.gridMap), prepare(m.gridMap, false), prepare(m.gridMap, true)
			for turn := range slices.Chunk(m.queries, queriesATurn) {
				baseline.runQueries(m.gridMap, turn, byTextbook)
				exact.runQueries(m.gridMap, turn, byExact)
				fast.runQueries(m.gridMap, turn, byFast)
			}
			exactRatio, fastRatio := float64(baseline.searching)/float64(exact.searching), float64(baseline.searching)/float64(fast.searching)
			_, exactWorst, _ := exact.Excess()
			excess, worst, _ := fast.Excess()
			b.Logf("%-15s textbook %5.0f µs | exact %3.0f µs, %3.0f×, worst %+.4f%% | fast %4.1f µs, %4.0f×, mean %+.2f%%, worst %+.1f%%",
				m.name, baseline.MicrosecondsPerQuery(), exact.MicrosecondsPerQuery(), exactRatio, 100*exactWorst,
				fast.MicrosecondsPerQuery(), fastRatio, 100*excess, 100*worst)
			exactMean *= math.Pow(exactRatio, share)
			fastMean *= math.Pow(fastRatio, share)
			excessMean += excess * share
		}
		b.ReportMetric(exactMean, "exact-speedup")
		b.ReportMetric(fastMean, "fast-speedup")
		b.ReportMetric(100*excessMean, "fast-excess-%")
	}
}
