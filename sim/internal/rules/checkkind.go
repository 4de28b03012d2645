package rules

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"hearthgrid/internal/tomlfile"
	"hearthgrid/sim/protocol"
)

// resolveKinds checks the buildings, and turns their names into numbers. How a
// building's values fit together is judged only once each is right by itself.
func (r *Rules) resolveKinds(a *checker) {
	for i := range r.Kinds {
		k := &r.Kinds[i]
		r.resolveGoods(k, func(key string, err error) { r.reportKind(a, i, key, err) })
		r.reportKind(a, i, "shape", resolveShape(k))
		r.reportKind(a, i, "serves", r.resolveService(k))
		r.reportKind(a, i, "fuels", r.resolveFuels(k))
		r.resolveSite(k, func(key string, err error) { r.reportKind(a, i, key, err) })
		if a.validSoFar(kindPath(i)) {
			r.reportKind(a, i, "", r.resolveZone(k))
		}
		if a.validSoFar(kindPath(i)) {
			r.reportKind(a, i, "", r.resolveTownLife(k))
			r.reportKind(a, i, "", checkShape(k))
			r.reportKind(a, i, "", resolveWork(k))
			r.reportKind(a, i, "", checkHeatAndHazards(k))
			r.reportKind(a, i, "serves_good", r.resolveServing(k))
		}
	}
	if !a.validSoFar("building") {
		return
	}
	for i := range r.Kinds {
		r.reportKind(a, i, "", r.resolveDistrict(&r.Kinds[i]))
		r.reportKind(a, i, "road", r.resolveBridge(&r.Kinds[i]))
		r.reportKind(a, i, "stand_in", r.resolveStandIn(&r.Kinds[i]))
	}
	r.traceFood()
}

func kindPath(i int) string { return fmt.Sprint("building.", i) }

// reportKind reports mistakes in one key of a building, or with "" in the whole.
func (r *Rules) reportKind(a *checker, i int, key string, err error) {
	for _, mistake := range tomlfile.Each(err) {
		a.report(kindPath(i)+"."+key, fmt.Errorf("building %q: %w", r.Kinds[i].Name, mistake))
	}
}

func (r *Rules) resolveGoods(k *Kind, report func(key string, err error)) {
	for _, list := range [...]struct {
		key   string
		named *NamedAmounts
		goods *protocol.Amounts
	}{{"cost", &k.NamedCost, &k.Cost}, {"takes", &k.NamedTakes, &k.Takes}, {"makes", &k.NamedMakes, &k.Makes}, {"least", &k.NamedLeast, &k.Least}} {
		if *list.named == nil {
			*list.named = NamedAmounts{} // so that Text spells it out
		}
		goods, err := r.Count(*list.named)
		*list.goods = goods
		report(list.key, err)
	}
	for g := range r.Goods {
		k.Keeps[g] = k.Stores && len(k.KeepsNames) == 0
	}
	for _, name := range k.KeepsNames {
		g, err := r.GoodNamed(name)
		k.Keeps[g] = k.Stores
		report("keeps", err)
	}
}

func resolveShape(k *Kind) error {
	shapes := []string{
		string(protocol.ShapeRoom), string(protocol.ShapeField), string(protocol.ShapeSolid),
		string(protocol.ShapeTile), string(protocol.ShapeDistrict),
	}
	shape, err := tomlfile.Choose("shape", string(k.Shape), shapes)
	if err == nil {
		k.Shape = protocol.Shape(shapes[shape])
	}
	return err
}

