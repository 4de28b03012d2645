package orders

import (
	"fmt"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/systems/trade"
	"hearthgrid/sim/internal/systems/treasury"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

func init() {
	register(protocol.SetTax, handler{apply: func(w *world.World, c protocol.Command) error { return treasury.SetTax(w, c.Percent) }})
	register(protocol.SetTrade, handler{apply: setTrade})
	register(protocol.AcceptContract, handler{apply: func(w *world.World, _ protocol.Command) error { return trade.AcceptContract(w) }})
	register(protocol.DropContract, handler{apply: func(w *world.World, _ protocol.Command) error { return trade.DropContract(w) }})
	register(protocol.Rename, handler{apply: rename})
}

func setTrade(w *world.World, c protocol.Command) error {
	good, err := w.Rules.GoodNamed(c.Good)
	if err != nil {
		return err
	}
	return trade.SetOrder(w, good, c.BuyBelow, c.SellAbove)
}

func rename(w *world.World, c protocol.Command) error {
	name, err := world.NewTypedName(c.Name)
	if err != nil {
		return err
	}
	if c.Person == 0 {
		w.RenameTown(name)
		return nil
	}
	for p, who := range ecs.Query(w.Identities) {
		if who.ID == c.Person {
			w.Rename(p, name)
			return nil
		}
	}
	return fmt.Errorf("there is no person %d in the town", c.Person)
}
