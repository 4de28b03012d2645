package mayor

import "hearthgrid/sim/protocol"

func init() {
	register(concern{name: "fishing", urgency: improving, seldom: true, weigh: weighFishing})
}

const peoplePerFishery = 1000

// weighFishing puts a fishery on grounds near the town that no other works.
func weighFishing(t *town) plan {
	fishery := t.kind("fishery")
	if fishery == nil || !t.zoning() || t.DaysOfFood < 0 || t.ordered("fishery") > t.People/peoplePerFishery {
		return plan{}
	}
	toFish := t.walkTo(func(tile protocol.Tile) bool { return t.snapshot.Terrain.CoverAt(tile) == protocol.CoverFishingGround })
	commute, rivals := t.nearHomes(), t.placed("fishery")
	p := t.build("fishery", func(area protocol.Rect, doorstep protocol.Tile) int32 {
		if toFish.at(doorstep) > fishery.Reach/2 || commute.at(doorstep) > homeToWork || within(rivals, 2*fishery.Reach, area.Centre()) > 0 {
			return far
		}
		return toFish.at(doorstep) + commute.at(doorstep)
	})
	return p.because("Fish is food that takes no land.")
}
