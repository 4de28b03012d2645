package orders

import (
	"fmt"

	"hearthgrid/sim/internal/journal"
	"hearthgrid/sim/internal/systems/trade"
	"hearthgrid/sim/internal/systems/treasury"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

func init() {
	register(protocol.SetTax, handler{apply: setTax, note: journal.NoteSetting})
	register(protocol.SetTrade, handler{apply: setTrade, note: journal.NoteSetting})
	register(protocol.AcceptContract, handler{apply: acceptContract, note: journal.NoteContract})
	register(protocol.DropContract, handler{apply: dropContract, note: journal.NoteContract})
	register(protocol.Rename, handler{apply: rename, note: journal.NoteSetting})
}

func setTax(w *world.World, c protocol.Command) error { return treasury.SetTax(w, c.Percent) }

func acceptContract(w *world.World, _ protocol.Command) error { return trade.AcceptContract(w) }

func dropContract(w *world.World, _ protocol.Command) error { return trade.DropContract(w) }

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
	if p := w.PersonNumbered(c.Person); p != 0 {
		w.Rename(p, name)
		return nil
	}
	return fmt.Errorf("there is no person %d in the town", c.Person)
}
