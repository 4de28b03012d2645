package sim_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"hearthgrid/sim"
	"hearthgrid/sim/internal/orders"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// anyUndoableCommand draws an order that is nearly always undoable, or one of the verbs that work on the journal.
func anyUndoableCommand(t *rapid.T, g *sim.Game) protocol.Command {
	switch rapid.IntRange(0, 14).Draw(t, "journal") {
	case 0, 1, 2:
		return takeBack
	case 3, 4:
		return redo
	case 5:
		return rapid.SampledFrom([]protocol.Command{takeBack, forget}).Draw(t, "or forget")
	case 6, 7: // Someone else builds where the last order was.
		c := place(rapid.SampledFrom([]string{"wall", "well"}).Draw(t, "obstacle"), 0, 0)
		c.At = (&story{Game: g}).undoing().TakeBack.Area.Centre()
		return c
	case 8, 9:
		for burning := range g.World().Offering(world.Ablaze).Around(spatial.Query{}) {
			around := g.World().PlanOf(burning).Area.Grow(4) // A firebreak, which spares the fire itself.
			return undoable(drag(bulldoze(around.Min.X, around.Min.Y), around.Max.X, around.Max.Y))
		}
	}
	return anyUndoableOrder(t, g)
}

func anyUndoableOrder(t *rapid.T, g *sim.Game) protocol.Command {
	c := anyCommandAmongPeople(t, g)
	switch rapid.IntRange(0, 5).Draw(t, "instead") {
	case 0, 1:
		c.Do = protocol.Bulldoze
	case 2:
		c.Do, c.Kind = protocol.Place, rapid.SampledFrom([]string{"bridge", "door", "avenue", "road", "power_line", "home"}).Draw(t, "kind")
	}
	c.Undoable = rapid.IntRange(0, 7).Draw(t, "undoable") < 7
	return c
}

// checkSome is rapid.Check for about a fifth as many cases. Starting a game costs as much as playing it for a
// while, so a few long cases find more than many short ones.
func checkSome(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	rapid.Check(t, func(t *rapid.T) {
		if rapid.IntRange(0, 4).Draw(t, "played") == 4 {
			property(t)
		}
	})
}

func anyTownToTakeBackIn(t *rapid.T) sim.Setup {
	town := borough()
	setup := sim.Setup{Seed: rapid.Int64().Draw(t, "seed"), Sandbox: rapid.Bool().Draw(t, "sandbox"), Rules: []byte(hurried)}
	if rapid.Bool().Draw(t, "full ruleset") {
		exposeToTheYear(t, &setup, xy(30, 30), 4*second)
		town = bustling().paint(protocol.Ruin, xy(28, 40), xy(30, 40))
		setup.Money, setup.Mods = town.Money, append(setup.Mods, town.Mods...)
	}
	town.paint(protocol.Water, xy(24, 42), xy(38, 43)).paint(protocol.Tree, xy(38, 19), xy(42, 22))
	setup.Map, setup.Buildings = town.Map, town.Buildings
	return setup
}

func TestRandomTakeBacksKeepTheInvariantsAndRepeatExactly(t *testing.T) {
	t.Parallel()
	met := map[string]int{"Took back": 0, "Redid": 0, "Passed over": 0, "but for": 0, "built again": 0, "clearing": 0}
	checkSome(t, func(t *rapid.T) {
		setup := anyTownToTakeBackIn(t)
		game, err := sim.New(setup)
		must(t, err)
		twin, err := sim.New(setup)
		must(t, err)
		for range rapid.IntRange(20, 40).Draw(t, "commands") {
			c := anyUndoableCommand(t, game)
			preview := orders.Preview(twin.World(), c)
			refusal, _ := game.Apply(c), twin.Apply(c)
			if reverses := c.Do == protocol.TakeBack || c.Do == protocol.Redo; reverses && (refusal == nil) != (preview.Refusal == "") {
				t.Fatalf("%+v gave %v after the preview said %q", c, refusal, preview.Refusal)
			}
			must(t, game.World().CheckEntities())
			for words := range met {
				if notices := &game.World().Notices; refusal == nil && notices.Next > 0 && strings.Contains(notices.Since(notices.Next-1, nil)[0].Text, words) {
					met[words]++
				}
			}
			for range rapid.SampledFrom([]int{0, 3, 31, 62}).Draw(t, "ticks") {
				must(t, game.StepChecked())
				twin.Step()
			}
			if rapid.IntRange(0, 11).Draw(t, "reload") == 11 {
				twin, err = sim.Restore(twin.Record())
				must(t, err)
			}
		}
		must(t, game.Check())
		if game.Hash() != twin.Hash() {
			t.Fatalf("hashes differ: played %s, reloaded %s", game.Hash(), twin.Hash())
		}
		must(t, twin.Verify(nil))
	})
	t.Log(met)
	for words, count := range met {
		if count == 0 && !t.Failed() {
			t.Errorf("no case met %q", words)
		}
	}
}

