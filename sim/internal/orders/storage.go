package orders

import (
	"fmt"

	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

func init() {
	register(protocol.SetStorage, handler{apply: setStorage})
	register(protocol.ResetStockTarget, handler{apply: resetStockTarget})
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
	switch kind := plan.Kind; {
	case !kind.Stores:
		return fmt.Errorf("%v is not a store", plan)
	case !kind.Keeps[good]:
		return fmt.Errorf("%v does not keep %s", plan, c.Good)
	case c.Least < 0 || c.Most < 0:
		return fmt.Errorf("the least is %d and the most is %d; each must be zero or more", c.Least, c.Most)
	case c.Least > c.Most:
		return fmt.Errorf("the least, %d, is above the most, %d", c.Least, c.Most)
	case c.Least > kind.Holds:
		return fmt.Errorf("the least is %d, but %v holds only %d", c.Least, plan, kind.Holds)
	}
	w.SetLimit(world.Limit{Store: store, Good: good, Least: c.Least, Most: min(c.Most, plan.Kind.Holds)})
	return nil
}

// resetStockTarget goes back to the rules' target. If that follows the town's size, the systems that
// run after an order raise it at once.
func resetStockTarget(w *world.World, c protocol.Command) error {
	good, err := w.Rules.GoodNamed(c.Good)
	if err != nil {
		return err
	}
	w.Policy.Targets[good], w.Policy.Chosen[good] = w.Rules.Goods[good].Target, false
	return nil
}
