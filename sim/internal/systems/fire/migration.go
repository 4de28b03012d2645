package fire

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Migrate forgets the fire and the risk of each building that can no longer burn.
func Migrate(w *world.World, _ *world.Migration) {
	for place, b := range ecs.Query(w.Buildings) {
		if b.Flames == 0 {
			blazes.In(w).Remove(place)
		} else if fire := blazes.In(w).Get(place); fire != nil {
			fire.Damage = min(fire.Damage, w.Rules.Hazards.Fire.Ruins)
		}
		if w.KindOf(place).FireRisk == 0 || !w.Rules.Hazards.Has(protocol.Fire) {
			tinders.In(w).Remove(place)
		}
	}
}
