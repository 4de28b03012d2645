package mayor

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
		dry = uncovered(dry, t.placed("waterworks"), works.Reach-works.Size)
		if t.zoning() && t.People >= townFrom && len(dry) >= aFewBlocks/2 {
			if p := t.build("waterworks", t.nearArea(middleOf(dry, works.Reach), works.Reach*2/3)); p.acts() {
				return p.because("There is no piped water in %s.", counted(int32(len(dry)), "home"))
			}
		}
	}
	if dry = uncovered(dry, t.placed("well"), homeToWell); len(dry) > 0 {
		return t.build("well", t.nearArea(dry[0].Area, homeToWell)).because("There is no well near %s.", counted(int32(len(dry)), "home"))
	}
	return plan{}
}
