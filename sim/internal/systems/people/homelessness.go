package people

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Homelessness moves the homeless into the nearest home with room, ahead of any newcomer.
func (c *Systems) Homelessness() {
	w := c.w
	if int(w.Homes.Len()) == w.Identities.Len() {
		return
	}
	for p, row := range ecs.Query3(w.Identities, w.Positions, w.Tasks) {
		if w.Homes.Of(p) != 0 || row.C.Purpose == world.Leave {
			continue
		}
		room := world.Bed
		if row.A.Stage == protocol.Child {
			room = world.RoomForChild
		}
		anywhere := spatial.Query{From: row.B.Tile, Region: w.Grid.Region(row.B.Tile)}.EvenRemote()
		if home := w.Nearest(w.Offering(room), anywhere); home != 0 {
			w.Homes.Link(p, home)
		}
	}
}