// Only what could not be placed afresh, as it would now trap something, is not expected back.
func TestAnyOrderThatIsTakenBackAtOnceLeavesTheTownAsItWas(t *testing.T) {
	t.Parallel()
	whole, partial := 0, 0
	checkSome(t, func(t *rapid.T) {
		setup := anyTownToTakeBackIn(t)
		setup.Events = nil
		game, err := sim.New(setup)
		must(t, err)
		s := &story{Game: game}
		for range rapid.IntRange(1, 120).Draw(t, "ticks") {
			game.Step()
		}
		for range 14 {
			c, going := anyUndoableOrder(t, game), departing(game.World())
			before, last := layoutOf(game.World(), going...), s.undoing().TakeBack.ID
			if game.Apply(c) != nil || !c.Undoable || s.undoing().TakeBack.ID == last || strings.Contains(string(c.Do), "contract") {
				continue
			}
			if err := game.Apply(takeBack); err != nil || strings.Contains(s.lastNews(), "but for") || strings.Contains(s.lastNews(), "built again") {
				t.Log(err, s.lastNews())
				partial++
				continue
			}
			if after := layoutOf(game.World(), going...); after != before {
				t.Fatalf("%+v, taken back, left\n%s\nin place of\n%s", c, after, before)
			}
			whole++
			_ = game.Apply(redo) // Someone who has stepped aside may be in the way now.
		}
	})
	if t.Log(whole, partial); !t.Failed() && (whole < 100 || partial*20 > whole) {
		t.Errorf("%d orders were taken back whole, and %d were not", whole, partial)
	}
}

func TestADamagedJournalIsRefusedOrHarmless(t *testing.T) {
	s := borough().begin(t)
	for _, c := range []protocol.Command{setWood(24, 17, 1, 9), rename(0, "Ford"), drag(bulldoze(24, 17), 24, 25), drag(place("road", 40, 19), 43, 19), bulldoze(44, 18)} {
		s.order(undoable(c))
	}
	s.order(takeBack)
	random, refused := rand.New(rand.NewPCG(1, 2)), 0
	for range 100 {
		record := s.Record()
		table := &record.State[random.IntN(len(record.State))]
		for !strings.HasPrefix(table.Name, "journal") {
			table = &record.State[random.IntN(len(record.State))]
		}
		data := table.Columns[random.IntN(len(table.Columns))].Data
		data[random.IntN(len(data))] = byte(random.IntN(1 << random.IntN(9)))
		game, err := sim.Restore(record)
		if err != nil {
			refused++
			continue
		}
		for _, c := range []protocol.Command{redo, takeBack, takeBack, takeBack, takeBack, takeBack, redo, redo, redo} {
			_ = game.Apply(c) // A refusal will do.
		}
		if err := game.World().CheckEntities(); err != nil {
			t.Fatalf("after damage to %s: %v", table.Name, err)
		}
	}
	between(t, "files refused", refused, 10, 90)
}

// BenchmarkTakeBack takes back and redoes the demolition of 64×64 tiles in the middle of a town of 100,000, and
// reports the pair as a multiple of the demolition's own time.
func BenchmarkTakeBack(b *testing.B) {
	game, err := sim.New(sim.Setup{Seed: 1, People: 100_000, Ruleset: "full"})
	if err != nil {
		b.Fatal(err)
	}
	middle, began := game.World().Terrain.Bounds().Centre(), time.Now()
	if err := game.Apply(undoable(drag(bulldoze(middle.X, middle.Y), middle.X+63, middle.Y+63))); err != nil {
		b.Fatal(err)
	}
	demolition := time.Since(began)
	for b.Loop() {
		if err := errors.Join(game.Apply(takeBack), game.Apply(redo)); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(demolition), "demolitions")
}
