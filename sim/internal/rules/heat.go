package rules

import (
	"errors"
	"fmt"
	"slices"

	"hearthgrid/sim/protocol"
)

// OrdinaryHeat is the heat of a unit of fuel for which a need's `lifts` is stated.
const OrdinaryHeat = 100

// HasHearth reports whether it burns fuel to warm those inside.
func (k *Kind) HasHearth() bool { return k.Burns > 0 && k.Supplies == 0 && !k.Produces() }

// HasFurnace reports whether it is a workplace that needs fuel for its batches.
func (k *Kind) HasFurnace() bool { return k.Burns > 0 && k.Produces() }

// IsFired reports whether it is a plant that needs fuel.
func (k *Kind) IsFired() bool { return k.Burns > 0 && k.Supplies > 0 }

// IsService reports whether its staff keep it running, and make nothing.
func (k *Kind) IsService() bool { return k.IsVital() || k.Jobs > 0 && k.OffersName != "" }

// IsVital reports whether it is a service on which lives depend.
func (k *Kind) IsVital() bool {
	return k.Jobs > 0 && !k.Produces() && (k.Supplies > 0 || k.Douses > 0 || k.Wards > 0)
}

// BurnsGood reports whether a good is one of its fuels.
func (k *Kind) BurnsGood(g protocol.GoodID) bool { return k.Burns > 0 && slices.Contains(k.Fuels, g) }

// resolveFuels finds what a building burns.
func (r *Rules) resolveFuels(k *Kind) error {
	for _, name := range k.FuelNames {
		g, err := r.GoodNamed(name)
		switch {
		case err != nil:
			return err
		case r.Goods[g].Heat == 0:
			return fmt.Errorf("%s is no fuel; give that good a heat", r.Goods[g].Name)
		case slices.Contains(k.Fuels, g):
			return fmt.Errorf("%s is listed twice", r.Goods[g].Name)
		}
		k.Fuels = append(k.Fuels, g)
	}
	if k.Burns > 0 && len(k.Fuels) == 0 {
		return errors.New(`it burns something, so it has to name its fuels, as in fuels = ["wood"]`)
	}
	return nil
}

// checkHeatAndHazards checks that a building's values for the year and its hazards would all take effect.
func checkHeatAndHazards(k *Kind) error {
	var wrong mistakeList
	wrong.addIf(k.Burns > 0 && k.Beds+k.Seats == 0 && k.Supplies == 0 && !k.Produces(), "only a plant, a workplace, or a building with beds or seats, burns fuel")
	wrong.addIf(k.Burns > 0 && (k.Stores || k.Supplies > 0 && k.Produces()), "a store burns no fuel, and a plant that does has no recipe")
	wrong.addIf(k.HasFurnace() && k.Zone != protocol.NoZone, "a lot runs on power, and burns no fuel")
	wrong.addIf(k.HasFurnace() && slices.ContainsFunc(k.Fuels, func(g protocol.GoodID) bool { return k.Takes[g]+k.Makes[g]+k.Sideline[g] > 0 }),
		"a workplace does not burn what it takes or makes; let its recipe take more instead")
	wrong.addIf(k.Burns > 0 && k.Holds == 0, "it burns fuel, so it has to hold some")
	wrong.addIf(k.Heating > 0 && k.Zone == protocol.NoZone, "only a lot is heated by power")
	wrong.addIf(k.Seasonal && !k.Produces(), "only a workplace can be seasonal")
	wrong.addIf(k.FireRisk > 0 && k.Shape != protocol.ShapeRoom && k.Shape != protocol.ShapeSolid, "only a room or a solid building has a fire_risk")
	wrong.addIf((k.Douses > 0 || k.Wards > 0) && (k.Jobs == 0 || k.Reach == 0 || k.Produces()), "a fire station or a clinic needs jobs and a reach, and has no recipe")
	return wrong.errWith(nil)
}
