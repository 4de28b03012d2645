package wire

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"hearthgrid/sim/internal/deprecated"
	"hearthgrid/sim/protocol"
)

// marketTown returns a game with something in every field of town life.
func marketTown() (*protocol.Catalog, *protocol.Update) {
	levels := make([]protocol.LevelInfo, protocol.LevelLimit)
	levels[0].Cost[0], levels[4] = 2, protocol.LevelInfo{Cost: protocol.Amounts{1: 9}, Appeal: 800, Rank: 1}
	catalog := &protocol.Catalog{
		Goods: []protocol.Good{{Name: "wood", Price: 150}, {Name: "ale"}},
		Kinds: []protocol.Kind{
			{Name: "residential", Size: 2, Zone: protocol.Residential, TopLevel: protocol.LevelLimit, ByLevel: [protocol.LevelLimit]protocol.LevelInfo(levels)},
			{Name: "park", Size: 3, Rank: 1, Upkeep: 4, Amenity: "walks", Visitors: 6, Appeal: -30, AppealReach: 9, Trades: true, Stages: 5, StageMoney: 70},
		},
		Story:          protocol.Story{Title: "The barren valley", Description: "Trade.", Won: "Rich.", Lost: "Poor."},
		Ranks:          []protocol.RankInfo{{Name: "camp", Title: "Camp"}, {Name: "market_town", People: 60, Achievement: "Sell.", Problem: "Upkeep."}},
		Amenities:      []protocol.AmenityInfo{{Name: "ale", Good: "ale"}, {Name: "walks", Children: true, ExpectedFrom: 60}},
		HappinessParts: []string{"Tax", "Ale", "Walks"},
		ClosingOrder:   []protocol.KindID{1, 0},
	}
	at, area := protocol.Point{X: 3 * protocol.PointsPerTile / 2, Y: protocol.PointsPerTile}, protocol.Square(protocol.Tile{}, 2)
	s := protocol.Snapshot{
		Buildings: []protocol.Building{{ID: 1, Area: area, Level: protocol.LevelLimit, Appeal: 900, Stage: 2, Status: protocol.Status{Reason: protocol.SoldOut, Good: 1}}},
		Caravans:  []protocol.Caravan{{Previous: at, Position: at, Facing: protocol.East, Walking: true}},
		Alerts:    []protocol.Alert{{Kind: protocol.AlertSoldOut, Count: 1}},
		Preview:   protocol.Preview{Effects: []protocol.Effect{{Area: area, Appeal: -40}}},
		Person: protocol.PersonDetail{
			Person: protocol.Person{ID: 1, Activity: protocol.Visiting}, Name: protocol.Name{Given: `<b>"花子"%s`}, Chosen: protocol.OptionVisit, Doing: "At the park",
			Family: []protocol.Relative{{Member: protocol.Member{ID: 2}, Relation: "Child"}},
			Rows:   []protocol.Row{{Section: protocol.PartSection, Label: "Tax"}, {Section: protocol.StorySection, Label: "Born"}},
		},
		Stats: protocol.Stats{
			Name: "Ærø", Useful: 7,
			Standing:  protocol.Standing{Rank: 1, Since: 5, Next: [protocol.RankAimLimit]protocol.Target{{Measure: protocol.MeasureTallLots, Text: "Build high", Need: 3}}},
			Goals:     protocol.Goals{Outcome: protocol.Won, Decided: 9, Targets: [protocol.GoalLimit]protocol.Target{{Measure: protocol.MeasureStock, Of: "ale", Have: 4, Met: true}}},
			Happiness: protocol.Happiness{Mean: 640, Parts: [protocol.PartLimit]protocol.Points{-50, 20}, Served: [protocol.AmenityLimit]protocol.Permille{1: 300}, Unhappy: 2, Newcomers: 3},
			Budget:    protocol.Budget{InUse: true, Money: 120, TaxPercent: 10, Daily: [protocol.LineCount]protocol.Money{protocol.Upkeep: -4}, Closed: 1},
			Trade:     protocol.Trade{Posts: 1, Next: 80, Contract: protocol.Contract{Good: 1, Amount: 30, Reward: 99, Deadline: 700}},
		},
	}
	s.Stats.ByGood[0].Dealing = protocol.Dealing{BuyBelow: 5, SellAbove: protocol.NeverSell, Buying: 180, Selling: 120}
	deprecated.FillCatalog(catalog)
	deprecated.FillSnapshot(&s)
	return catalog, &protocol.Update{Snapshot: s, Map: &protocol.Map{Terrain: protocol.Terrain{Width: 4, Height: 4, Ground: make([]protocol.Ground, 16)}}}
}

