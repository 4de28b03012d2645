package sim_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hearthgrid/internal/blueprint"
	"hearthgrid/sim"
	"hearthgrid/sim/internal/crew"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// anyCommand draws an order around the middle of the map, aimed half the
// time at something that stands there.
func anyCommand(t *rapid.T, g *sim.Game) protocol.Command {
	catalog, buildings := g.Catalog(), g.Glance().Buildings
	terrain := &g.World().Terrain
	c := protocol.Command{
		Do: rapid.SampledFrom([]protocol.Verb{
			protocol.Place, protocol.AutoPlace, protocol.Place, protocol.AutoPlace, protocol.Place,
			protocol.Bulldoze, protocol.SetPriority, protocol.SetActive, protocol.SetStockTarget, protocol.Undo, protocol.Stamp, protocol.Rebuild,
		}).Draw(t, "do"),
		Kind:     rapid.SampledFrom(catalog.Kinds).Draw(t, "kind").Name,
		At:       xy(terrain.Width/2+rapid.Int32Range(-14, 14).Draw(t, "x"), terrain.Height/2+rapid.Int32Range(-14, 14).Draw(t, "y")),
		Facing:   protocol.Facing(rapid.IntRange(0, 3).Draw(t, "facing")),
		Priority: protocol.Priority(rapid.Int32Range(-10, 10).Draw(t, "priority")),
		Active:   rapid.Bool().Draw(t, "active"),
		Good:     rapid.SampledFrom(catalog.Goods).Draw(t, "good").Name,
		Amount:   protocol.Amount(rapid.Int32Range(-1, 80).Draw(t, "amount")),
	}
	if c.Do == protocol.SetStockTarget && g.World().Roads() != nil {
		c.Do, c.Least, c.Most = protocol.SetStorage, c.Amount, protocol.Amount(rapid.Int32Range(0, 120).Draw(t, "most"))
	}
	if g.World().Offering(world.Market).Len() > 0 && rapid.IntRange(0, 2).Draw(t, "governs") == 0 {
		return anyDecree(t, c.Good)
	}
	if c.Do != protocol.Place && len(buildings) > 0 && rapid.Bool().Draw(t, "aimed") {
		b := rapid.SampledFrom(buildings).Draw(t, "building")
		c.At = xy(b.X, b.Y)
	}
	if c.Do == protocol.Place && rapid.Bool().Draw(t, "walls") {
		c.Kind = rapid.SampledFrom([]string{"wall", "road", "residential"}).Draw(t, "common kind")
	}
	if c.Do == protocol.Stamp {
		c.Blueprint = rapid.SampledFrom(blueprint.AllShipped()).Draw(t, "blueprint").Text()
	}
	if c.Drag = rapid.Bool().Draw(t, "drag"); c.Drag {
		c.To = c.At.Add(xy(rapid.Int32Range(-9, 9).Draw(t, "dx"), rapid.Int32Range(-9, 9).Draw(t, "dy")))
	}
	return c
}

// hurried makes lives, trees and building quick, so that a short game meets them all.
const hurried = `
[camp]
stock = { food = 60, wood = 100, stone = 100, planks = 60, tools = 9, grain = 20 }
[people]
step = 3
[work]
regrow = 600
[comfort]
misery = 2400
[life]
year = 240
settling = 0
births_per_million = 20000
[town]
neglect = 2
[[building]]
name = "power_plant"
cost = { stone = 1 }
labour = 30
[needs.hunger]
span = 2400
fatal = 1200
`

// stormy makes a year pass in a minute, and every hazard common, quick and harsh.
const stormy = `
[year]
season = 450
[needs.warmth]
span = 600
fatal = 1800
[hazards]
often_percent = 1000
[hazards.drought]
onset = { people = 0, after = 0, recovery = 0 }
spell = { warning = 300, lasts = 450 }
[hazards.cold_snap]
onset = { after = 0 }
spell = { within = 120, warning = 300, lasts = 240 }
[hazards.fire]
onset = { people = 4, recovery = 300 }
starts = 1000
builds = 300
grows = 100
ruins = 300
spreads = 400
[hazards.sickness]
onset = { people = 4, recovery = 300 }
starts = 1000
builds = 300
catches = 1000
incubates = 150
lasts = 600
immunity = 600
kills = 300
`

