package mayor

import "hearthgrid/sim/internal/mayor/planning"

func init() { register(concern{name: "water", urgency: supporting, weigh: weighWater}) }

// homeToWell is the furthest that anyone should have to go for a drink, in tiles.
const homeToWell = 28

// weighWater puts a well near every home, and in a town pipes the water instead.
func weighWater(t *town) planning.Plan {
	if t.Coming("well", "waterworks") > t.People/2000 {
		return planning.Plan{}
	}
	dry := t.Homes()
	if works := t.Kind("waterworks"); works != nil {
		dry = planning.Uncovered(dry, t.Placed("waterworks"), works.Reach-works.Size)
		if t.zoning() && t.People >= townFrom && len(dry) >= aFewBlocks/2 {
			if p := t.Build("waterworks", t.Serving(dry, works.Reach)); p.Acts() {
				return p.Because("There is no piped water in %s.", counted(int32(len(dry)), "home"))
			}
		}
	}
	if dry = planning.Uncovered(dry, t.Placed("well"), homeToWell); len(dry) > 0 {
		return t.Build("well", t.NearArea(dry[0].Area, homeToWell)).Because("There is no well near %s.", counted(int32(len(dry)), "home"))
	}
	return planning.Plan{}
}
