package rules

import (
	"errors"
	"fmt"
	"slices"

	"hearthgrid/sim/protocol"
)

// resolveStandIn must run after every kind is resolved.
func (r *Rules) resolveStandIn(k *Kind) (err error) {
	if k.StandInName == "" {
		return nil
	}
	if k.StandIn, err = r.KindNamed(k.StandInName); err != nil {
		return err
	}
	switch other := &r.Kinds[k.StandIn]; {
	case !k.Hidden:
		return errors.New("only a building with hidden = true has a stand_in")
	case other.Hidden:
		return fmt.Errorf("its stand_in, %s, is hidden too", other.Name)
	case other.Zone != k.Zone || other.Ground != k.Ground || (other.Shape == protocol.ShapeDistrict) != (k.Shape == protocol.ShapeDistrict):
		return fmt.Errorf("%s cannot stand in for it: a lot, a tile or a district can stand in only for one of its own zone or ground", other.Name)
	}
	return nil
}

// hidden returns the first of the kinds that pass a test if all of them are hidden, and otherwise -1.
func (r *Rules) hidden(test func(*Kind) bool) int {
	first := -1
	for i := range r.Kinds {
		switch k := &r.Kinds[i]; {
		case !test(k):
		case !k.Hidden:
			return -1
		case first < 0:
			first = i
		}
	}
	return first
}

// checkHidden reports each hidden building without which a need could not be met or a rank could not be reached.
func (r *Rules) checkHidden(a *checker) {
	require := func(test func(*Kind) bool, format string, args ...any) {
		if i := r.hidden(test); i >= 0 {
			r.reportKind(a, i, "hidden", fmt.Errorf("it cannot be hidden, as "+format, args...))
		}
	}
	require(func(*Kind) bool { return true }, "nothing would be left to build")
	for n := range r.NeedCount() {
		if r.Need(n).MetBy == ByService {
			require(func(k *Kind) bool { return k.Serves == n }, "nothing else serves the need %q", r.Need(n).Name)
		}
	}
	for i := range r.Ranks {
		for _, aim := range r.Ranks[i].Aims {
			require(func(k *Kind) bool { return r.servesAim(k, aim) }, "the rank %q needs it (%s); change what that rank has to achieve", r.Ranks[i].Name, r.AimText(aim))
		}
	}
}

// servesAim reports whether an aim can be reached by building a kind.
func (r *Rules) servesAim(k *Kind, aim Aim) bool {
	switch aim.Measure {
	case protocol.MeasureBuildings:
		return k == &r.Kinds[aim.Of]
	case protocol.MeasureMade:
		return slices.Contains(k.Products, protocol.GoodID(aim.Of)) || k.Sideline[aim.Of] > 0
	case protocol.MeasureExports:
		return k.Trades
	case protocol.MeasureTallLots:
		return k.TopLevel > protocol.TopLevel
	default:
		return false
	}
}
