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
func (r *Rules) resolveKinds(a *audit) {
	for i := range r.Kinds {
		k := &r.Kinds[i]
		r.resolveGoods(k, func(key string, err error) { r.reportKind(a, i, key, err) })
		r.reportKind(a, i, "shape", resolveShape(k))
		for _, step := range [...]func(*Kind) error{fitShape, r.resolveZone, resolveWork} {
			if a.sound(kindPath(i)) {
				r.reportKind(a, i, "", step(k))
			}
		}
	}
	if !a.sound("building") {
		return
	}
	for i := range r.Kinds {
		r.reportKind(a, i, "", r.resolveDistrict(&r.Kinds[i]))
	}
	r.traceFood()
}

func kindPath(i int) string { return fmt.Sprint("building.", i) }

// reportKind reports mistakes in one key of a building, or with "" in the whole.
func (r *Rules) reportKind(a *audit, i int, key string, err error) {
	for _, mistake := range tomlfile.Each(err) {
		a.report(kindPath(i)+"."+key, fmt.Errorf("building %q: %w", r.Kinds[i].Name, mistake))
	}
}

func (r *Rules) resolveGoods(k *Kind, report func(key string, err error)) {
	for _, list := range [...]struct {
		key   string
		named *Amounts
		goods *protocol.Goods
	}{{"cost", &k.NamedCost, &k.Cost}, {"takes", &k.NamedTakes, &k.Takes}, {"makes", &k.NamedMakes, &k.Makes}} {
		if *list.named == nil {
			*list.named = Amounts{} // so that Text spells it out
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

// fitShape checks that a building has only what its shape allows.
func fitShape(k *Kind) (err error) {
	isRoom := k.Shape == protocol.ShapeRoom
	switch {
	case k.Title == "" || k.Category == "":
		return errors.New("it needs a title and a category")
	case isRoom && k.Size < 3:
		return errors.New("a room needs a size of 3 or more")
	case k.Beds > 0 && !isRoom:
		return errors.New("beds need a room")
	case k.Stores && !isRoom:
		return errors.New("a storage has to be a room")
	case k.Labour == 0 && k.ZoneName == "" && k.Shape != protocol.ShapeDistrict:
		return errors.New("it needs some labour")
	case k.Supplies > 0 && k.Draws > 0:
		return errors.New("it cannot both supply and draw power")
	case k.Shape == protocol.ShapeTile && (k.Size != 1 || k.Jobs+k.Seats+k.Pipes > 0 || k.Water || k.Conducts()):
		return errors.New("a tile has size 1, and no jobs, seats, water or power of its own")
	case k.Shape == protocol.ShapeTile:
		k.Ground, err = groundNamed(k.GroundName, protocol.Floor, protocol.Wall, protocol.Door, protocol.Road, protocol.PowerLine)
	}
	return err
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
	case k.Shape != protocol.ShapeSolid || k.Draws == 0 || k.Jobs+k.Seats > 0 || k.Cost != protocol.Goods{}:
		return errors.New("a lot is solid, draws power, and has no cost, jobs or seats of its own")
	case len(k.NamedMaterials) != int(protocol.TopLevel):
		return fmt.Errorf("a lot lists materials for %d levels", protocol.TopLevel)
	}
	for g, good := range r.Goods {
		k.Keeps[g] = k.Zone == protocol.Commercial && good.Feeds > 0
	}
	for level, named := range k.NamedMaterials {
		if k.Materials[level], err = r.Count(named); err != nil {
			return err
		}
		for g, n := range k.Materials[level] {
			if n > 0 && (k.Keeps[g] || k.Takes[g]+k.Makes[g] > 0) {
				return fmt.Errorf("%s cannot be both a material and what the lot deals in", r.Goods[g].Name)
			}
		}
	}
	return nil
}

func resolveWork(k *Kind) (err error) {
	products := 0
	for g, n := range k.Makes {
		if n > 0 {
			k.Product = protocol.GoodID(g)
			products++
		}
	}
	switch {
	case k.Jobs == 0 && k.Zone != protocol.Industrial:
		if k.Produces() || products > 0 || k.Takes != (protocol.Goods{}) {
			return errors.New("a recipe needs jobs")
		}
	case products != 1 || !k.Produces():
		return errors.New("a workplace needs a batch time and makes exactly one good")
	case k.Stores || k.Beds > 0 || k.Seats > 0 || k.Takes[k.Product] > 0:
		return errors.New("a workplace has no storage, beds or seats, and does not take what it makes")
	case k.Holds < max(slices.Max(k.Takes[:]), k.Makes[k.Product]):
		return errors.New("it holds less than one batch")
	case k.GathersName != "" && k.Reach == 0:
		return errors.New("gathering needs a reach")
	case k.GathersName != "":
		k.Gathers, err = groundNamed(k.GathersName, protocol.Tree, protocol.Rock)
	}
	return err
}

// resolveDistrict comes after every kind is resolved, as it names others.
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
		if k.Lots = append(k.Lots, lot); r.Kinds[lot].Zone == protocol.NoZone || r.Kinds[lot].Size != r.Kinds[k.Lots[0]].Size {
			return errors.New("a district's lots are zones of one size")
		}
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
