package sim

import (
	"fmt"

	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Subject names what a row of one of the game's tables is about, or returns "".
// The key is the row's entity, or its number if the table has no such column.
func (g *Game) Subject(table string, key uint64) string {
	w := g.world
	switch w.FamilyOf(table) {
	case world.PeopleTable:
		if who := w.Identities.Get(world.Person(key)); who != nil {
			return fmt.Sprintf("person %d (%v)", who.ID, who.Name)
		}
	case world.PlacesTable:
		if b := w.Buildings.Get(world.Place(key)); b != nil {
			return fmt.Sprintf("building %d (%s at %v)", b.ID, w.Rules.Kinds[b.Kind].Name, b.At)
		} else if pile := w.Piles.Get(world.Place(key)); pile != nil {
			return fmt.Sprint("pile at ", pile.At)
		}
	}
	if width := uint64(w.Terrain.Width); table == world.GroundTable {
		return fmt.Sprint("tile ", protocol.Tile{X: int32(key % width), Y: int32(key / width)})
	}
	return ""
}