func encoded(t *testing.T, catalog *protocol.Catalog, update *protocol.Update) (messages [][]byte) {
	t.Helper()
	err := NewEncoder(NewCodec(catalog), catalog, func(message []byte) error {
		messages = append(messages, slices.Clone(message))
		return nil
	}).Encode(update)
	if err != nil {
		t.Fatal(err)
	}
	return messages
}

func TestTownLifeArrivesWholeAndIsWrittenInNames(t *testing.T) {
	catalog, update := marketTown()
	messages := encoded(t, catalog, update)
	m := must(replay(messages))
	if difference := cmp.Diff(catalog, m.Catalog, cmpopts.EquateEmpty()); difference != "" {
		t.Error(difference)
	}
	if difference := cmp.Diff(update.Snapshot, m.Snapshot, cmpopts.EquateEmpty(), cmpopts.IgnoreFields(protocol.Snapshot{}, "Terrain", "Blocks", "Pace")); difference != "" {
		t.Error(difference)
	}
	text := string(bytes.Join(messages, nil))
	for _, want := range []string{
		`"closing_order":["park","residential"]`, `{"cost":{"ale":9},"appeal":800,"rank":"market_town"}`, `"materials":[{"wood":2},{},{}]`,
		`"next":[{"measure":"tall_lots","text":"Build high","have":0,"need":3}]`, `"outcome":"won"`, `"parts":[-50,20,0]`, `"served":{"ale":0,"walks":300}`,
		`"upkeep":-4`, `"contract":{"good":"ale"`, `"caravans":[{"x":1.5,"y":1,"facing":"east","walking":true}]`, `"chosen":"visit"`, `"section":"story"`,
	} {
		if !strings.Contains(text, want) {
			t.Errorf("no event has %s", want)
		}
	}
}

func TestAnOlderServersMaterialsBecomeLevels(t *testing.T) {
	m := must(replay([][]byte{
		[]byte(`{"type": "WorldSnapshot", "data": {"width": 1, "height": 1, "ground": ["."], "catalog": {"goods": [{"name": "wood"}],
			"kinds": [{"name": "lot", "size": 2, "zone": "residential", "materials": [{"wood": 1}, {}, {"wood": 3}]}]}}}`),
		[]byte(`{"type": "Synced", "data": {}}`),
	}))
	if levels := m.Catalog.Kinds[0].Levels(); len(levels) != 3 || levels[2].Cost[0] != 3 {
		t.Errorf("got %v", levels)
	}
}

func TestACaravanWalksOnFromWhereItIsDrawn(t *testing.T) {
	const tile = protocol.PointsPerTile
	var m Model
	arrive := func(xs ...int32) {
		m.Apply(&Batch{[]change{func(m *Model) {
			m.Caravans = nil
			for _, x := range xs {
				m.Caravans = append(m.Caravans, protocol.Caravan{Previous: protocol.Point{X: x}, Position: protocol.Point{X: x}})
			}
		}}}, time.Now())
	}
	arrive(tile)
	arrive(50*tile, 2*tile)
	if newcomer, old := m.Caravans[0], m.Caravans[1]; newcomer.Previous.X != 50*tile || old.Previous.X != tile {
		t.Errorf("got %+v", m.Caravans)
	}
}
