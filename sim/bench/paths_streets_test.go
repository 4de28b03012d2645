package bench

import (
	"math/rand/v2"
	"testing"

	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

// The lie of a town of about 100,000 people.
const (
	streetsSide             = 1000
	blockWidth, blockHeight = 13, 7 // with a road on two sides
	districtSide            = 91    // a whole number of blocks either way

	roadPace  nav.Pace = 5
	grassPace nav.Pace = 9
)

// streets is a road grid for the pathfinder alone. One block in five is an open
// field and the rest are solid. One district in ten is a grove, with no roads
// and a tree on every third tile.
type streets struct {
	*nav.Grid
	dice  *rand.Rand
	trees []protocol.Tile
}

func newStreets() *streets {
	s := &streets{Grid: nav.NewGrid(streetsSide, streetsSide), dice: rand.New(rand.NewPCG(1, 0))}
	for t := range protocol.Square(protocol.Tile{}, streetsSide).Tiles() {
		grove := (t.X/districtSide+3*(t.Y/districtSide))%10 == 4
		switch {
		case grove && s.dice.IntN(3) == 0:
			s.trees = append(s.trees, t)
		case !grove && (t.X%blockWidth == 0 || t.Y%blockHeight == 0):
			s.SetPace(t, roadPace)
		case grove, (t.X/blockWidth+2*(t.Y/blockHeight))%5 == 0:
			s.SetPace(t, grassPace)
		}
	}
	return s
}

func (s *streets) anyTile() protocol.Tile {
	for {
		if t := (protocol.Tile{X: s.dice.Int32N(streetsSide), Y: s.dice.Int32N(streetsSide)}); s.Region(t) == s.Region(protocol.Tile{}) {
			return t
		}
	}
}

// trips returns pairs of tiles whose distances are spread evenly over a range. There
// are too many for the processor to remember.
func (s *streets) trips(shortest, longest int32) (trips [4096][2]protocol.Tile) {
	for i := range trips {
		tiles := shortest + s.dice.Int32N(longest-shortest+1)
		for {
			from := s.anyTile()
			to := from.Add(protocol.Tile{X: s.dice.Int32N(2*tiles+1) - tiles, Y: s.dice.Int32N(2*tiles+1) - tiles})
			if d := nav.Distance(from, to); d <= nav.Tiles(tiles) && d > nav.Tiles(tiles-1) && s.Region(to) == s.Region(from) {
				trips[i] = [2]protocol.Tile{from, to}
				break
			}
		}
	}
	return trips
}

// fellOrRegrow changes one tree.
func (s *streets) fellOrRegrow() {
	t := s.trees[s.dice.IntN(len(s.trees))]
	s.SetPace(t, grassPace-s.Pace(t))
	s.Settle()
}

func (s *streets) field() *nav.Field {
	const sources = 2000
	f := nav.NewField(s.Grid)
	for range sources {
		f.SetSource(s.anyTile(), true)
	}
	f.Settle()
	return f
}

func (s *streets) cost(find pathfinder, trip [2]protocol.Tile) (cost float64) {
	at := trip[0]
	steps, _ := find(trip[0], trip[1])
	for _, d := range steps {
		at = at.Add(d.Offset())
		cost += float64(d.Cost()) * float64(s.Pace(at))
	}
	return cost
}

func BenchmarkStreetsPlan(b *testing.B) {
	s := newStreets()
	searcher := nav.NewSearcher(s.Grid)
	searcher.Prepare()
	for _, c := range []struct {
		name              string
		shortest, longest int32
	}{{"3-15", 3, 15}, {"3-40", 3, 40}, {"41-100", 41, 100}, {"100-400", 100, 400}} {
		trips := s.trips(c.shortest, c.longest)
		b.Run(c.name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				searcher.Plan(trips[i%len(trips)][0], trips[i%len(trips)][1])
			}
			const compared = 256
			excess := 0.0
			for _, trip := range trips[:compared] {
				excess += s.cost(searcher.Plan, trip)/s.cost(searcher.Route, trip) - 1
			}
			b.ReportMetric(100*excess/compared, "excess-%")
		})
	}
}

func BenchmarkStreetsEdit(b *testing.B) {
	s := newStreets()
	searcher, trips := nav.NewSearcher(s.Grid), s.trips(100, 400)
	searcher.Prepare()
	b.Run("tree", func(b *testing.B) {
		for b.Loop() {
			s.fellOrRegrow()
		}
	})
	b.Run("trial", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			t := trips[i%len(trips)][0]
			pace := s.Pace(t)
			s.SetPace(t, nav.Blocked)
			s.SetPace(t, pace)
		}
	})
	b.Run("tree+3fields", func(b *testing.B) {
		fields := []*nav.Field{s.field(), s.field(), s.field()}
		for b.Loop() {
			s.fellOrRegrow()
			for _, f := range fields {
				f.Settle()
			}
		}
	})
	// Whatever this takes beyond three long plans is spent lighting waypoints again.
	b.Run("tree+3longplans", func(b *testing.B) {
		searcher.Prepare()
		for i := 0; b.Loop(); i += 3 {
			s.fellOrRegrow()
			for j := i; j < i+3; j++ {
				searcher.Plan(trips[j%len(trips)][0], trips[j%len(trips)][1])
			}
		}
	})
}

func BenchmarkStreetsField(b *testing.B) {
	s := newStreets()
	field, searcher, trips := s.field(), nav.NewSearcher(s.Grid), s.trips(3, 3)
	b.Run("lead", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			field.Lead(trips[i%len(trips)][0])
		}
	})
	b.Run("follow", func(b *testing.B) {
		total := 0
		for i := 0; b.Loop(); i++ {
			steps, _ := searcher.Follow(field, trips[i%len(trips)][0])
			total += len(steps)
		}
		b.ReportMetric(float64(total)/float64(b.N), "steps/op")
	})
	b.Run("source", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			field.SetSource(trips[i/2%len(trips)][0], i%2 == 0)
			field.Settle()
		}
	})
}

func BenchmarkStreetsBuild(b *testing.B) {
	b.Run("grid", func(b *testing.B) {
		for b.Loop() {
			newStreets()
		}
	})
	b.Run("grid+waypoints", func(b *testing.B) {
		for b.Loop() {
			nav.NewSearcher(newStreets().Grid).Prepare()
		}
	})
	b.Run("field", func(b *testing.B) {
		for s := newStreets(); b.Loop(); {
			s.field()
		}
	})
}