// checkShape checks that a building has what its shape needs, and only what it allows.
func checkShape(k *Kind) (err error) {
	var wrong mistakeList
	isRoom := k.Shape == protocol.ShapeRoom
	wrong.addIf(k.Title == "", "it needs a title")
	wrong.addIf(k.Category == "", "it needs a category, which is its page of the build bar")
	wrong.addIf(isRoom && k.Size < 3, "a room needs a size of 3 or more")
	wrong.addIf(isRoom && k.Depth != 0 && k.Depth < 3, "a room needs a depth of 3 or more")
	wrong.addIf(k.IsOblong() && (k.ZoneName != "" || k.Shape == protocol.ShapeTile || k.Shape == protocol.ShapeDistrict), "a lot, a tile or a district is square, and has no depth")
	wrong.addIf(k.Shape == protocol.ShapeDistrict && len(k.StandsOn)+len(k.Beside) > 0, "a district has no stands_on or beside; give them to its lots")
	wrong.addIf(k.Beds > 0 && !isRoom, "beds need a room")
	wrong.addIf(k.Stores && !isRoom, "a storage has to be a room")
	wrong.addIf(k.Labour == 0 && k.ZoneName == "" && k.Shape != protocol.ShapeDistrict, "it needs some labour, which is the ticks that building it takes")
	wrong.addIf(k.Supplies > 0 && k.Draws > 0, "it cannot both supply and draw power")
	if k.Shape == protocol.ShapeTile {
		wrong.addIf(k.Size != 1 || k.Jobs+k.Seats+k.Pipes > 0 || k.Water || k.Conducts(), "a tile has size 1, and no jobs, seats, water or power of its own")
		k.Ground, err = groundNamed(k.GroundName, protocol.Floor, protocol.Wall, protocol.Door, protocol.Road, protocol.PowerLine, protocol.Bridge, protocol.Avenue)
	}
	wrong.addIf(err == nil && k.Width > 1 && !k.Ground.IsRoad(), "only a road, a bridge or an avenue has a width; for a building that is not square, give a size and a depth")
	wrong.addIf(k.Ground == protocol.Bridge && len(k.StandsOn) > 0, "a bridge stands on water, and has no stands_on")
	return wrong.errWith(err)
}

func (r *Rules) resolveZone(k *Kind) error {
	if k.ZoneName == "" {
		return nil
	}
	zone, err := tomlfile.Choose("zone", k.ZoneName, protocol.ZoneNames()[1:])
	if err != nil {
		return err
	}
	k.Zone = protocol.Zone(zone + 1)
	switch {
	case k.Shape != protocol.ShapeSolid || k.Draws == 0 || k.Jobs+k.Seats > 0 || k.Cost != protocol.Amounts{}:
		return errors.New("a lot is solid, draws power, and has no cost, jobs or seats of its own")
	case len(k.NamedMaterials) < int(protocol.TopLevel) || len(k.NamedMaterials) > int(protocol.LevelLimit):
		return fmt.Errorf("a lot lists materials for %d to %d levels", protocol.TopLevel, protocol.LevelLimit)
	}
	k.TopLevel = protocol.Level(len(k.NamedMaterials))
	for g, good := range r.Goods {
		k.Keeps[g] = k.Zone == protocol.Commercial && good.Feeds > 0
	}
	for level, named := range k.NamedMaterials {
		k.Materials[level], err = r.Count(named)
		if err != nil {
			return err
		}
		for g, n := range k.Materials[level] {
			if n > 0 && (k.Keeps[g] || k.Takes[g]+k.Makes[g] > 0) {
				return fmt.Errorf("%s cannot be both a material and what the lot deals in", r.Goods[g].Name)
			}
			if n > 0 {
				k.LotGoods = append(k.LotGoods, protocol.GoodID(g))
			}
		}
	}
	slices.Sort(k.LotGoods)
	k.LotGoods = slices.Compact(k.LotGoods)
	return nil
}

