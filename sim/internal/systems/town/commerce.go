package town

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/protocol"
)

// Commerce opens and shuts the shops. An open one sends for food and takes
// customers; what is left in a shut one is anyone's to eat or haul away.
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
