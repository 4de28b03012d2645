package planning

import (
	"math"

	"hearthgrid/sim/protocol"
)

// closeUp is what shows of a home or a lot only from near by.
type closeUp struct {
	appeal        protocol.Permille
	beds, jobless int32
}

func (t *Town) closeUp(of protocol.Outline) closeUp {
	if t.closeUps == nil {
		t.closeUps = map[protocol.BuildingID]closeUp{}
		near := t.seat.Inspect(t.Snapshot.Terrain.Bounds()).Buildings
		for i := range near {
			if b := &near[i]; !b.Site {
				t.closeUps[b.ID] = closeUp{appeal: b.Appeal, beds: b.Beds, jobless: b.Jobless}
			}
		}
	}
	return t.closeUps[of.ID]
}

// Held returns how much of a good there is in the buildings of some kinds.
func (t *Town) Held(g protocol.GoodID, names ...string) (held protocol.Amount) {
	var counts [math.MaxUint8 + 1]bool // by KindID
	for _, name := range names {
		if k := t.Kind(name); k != nil {
			counts[k.ID] = true
		}
	}
	near := t.seat.Inspect(t.Snapshot.Terrain.Bounds()).Buildings
	for i := range near {
		if b := &near[i]; counts[b.Kind] && !b.Site {
			held += b.Held[g]
		}
	}
	return held
}

// OutOfWork returns the homes in which at least a third of the beds belong to people who want a job and have none.
func (t *Town) OutOfWork() []protocol.Outline {
	return Those(t.Homes(), func(home protocol.Outline) bool {
		c := t.closeUp(home)
		return c.jobless > 1 && 3*c.jobless >= c.beds
	})
}
