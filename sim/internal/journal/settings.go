package journal

import (
	"errors"
	"fmt"

	"hearthgrid/sim/internal/systems/trade"
	"hearthgrid/sim/internal/systems/treasury"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// value is what a setting is set to. Each setting uses only its own fields.
type value struct {
	Priority    protocol.Priority
	Paused      bool
	Least, Most protocol.Amount
	Target      protocol.Amount
	Chosen      bool // The target is the player's, and not that of the rules.
	TaxPercent  int32
	BuyBelow    protocol.Amount
	SellAbove   protocol.Amount
	Name        world.TypedName
}

// valid leaves the tax and the trade to the functions that set them.
func (v *value) valid() bool {
	name, _ := world.NewTypedName(v.Name.String())
	return name == v.Name && world.Within(protocol.MinPriority, protocol.MaxPriority, v.Priority) && world.Within(0, v.Most, v.Least) && v.Target >= protocol.NoTarget
}

var settingOfVerb = map[protocol.Verb]deed{
	protocol.SetPriority:      settingPriority,
	protocol.SetActive:        settingPause,
	protocol.SetStorage:       settingLimit,
	protocol.SetStockTarget:   settingTarget,
	protocol.ResetStockTarget: settingTarget,
	protocol.SetTax:           settingTax,
	protocol.SetTrade:         settingTrade,
	protocol.Rename:           naming,
}

func (e *entry) isSetting() bool { return e.Deed >= settingPriority && e.Deed <= naming }

func (e *entry) setsABuilding() bool { return e.Deed >= settingPriority && e.Deed <= settingLimit }

// NoteSetting notes an order that changes one setting.
func NoteSetting(w *world.World, c protocol.Command) Note {
	e := entry{Deed: settingOfVerb[c.Do]}
	switch place := w.Occupant(c.At); {
	case e.setsABuilding() && place == 0:
		return Note{}
	case e.setsABuilding():
		b := w.Buildings.At(place)
		e.Building, e.Kind, e.Area = b.ID, b.Kind, w.PlanOf(place).Area
	case e.Deed == naming && c.Person != 0:
		e.Person = w.PersonNumbered(c.Person)
	}
	if e.Deed == settingLimit || e.Deed == settingTarget || e.Deed == settingTrade {
		e.Good, _ = w.Rules.GoodNamed(c.Good) // The order itself refuses an unknown good.
	}
	e.Before = e.get(w)
	return Note{func() {
		if e.After = e.get(w); e.After != e.Before {
			record(w, e, nil)
		}
	}}
}

// get reads a setting whose building is there, if it has one.
func (e *entry) get(w *world.World) (v value) {
	switch place := w.Occupant(e.Area.Min); e.Deed {
	case settingPriority:
		v.Priority = w.Buildings.At(place).Priority
	case settingPause:
		v.Paused = w.Buildings.At(place).Paused
	case settingLimit:
		limit := w.LimitOf(place, e.Good)
		v.Least, v.Most = limit.Least, limit.Most
	case settingTarget:
		v.Target, v.Chosen = w.Policy.Targets[e.Good], w.Policy.Chosen[e.Good]
	case settingTax:
		v.TaxPercent = treasury.TaxPercent(w)
	case settingTrade:
		dealing := trade.Dealing(w, e.Good)
		v.BuyBelow, v.SellAbove = dealing.BuyBelow, dealing.SellAbove
	default:
		v.Name = w.ChosenName(e.Person)
	}
	return v
}

// whyUnsettable returns why a setting can no longer be given a value, or nil.
func (e *entry) whyUnsettable(w *world.World, v value) error {
	if e.Person != 0 && w.Identities.Get(e.Person) == nil {
		return errors.New("that person is gone")
	}
	if !e.setsABuilding() {
		return nil
	}
	switch place, plan := w.Occupant(e.Area.Min), w.Plan(e.Kind, e.Area.Min, protocol.South); {
	case place == 0 || w.Buildings.At(place).ID != e.Building:
		return fmt.Errorf("%v is gone", plan)
	case e.Deed == settingPause && w.Buildings.At(place).Ruined:
		return fmt.Errorf("%v has burnt down", plan)
	case e.Deed == settingPause && v.Paused && w.Finished(place) && !w.KindOf(place).Pausable():
		return fmt.Errorf("%v is finished, and cannot be paused", plan)
	case e.Deed == settingLimit && (!w.KindOf(place).Stores || v.Most > w.KindOf(place).Capacity(e.Good)):
		return fmt.Errorf("%v cannot hold so much", plan)
	default:
		return nil
	}
}

func (e *entry) set(w *world.World, v value) error {
	switch place := w.Occupant(e.Area.Min); e.Deed {
	case settingPriority:
		w.SetPriority(place, v.Priority)
	case settingPause:
		w.SetPaused(place, v.Paused)
	case settingLimit:
		w.SetLimit(world.Limit{Store: place, Good: e.Good, Least: v.Least, Most: v.Most})
	case settingTarget:
		w.Policy.Targets[e.Good], w.Policy.Chosen[e.Good] = v.Target, v.Chosen
	case settingTax:
		return treasury.SetTax(w, v.TaxPercent)
	case settingTrade:
		return trade.SetOrder(w, e.Good, v.BuyBelow, v.SellAbove)
	default:
		w.SetChosenName(e.Person, v.Name)
	}
	return nil
}
