package mayor

import (
	"hearthgrid/sim/internal/mayor/planning"
	"hearthgrid/sim/protocol"
)

func init() {
	register(concern{name: "fishing", urgency: improving, weigh: weighFishing})
}

const peoplePerFishery = 1000

// weighFishing puts a fishery on grounds near the town that no other works.
func weighFishing(t *town) planning.Plan {
	fishery := t.Kind("fishery")
	if fishery == nil || !t.established() || t.inBulk() || t.DaysOfFood < 0 || t.Ordered("fishery") > t.People/peoplePerFishery {
		return planning.Plan{}
	}
	toFish := t.WalkTo(func(tile protocol.Tile) bool { return t.Snapshot.Terrain.CoverAt(tile) == protocol.CoverFishingGround })
	commute, rivals := t.NearHomes(), t.Placed("fishery")
	p := t.Build("fishery", func(area protocol.Rect, doorstep protocol.Tile) int32 {
		if toFish.At(doorstep) > fishery.Reach/2 || commute.At(doorstep) > homeToWork || planning.Within(rivals, 2*fishery.Reach, area.Centre()) > 0 {
			return planning.Far
		}
		return toFish.At(doorstep) + commute.At(doorstep)
	})
	return p.Because("Fish is food that takes no land.")
}
