package sim

import (
	"cmp"
	"fmt"
	"iter"

	"hearthgrid/internal/imagediff"
	"hearthgrid/sim/internal/statediff"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// Subject names what a row of one of the game's tables is about, or returns "".
// The key is the row's entity, or its number if the table has no such column.
func (g *Game) Subject(table string, key uint64) string {
	w := g.world
	switch w.FamilyOf(table) {
	case world.PeopleTable:
		if who := w.Identities.Get(world.Person(key)); who != nil {
			return fmt.Sprintf("person %d (%v)", who.ID, w.NameOf(world.Person(key)))
		}
	case world.PlacesTable:
		if b := w.Buildings.Get(world.Place(key)); b != nil {
			return fmt.Sprintf("building %d (%s at %v)", b.ID, w.Rules.Kinds[b.Kind].Name, b.At)
		} else if pile := w.Piles.Get(world.Place(key)); pile != nil {
			return fmt.Sprint("pile at ", pile.At)
		}
	}
	if width := uint64(w.Terrain.Width); table == world.GroundTable || table == world.FertilityTable {
		return fmt.Sprint("tile ", protocol.Tile{X: int32(key % width), Y: int32(key / width)})
	}
	return ""
}

// Difference is one thing in which the states of two games differ, in words.
type Difference struct {
	Table   string `json:"table"`
	Subject string `json:"subject"` // whom or what the row is about; empty in a table of one row
	Field   string `json:"field"`   // such as "task.purpose" or "stock.grain"; the table alone for a row that only one game has
	A       string `json:"a"`       // the value in the first game; for such a row, "present" or "absent"
	B       string `json:"b"`
}

// Differences visits what differs between the states of g and another game, table by table and row by row.
func (g *Game) Differences(other *Game) iter.Seq[Difference] {
	return func(yield func(Difference) bool) {
		worlds := [2]*world.World{g.world, other.world}
		images := [2]state.Image{g.world.ExportAll(), other.world.ExportAll()}
		var last Difference
		for d := range imagediff.Compare(images[0], images[1]) {
			found := Difference{Table: d.Table, Subject: cmp.Or(g.Subject(d.Table, d.Key), other.Subject(d.Table, d.Key))}
			if found.Subject == "" && max(images[0].Table(d.Table).Rows, images[1].Table(d.Table).Rows) > 1 {
				found.Subject = fmt.Sprint("row ", d.Key)
			}
			found.Field, found.A, found.B = statediff.Describe(worlds, images[0].Table(d.Table), d)
			// An array that is worded as a whole, such as a route, would otherwise come once for each of its values.
			if found != last && !yield(found) {
				return
			}
			last = found
		}
	}
}
