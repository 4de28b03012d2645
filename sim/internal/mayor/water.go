package mayor

import "hearthgrid/sim/protocol"

func init() { register(concern{name: "water", urgency: supporting, weigh: weighWater}) }

// homeToWell is the furthest that anyone should have to go for a drink, in tiles.
const homeToWell = 28

// weighWater puts a well near every home, and in a town pipes the water instead.
func weighWater(t *town) plan {
	if t.coming("well", "waterworks") > t.People/2000 {
		return plan{}
	}
	dry := t.homes()
	if works := t.kind("waterworks"); works != nil {
		dry = uncovered(dry, t.all("waterworks"), works.Reach-works.Size)
		if t.zoning() && t.People >= townFrom && len(dry) >= 8 {
			if p := t.build("waterworks", t.nearArea(middleOf(dry, works.Reach), works.Reach*2/3)); p.acts() {
				return p.because("There is no piped water in %s.", counted(int32(len(dry)), "home"))
			}
		}
	}
	if dry = uncovered(dry, t.all("well"), homeToWell); len(dry) > 0 {
		return t.build("well", t.nearArea(dry[0].Area, homeToWell)).because("There is no well near %s.", counted(int32(len(dry)), "home"))
	}
	return plan{}
}

// middleOf returns the area of the building that has the most of the others within half a reach. It
// tries only a sample of them.
func middleOf(buildings []protocol.Outline, reach int32) (middle protocol.Rect) {
	const samples = 32
	var most int32
	for i := 0; i < len(buildings); i += 1 + len(buildings)/samples {
		if n := within(buildings, reach/2, buildings[i].Area.Centre()); n > most {
			middle, most = buildings[i].Area, n
		}
	}
	return middle
}