func resolveWork(k *Kind) (err error) {
	for g, n := range k.Makes {
		if n > 0 {
			k.Products = append(k.Products, protocol.GoodID(g))
			k.Product = k.Products[0]
		}
	}
	for g, n := range k.Takes {
		if n > 0 {
			k.Inputs = append(k.Inputs, protocol.GoodID(g))
		}
	}
	products := len(k.Products)
	var wrong mistakeList
	if k.IsDepot() {
		wrong.addIf(k.Jobs == 0 || k.Reach == 0, "a depot needs jobs and a reach")
		wrong.addIf(k.Produces() || products > 0 || k.Takes != protocol.Amounts{} || k.Stores || k.Beds > 0 || k.Seats > 0, "a depot has no recipe, storage, beds or seats")
		return wrong.errWith(nil)
	}
	if k.Jobs == 0 && k.Zone != protocol.Industrial || k.IsService() {
		wrong.addIf(k.Produces() || products > 0 || k.Takes != protocol.Amounts{}, "a recipe needs jobs")
		wrong.addIf(k.Soil, "only a workplace can depend on the soil")
		return wrong.errWith(nil)
	}
	if k.Seats > 0 && !k.Produces() && products == 0 {
		return errors.New("seats need no staff, so take out jobs; or, for a service with staff, add an [[amenity]] and name it in offers")
	}
	wrong.addIf(!k.Produces(), "a workplace needs a batch, which is the ticks that one takes")
	wrong.addIf(products == 0, "a workplace makes at least one good")
	wrong.addIf(products > 1 && k.InputsLast > 1, "a workplace with inputs_last makes one good; make the other its sideline, or set inputs_last = 0")
	wrong.addIf(k.Stores || k.Beds > 0 || k.Seats > 0, "a workplace has no storage, beds or seats")
	wrong.addIf(slices.ContainsFunc(k.Products, func(g protocol.GoodID) bool { return k.Takes[g] > 0 }), "a workplace does not take what it makes")
	least := max(slices.Max(k.Takes[:]), slices.Max(k.Makes[:]))
	wrong.addIf(k.Holds < least, fmt.Sprintf("it holds less than one batch; set holds to %d or more", least))
	if k.GathersName != "" {
		wrong.addIf(k.Reach == 0, "gathering needs a reach")
		var source int
		source, err = tomlfile.Choose("ground", k.GathersName, []string{"tree", "rock", "fish", "coal", "ruin"})
		k.Gathers = [...]protocol.Ground{protocol.Tree, protocol.Rock, protocol.Water, protocol.Coal, protocol.Ruin}[source]
	}
	return wrong.errWith(err)
}

// resolveDistrict must run after every kind is resolved, because a district refers to other kinds.
func (r *Rules) resolveDistrict(k *Kind) (err error) {
	if k.Shape != protocol.ShapeDistrict {
		return nil
	}
	if k.Road, err = r.KindNamed(k.RoadName); err != nil {
		return err
	}
	if r.Kinds[k.Road].Ground != protocol.Road || len(k.LotNames) == 0 || len(k.LotNames)%2 != 0 || len(k.LotNames) > 64 {
		return errors.New("a district has a road, and two equal rows of up to 32 lots")
	}
	for _, name := range k.LotNames {
		lot, err := r.KindNamed(name)
		if err != nil {
			return err
		}
		k.Lots = append(k.Lots, lot)
		if r.Kinds[lot].Zone == protocol.NoZone || r.Kinds[lot].Size != r.Kinds[k.Lots[0]].Size {
			return errors.New("a district's lots are zones of one size")
		}
	}
	return nil
}

// resolveBridge finds the road that a bridge lays over land, if it names one.
func (r *Rules) resolveBridge(k *Kind) (err error) {
	if k.Ground != protocol.Bridge || k.RoadName == "" {
		return nil
	}
	if k.Road, err = r.KindNamed(k.RoadName); err != nil {
		return err
	}
	if ground := r.Kinds[k.Road].Ground; ground != protocol.Road && ground != protocol.Avenue {
		return errors.New("what a bridge lays over land has to be a road or an avenue")
	}
	return nil
}

func groundNamed(name string, allowed ...protocol.Ground) (protocol.Ground, error) {
	var names []string
	for _, ground := range allowed {
		names = append(names, strings.ReplaceAll(protocol.GroundNames()[ground], " ", "_"))
	}
	i, err := tomlfile.Choose("ground", name, names)
	return allowed[i], err
}
