package town

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/protocol"
)

// Commerce opens and shuts the shops. An open shop asks for food and takes customers. Anyone may eat
// or haul away what is left in a shut one.
func (t *Systems) Commerce() {
	w := t.w
	for place, lot := range ecs.Query(w.Lots) {
		if open := lot.State == protocol.Developed && w.KindOf(place).Zone == protocol.Commercial; open != lot.Trading {
			shop := *lot
			shop.Trading = open
			w.SetLot(place, shop)
		}
	}
}