// exposeToTheYear puts a game under the full ruleset, in any season, with some hazards to come around a tile.
func exposeToTheYear(t *rapid.T, setup *sim.Setup, middle protocol.Tile, within protocol.Tick) {
	setup.Ruleset, setup.Season = "full", rapid.SampledFrom(protocol.SeasonNames()).Draw(t, "season")
	setup.Mods, setup.Rank = []sim.RuleFile{{Name: "stormy", Text: []byte(stormy)}}, "city"
	for range rapid.IntRange(1, 6).Draw(t, "events") {
		setup.Events = append(setup.Events, protocol.Event{
			Kind: rapid.SampledFrom([]protocol.Hazard{protocol.Fire, protocol.Sickness, protocol.Fire, protocol.ColdSnap, protocol.Drought}).Draw(t, "hazard"),
			Tick: protocol.Tick(rapid.Int64Range(0, int64(within)).Draw(t, "its tick")),
			At:   middle.Add(xy(rapid.Int32Range(-8, 8).Draw(t, "its x"), rapid.Int32Range(-8, 8).Draw(t, "its y"))),
		})
	}
}

func must(t *rapid.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Most cases are a colony, which is quick to play for long. Workers have nothing to
// share in one, so the rest are a short spell in a town whose people fill several slices.
func TestRandomPlayKeepsTheInvariantsAndRepeatsExactly(t *testing.T) {
	t.Parallel()
	const slices = 4
	towns, struck := 0, map[string]int32{}
	rapid.Check(t, func(t *rapid.T) {
		setup := sim.Setup{Seed: rapid.Int64().Draw(t, "seed"), Size: 64, Sandbox: rapid.Bool().Draw(t, "sandbox"), Rules: []byte(hurried)}
		if rapid.Bool().Draw(t, "spread town step") {
			setup.Rules = []byte(strings.Replace(hurried, "[town]", "[town]\nspread_from = 1", 1))
		}
		full := rapid.Bool().Draw(t, "full ruleset")
		if rapid.IntRange(0, 15).Draw(t, "generated town") == 15 {
			setup.Size, setup.People = 0, slices*crew.SliceSize-crew.SliceSize/2
			if full {
				exposeToTheYear(t, &setup, xy(60, 60), 5*second)
			}
			report, parallelPasses := playRandomly(t, setup, rapid.IntRange(10, 20).Draw(t, "commands"), 31)
			if parallelPasses < int(report.Tick) {
				t.Fatalf("workers shared only %d passes in %d ticks", parallelPasses, report.Tick)
			}
			if report.Tick >= 10*second {
				towns++
			}
			for _, event := range report.Events {
				struck[event.Kind+" in a town"] += event.Struck
			}
			return
		}
		if rapid.Bool().Draw(t, "borough") {
			setup.Map, setup.Buildings = borough().Map, borough().Buildings
		}
		if full {
			exposeToTheYear(t, &setup, xy(30, 30), 60*second)
		}
		if lively := bustling(); full && setup.Map != nil {
			setup.Buildings, setup.Money, setup.Goals, setup.Mods = lively.Buildings, lively.Money, lively.Goals, append(setup.Mods, lively.Mods...)
		}
		report, _ := playRandomly(t, setup, rapid.IntRange(20, 80).Draw(t, "commands"), 97)
		for _, event := range report.Events {
			struck[event.Kind]++
		}
		struck["exports"] += int32(report.Budget.Exports)
		struck["imports"] += int32(report.Budget.Imports)
		struck["shopping"] += int32(report.Goods["wares"].Consumed - report.Goods["wares"].Burnt - report.Goods["wares"].Sold)
	})
	t.Logf("%d cases were a town on several workers, and these were met: %v", towns, struck)
	for _, kind := range append(protocol.HazardNames(), "fire in a town", "sickness in a town", "exports", "imports", "shopping") {
		if struck[kind] == 0 && !t.Failed() {
			t.Errorf("no case met %s", kind)
		}
	}
	if towns == 0 && !t.Failed() {
		t.Error("no case played a town on several workers for ten seconds")
	}
}

// playRandomly gives two games the same orders, some spells of ticks apart. One is checked
// and has one worker. Its twin is saved and loaded, watched and run on several. Both must
// agree with each other and with a replay. It returns the report, and how many passes
// the twin's workers shared.
func playRandomly(t *rapid.T, setup sim.Setup, commands, spell int) (report sim.Report, parallelPasses int) {
	game, err := sim.New(setup)
	must(t, err)
	twin, err := sim.New(setup)
	must(t, err)
	// Two workers take four slices out of order even on one core, as a worker who has
	// finished takes from the back of the other's queue.
	twin.SetWorkers(2)
	for range commands {
		c := anyCommand(t, game)
		twin.Snapshot(protocol.View{Order: c, Area: protocol.Square(xy(0, 0), 64), Person: 1, Building: 1})
		if a, b := game.Apply(c), twin.Apply(c); (a == nil) != (b == nil) {
			t.Fatalf("%+v gave %v in one game and %v in its twin", c, a, b)
		}
		must(t, game.Check())
		for range rapid.IntRange(0, 4).Draw(t, "spells") * spell {
			must(t, game.StepChecked())
			twin.Step()
			twin.Checkpoint()
		}
		if rapid.IntRange(0, 5).Draw(t, "reload") == 5 {
			parallelPasses += twin.ParallelPasses()
			twin, err = sim.Restore(twin.Record())
			must(t, err)
			twin.SetWorkers(rapid.SampledFrom([]int{2, 3, 7}).Draw(t, "workers"))
		}
	}
	if game.Hash() != twin.Hash() {
		t.Fatalf("hashes differ: played %s, reloaded %s", game.Hash(), twin.Hash())
	}
	must(t, twin.Verify(nil))
	tick := protocol.Tick(rapid.Int64Range(0, int64(game.Tick())).Draw(t, "rewound to"))
	a, err := game.Rewind(tick, nil)
	must(t, err)
	b, err := twin.Rewind(tick, nil)
	must(t, err)
	if a.Hash() != b.Hash() {
		t.Fatalf("at tick %d they were not alike", tick)
	}
	return game.Report(), parallelPasses + twin.ParallelPasses()
}

// borough is a small town in the middle of the map, half of it still empty lots.
func borough() *stage {
	s := meadow(64, 64).paint(protocol.Tree, xy(44, 18), xy(46, 24)).paint(protocol.Water, xy(18, 44), xy(22, 46))
	s.Buildings = []sim.Founding{{Kind: "district", At: xy(20, 24), Level: 2}, {Kind: "district", At: xy(20, 31)}}
	return s.with("power_plant", 34, 24).with("power_plant", 34, 34).with("farmland", 39, 30).
		with("storage", 24, 17, goods{"food": 100, "wood": 100, "stone": 100, "planks": 100})
}

func TestTheHashCoversTheStateAndNothingElse(t *testing.T) {
	plain, scripted, reseeded := hamlet(nil), hamlet(nil), hamlet(nil)
	scripted.Commands = []protocol.TimedCommand{{Tick: 5, Command: bulldoze(30, 20)}, {Tick: 10, Command: target("wood", 3)}}
	reseeded.Seed++
	a, b := plain.begin(t), scripted.begin(t)
	equal(t, "the same as with another seed", a.Hash() == reseeded.begin(t).Hash(), false)
	a.run(10)
	b.run(10)
	equal(t, "the same with a refusal behind and a command to come", a.Hash() == b.Hash(), true)
	a.run(1)
	b.run(1)
	equal(t, "the same after the command", a.Hash() == b.Hash(), false)
}

func TestASteadyDayAllocatesNothing(t *testing.T) {
	s := (&stage{sim.Setup{Seed: 1, NoNewcomers: true}}).begin(t)
	s.run(12 * day)
	equal(t, "allocations in a day", testing.AllocsPerRun(2, func() {
		for range day {
			s.Step()
		}
	}), 0)
}
