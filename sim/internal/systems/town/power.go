package town

import "hearthgrid/ecs"

// Power switches each building on or off according to its network. It costs nothing unless something
// that conducts has changed.
func (t *Systems) Power() {
	w := t.w
	if t.applied == w.PowerEdits {
		return
	}
	t.applied = w.PowerEdits
	networks := t.Networks()
	for place, b := range ecs.Query(w.Buildings) {
		outcome := networks.outcome(place)
		b.Load = outcome.load
		w.SetPowered(place, outcome.powered)
		if w.Rules.Kinds[b.Kind].Heating > 0 {
			w.SetHeated(place, outcome.heated)
		}
	}
}
