package sim_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

func (s *stage) underFullRules() *stage { s.Ruleset = "full"; return s }

// fertilise sets the fertility of the rectangle between two tiles.
func (s *stage) fertilise(fertility protocol.Fertility, from, to protocol.Tile) *stage {
	if s.Map.Fertility == nil {
		s.Map.Fertility = make([]protocol.Fertility, len(s.Map.Ground))
	}
	for t := range protocol.Span(from, to).Tiles() {
		s.Map.Fertility[t.Y*s.Map.Width+t.X] = fertility
	}
	return s
}

// riverside is a hamlet with a river to its east, a little of every deposit, and more across the water.
func riverside() *stage {
	return meadow(36, 28).underFullRules().
		with("storage", 1, 1, goods{"food": 100, "wood": 100, "stone": 100, "planks": 100, "tools": 50}).with("home", 8, 1).with("home", 13, 1).
		paint(protocol.Water, xy(20, 0), xy(22, 27)).fertilise(protocol.Rich, xy(20, 10), xy(22, 13)).
		fertilise(protocol.Rich, xy(0, 20), xy(3, 27)).fertilise(protocol.Poor, xy(8, 20), xy(11, 27)).
		paint(protocol.Coal, xy(6, 12), xy(7, 13)).paint(protocol.Coal, xy(27, 12), xy(28, 13)).
		paint(protocol.Ruin, xy(13, 17), xy(16, 17)).paint(protocol.Tree, xy(24, 19), xy(28, 23))
}

func TestTheCampLivesWhereItStartsOnAnySeed(t *testing.T) {
	for seed := range int64(12) {
		game, err := sim.New(sim.Setup{Seed: seed, Size: 96, Ruleset: "full", NoNewcomers: true})
		if err != nil {
			t.Fatal(err)
		}
		for _, kind := range []string{"woodcutter", "quarry", "fishery", "salvage_yard"} {
			if err := game.Apply(autoPlace(kind)); err != nil {
				t.Errorf("seed %d has no place for a %s: %v", seed, kind, err)
			}
		}
		for range 3 * day {
			game.Step()
		}
		r := game.FullReport()
		if r.People.Alive != 4 || r.Goods["food"].Produced+r.Goods["fish"].Produced < r.Goods["food"].Consumed+r.Goods["fish"].Consumed {
			t.Errorf("seed %d: the people are %+v, with the goods %+v", seed, r.People, r.Goods)
		}
		for _, b := range r.Buildings {
			if slices.Contains([]string{"unreachable", "too_far", "no_trees", "no_rock", "no_fish"}, b.Status) {
				t.Errorf("seed %d: the %s is %s", seed, b.Kind, b.Status)
			}
		}
	}
}

func TestTheSurveyIsTheMapThatAGameGets(t *testing.T) {
	setup := sim.Setup{Seed: 3, Size: 96, Ruleset: "full", Mods: []sim.RuleFile{{Name: "wide", Text: []byte("land.rivers.width = 9")}}}
	survey, err := sim.Survey(setup)
	if err != nil {
		t.Fatal(err)
	}
	game := (&stage{setup}).begin(t)
	for at := range survey.Bounds().Tiles() {
		if got, want := game.World().Terrain.CoverAt(at), survey.CoverAt(at); got != want && game.World().Occupant(at) == 0 {
			t.Fatalf("%v is %d in the game and %d in the survey", at, got, want)
		}
	}
}

func TestTheGhostAndTheInspectorSayHowWellASpotWillDo(t *testing.T) {
	for _, c := range []struct {
		order  protocol.Command
		text   string
		number int64
	}{
		{order: place("farm", 0, 22), text: "150% on rich soil"},
		{order: place("farm", 2, 22), text: "125% on rich soil"},
		{order: place("farm", 4, 22), text: "100% on ordinary soil"},
		{order: place("farm", 8, 22), text: "60% on poor soil"},
		{order: place("fishery", 17, 10), number: 12 * 3 * 3},
		{order: place("fishery", 17, 25)},
		{order: place("mine", 2, 12), number: 4 * 40 * 3},
		{order: place("salvage_yard", 12, 13), number: 4 * 2 * 2},
		{order: place("salvage_yard", 24, 15)}, // The ruins are near, but across the river.
	} {
		s := riverside().sandbox().begin(t)
		ghost := slices.Clone(s.Snapshot(protocol.View{Order: c.order}).Preview.Rows)
		if len(ghost) == 0 || ghost[0].Text != c.text || ghost[0].Number != c.number {
			t.Fatalf("the ghost of a %s at %v says %+v, want %q and %d", c.order.Kind, c.order.At, ghost, c.text, c.number)
		}
		s.order(c.order)
		if rows := s.Snapshot(protocol.View{Building: s.at(c.order.At.X, c.order.At.Y).ID}).Building.Rows; !slices.Contains(rows, ghost[0]) {
			t.Errorf("the ghost said %+v, but the inspector says %+v", ghost, rows)
		}
	}
}

