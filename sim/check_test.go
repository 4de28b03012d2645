package sim_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

func TestTheCheckNamesEachBrokenInvariant(t *testing.T) {
	for invariant, spoil := range map[string]func(w *world.World, p world.Person){
		"goods add up":             func(w *world.World, p world.Person) { w.Loads.Get(p).Amount++ },
		"nobody in a blocked tile": func(w *world.World, p world.Person) { w.Positions.Get(p).Tile = xy(1, 1) },
		"stale handle":             func(w *world.World, p world.Person) { w.Loads.Get(p).For = w.Homes.Of(p) + 2<<32 },
		"relations agree":          func(w *world.World, p world.Person) { w.People.Despawn(p) },
		"not the reservations":     func(w *world.World, p world.Person) { w.Tasks.Get(p).Venue = w.Homes.Of(p) },
		"not directory":            func(w *world.World, p world.Person) { w.Offering(world.Water).Add(w.Homes.Of(p), xy(9, 2)) },
		"not the region":           func(w *world.World, _ world.Person) { w.Grid.SetPace(xy(39, 27), 0) },
		"over its capacity":        func(w *world.World, _ world.Person) { w.AddStartingGoods(w.Places.At(0), protocol.Amounts{101}) },
		"not the flow fields":      func(w *world.World, _ world.Person) { w.Field(world.Water).SetSource(xy(20, 20), true) },
		"nobody wakes late":        func(w *world.World, p world.Person) { w.Assign(p, &world.Task{}); w.WakeAfter(0, 5) },
		"tasks can be done":        func(w *world.World, p world.Person) { w.Tasks.Get(p).Goal = xy(1, 1) },
	} {
		s := hamlet(nil).begin(t)
		s.run(second)
		spoil(s.World(), s.World().People.At(0))
		if err := s.Check(); err == nil {
			t.Errorf("the check missed: %s", invariant)
		} else {
			contains(t, "the complaint", err.Error(), invariant)
		}
	}
}

// midGame is a small colony with a little of everything in its state.
func midGame(t testing.TB) *story {
	s := (&stage{sim.Setup{Seed: 2, Size: 64, Rules: []byte(hurried)}}).begin(t)
	for _, kind := range []string{"woodcutter", "sawmill", "home", "tavern", "home", "well"} {
		s.order(autoPlace(kind))
	}
	s.run(day / 2)
	s.order(bulldoze(30, 27))
	s.order(place("residential", 20, 20))
	s.order(drag(place("road", 18, 24), 30, 24))
	s.run(second)
	return s
}

// refusedOrPlaysOn reports whether a record was refused.
func refusedOrPlaysOn(t *testing.T, record *state.Record) bool {
	game, err := sim.Restore(record)
	if err != nil {
		contains(t, "the refusal", err.Error(), "not a possible game")
		return true
	}
	game.Snapshot(protocol.View{Area: protocol.Square(xy(0, 0), 64), Wide: protocol.Square(xy(0, 0), 64), Person: 1, Building: 1})
	_, _ = game.Apply(protocol.Command{Do: protocol.Undo}), game.Apply(autoPlace("well")) // refusals will do
	for range 10 * second {
		game.Step()
	}
	game.FullReport()
	game.Record()
	return false
}

// FuzzRestore takes changes to a game's state in four bytes each: a column, a
// place in it, and a value.
func FuzzRestore(f *testing.F) {
	s := midGame(f)
	f.Add([]byte{0, 0, 0, 1})
	f.Add([]byte{60, 3, 0, 0xff, 61, 0, 0, 2})
	f.Fuzz(func(t *testing.T, changes []byte) {
		record := s.Record()
		var columns [][]byte
		for _, table := range record.State {
			for _, column := range table.Columns {
				columns = append(columns, column.Data)
			}
		}
		for ; len(changes) >= 4; changes = changes[4:] {
			if data := columns[int(changes[0])%len(columns)]; len(data) > 0 {
				data[(int(changes[1])|int(changes[2])<<8)%len(data)] = changes[3]
			}
		}
		refusedOrPlaysOn(t, record)
	})
}

func TestARecordWithImpossibleContentsIsRefusedOrPlaysOn(t *testing.T) {
	t.Parallel()
	s := midGame(t)
	corrupt(t, s, 1500, func(string) bool { return true })
}

func TestImpossibleTownLifeIsRefusedOrPlaysOn(t *testing.T) {
	t.Parallel()
	s := bustling().begin(t)
	s.order(standingOrder("stone", 0, 10))
	s.order(rename(1, "Ada"))
	s.run(2 * world.Round)
	tables := strings.Fields("mood life rank exports person_names appeal patronage poll migration treasury budgets market caravans goals story")
	corrupt(t, s, 80, func(table string) bool { return slices.Contains(tables, table) })
}

// corrupt changes one value at a time in the chosen tables of a game's record.
func corrupt(t *testing.T, s *story, tries int, chosen func(table string) bool) {
	random, refused := rand.New(rand.NewPCG(1, 2)), 0
	for range tries {
		record := s.Record()
		table := &record.State[random.IntN(len(record.State))]
		for !chosen(table.Name) {
			table = &record.State[random.IntN(len(record.State))]
		}
		column := &table.Columns[random.IntN(len(table.Columns))]
		switch {
		case len(column.Data) == 0 || random.IntN(30) == 0:
			table.Rows += int32(random.Uint32())
		case random.IntN(30) == 0:
			table.Columns = slices.Delete(table.Columns, 0, 1)
		default:
			column.Data[random.IntN(len(column.Data))] = [...]byte{0, 1, 2, 5, 0x7f, 0xff}[random.IntN(6)]
		}
		if refusedOrPlaysOn(t, record) {
			refused++
		}
	}
	between(t, "records refused", refused, tries/5, tries-1)
}
