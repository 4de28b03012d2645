package orders

import (
	"fmt"

	"hearthgrid/sim/internal/journal"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

func init() {
	register(protocol.SetStorage, handler{apply: setStorage, note: journal.NoteSetting})
	register(protocol.ResetStockTarget, handler{apply: resetStockTarget, note: journal.NoteSetting})
}

// setStorage also takes the site of a store, so that its limits hold from the moment it opens. A most
// beyond what the store holds means all of it.
func setStorage(w *world.World, c protocol.Command) error {
	good, err := w.Rules.GoodNamed(c.Good)
	if err != nil {
		return err
	}
	store, err := buildingAt(w, c.At)
	if err != nil {
		return err
	}
	plan := w.PlanOf(store)
	limit := world.Limit{Store: store, Good: good, Least: c.Least, Most: c.Most}
	if err := checkLimit(w.Rules, plan.Kind, plan.String(), limit); err != nil {
		return err
	}
	setLimit(w, limit)
	return nil
}

// checkLimit returns why a kind of building cannot have a limit. what is the building's name in the error.
func checkLimit(r *rules.Rules, kind *rules.Kind, what string, limit world.Limit) error {
	switch {
	case !kind.Stores:
		return fmt.Errorf("%s is not a store", what)
	case !kind.Keeps[limit.Good]:
		return fmt.Errorf("%s does not keep %s", what, r.Goods[limit.Good].Noun())
	case limit.Least < 0 || limit.Most < 0:
		return fmt.Errorf("the least is %d and the most is %d; each must be zero or more", limit.Least, limit.Most)
	case limit.Least > limit.Most:
		return fmt.Errorf("the least, %d, is above the most, %d", limit.Least, limit.Most)
	case limit.Least > kind.Holds:
		return fmt.Errorf("the least is %d, but %s holds only %d", limit.Least, what, kind.Holds)
	default:
		return nil
	}
}

func setLimit(w *world.World, limit world.Limit) {
	limit.Most = min(limit.Most, w.KindOf(limit.Store).Holds)
	w.SetLimit(limit)
}

// resetStockTarget goes back to the rules' target. If that follows the town's size, the recount
// raises it.
func resetStockTarget(w *world.World, c protocol.Command) error {
	good, err := w.Rules.GoodNamed(c.Good)
	if err != nil {
		return err
	}
	w.Policy.Targets[good], w.Policy.Chosen[good] = w.Rules.Goods[good].Target, false
	return nil
}