func TestAnAvenueIsQuickerThanARoad(t *testing.T) {
	ticksToBuildAlong := func(way string) protocol.Tick {
		stage := meadow(150, 10).underFullRules().with("storage", 1, 0, goods{"stone": 6}).with("home", 8, 2)
		stage.Buildings = append(stage.Buildings, sim.Founding{Kind: way, At: xy(4, 7), To: new(xy(144, 7))})
		s := stage.begin(t)
		s.order(place("well", 145, 7))
		s.until("the well stands", day, s.built(145, 7))
		return s.Tick()
	}
	between(t, "the ticks that an avenue saves over 140 tiles", int64(ticksToBuildAlong("road")-ticksToBuildAlong("avenue")), 240, 320)
}

func TestABridgeGoesOnlyIfNobodyIsLeftAcrossTheWater(t *testing.T) {
	s := riverside().sandbox().begin(t)
	s.order(drag(place("bridge", 20, 6), 22, 6))
	s.order(place("home", 26, 2))
	s.refuse(drag(bulldoze(20, 6), 22, 6), "build another bridge first")

	s.order(drag(place("bridge", 20, 8), 22, 8))
	s.refuse(drag(bulldoze(20, 6), 22, 8), "build another bridge first")
	s.order(drag(bulldoze(20, 6), 22, 6))
	equal(t, "what the bridge leaves", s.FullReport().Ground[6][19:24], ".~~~.")

	s.order(drag(bulldoze(20, 0), 35, 8))
	equal(t, "what is left once the far bank is cleared too", s.FullReport().Ground[8][19:24], ".~~~.")
}

func TestNoBridgeCoversTheLastWater(t *testing.T) {
	s := hamlet(nil).underFullRules().sandbox().feeling(protocol.Thirst).paint(protocol.Water, xy(20, 20), xy(21, 20)).begin(t)
	s.order(place("bridge", 20, 20))
	s.refuse(place("bridge", 21, 20), "the last water")
}

// scanty makes work quick and deposits small, so that a short game uses them up.
const scanty = `
people = { step = 3, road_step = 2, avenue_step = 1 }
land = { coal = { batches = 2 }, fish = { batches = 1, regrow = 2000 } }
building = [
  { name = "bridge", labour = 1 }, { name = "mine", batch = 20, labour = 1 },
  { name = "fishery", batch = 20, labour = 1 }, { name = "salvage_yard", batch = 20, labour = 1 },
]
`

func TestRandomPlayByARiverKeepsTheInvariants(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		stage := riverside().feeling(protocol.Thirst).ruled(scanty).with("mine", 2, 12).with("fishery", 16, 7).with("salvage_yard", 12, 13)
		stage.Sandbox = rapid.Bool().Draw(t, "sandbox")
		game, err := sim.New(stage.Setup)
		must(t, err)
		for range rapid.IntRange(5, 14).Draw(t, "orders") {
			from := xy(rapid.Int32Range(15, 25).Draw(t, "x"), rapid.Int32Range(14, 19).Draw(t, "y"))
			c := place(rapid.SampledFrom([]string{"bridge", "bridge", "bridge", "avenue", "wall", "home", "well"}).Draw(t, "kind"), from.X, from.Y)
			c = drag(c, from.X+rapid.Int32Range(-6, 6).Draw(t, "dx"), from.Y+rapid.Int32Range(-2, 2).Draw(t, "dy"))
			c.Do = rapid.SampledFrom([]protocol.Verb{protocol.Place, protocol.Place, protocol.Bulldoze, protocol.Place, protocol.Bulldoze, protocol.Undo}).Draw(t, "do")
			refusal := game.Snapshot(protocol.View{Order: c}).Preview.Refusal
			if err := game.Apply(c); c.Do != protocol.Undo && (err == nil) != (refusal == "") {
				t.Fatalf("%+v was previewed as %q, and gave %v", c, refusal, err)
			}
			must(t, game.Check())
			for range rapid.IntRange(0, 3).Draw(t, "spells") * 61 {
				game.Step()
			}
		}
		loaded, err := sim.Restore(game.Record())
		must(t, err)
		for range 2 * second {
			must(t, game.StepChecked())
			loaded.Step()
		}
		if game.Hash() != loaded.Hash() {
			t.Fatal("the loaded game went another way")
		}
	})
}

func TestWorkingTheLandAllocatesNothing(t *testing.T) {
	s := riverside().with("mine", 2, 12).with("fishery", 16, 7).begin(t)
	s.until("both have been worked", day, func() bool { return s.made("coal", 24)() && s.made("fish", 36)() })
	before := s.look().Goods
	allocations := testing.AllocsPerRun(40, func() {
		for range second {
			s.Step()
		}
	})
	equal(t, "the allocations in a second", allocations, 0)
	if after := s.look().Goods; after["fish"].Produced == before["fish"].Produced {
		t.Errorf("nobody fished meanwhile: %+v", after)
	}
}
