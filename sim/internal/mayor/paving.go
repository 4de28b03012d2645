package mayor

import "hearthgrid/sim/internal/mayor/planning"

func init() { register(concern{name: "paving", urgency: improving, weigh: weighPaving}) }

// weighPaving brings streets to the stores that were built without: carts need them, and most
// people pass that way.
func weighPaving(t *town) planning.Plan {
	if t.People < townFrom || t.streetsBehind() {
		return planning.Plan{}
	}
	for _, store := range t.All("storage", "warehouse", "granary") {
		if store.Site || store.RoadAccess {
			continue
		}
		door := planning.Doorstep(store)
		if cost := t.JoiningCost(door); cost > 0 && cost <= longestSpur {
			return planning.Plan{What: "Street", At: door, Orders: t.Join(door)}.Because("No road leads to the %s.", t.KindOf(store).Noun())
		}
	}
	return planning.Plan{}
}

// longestSpur is the most that the mayor spends on a street to one store, in tiles.
const longestSpur = 60
