package appeal

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/world"
)

// Migrate rates every building afresh, so that a lot has its whole time before it declines under the new rules.
func Migrate(w *world.World, _ *world.Migration) {
	for place := range ecs.Query(w.Buildings) {
		ratings.In(w).Remove(place)
	}
	Start(w)
}
