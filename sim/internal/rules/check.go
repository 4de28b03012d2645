package rules

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"reflect"
	"regexp"
	"slices"

	"hearthgrid/sim/internal/tomlfile"
	"hearthgrid/sim/protocol"
)

// largestAmount keeps sums of goods far from overflowing.
const largestAmount = 1_000_000

var plainName = regexp.MustCompile(`^[a-z][a-z0-9_]{0,31}$`)

// resolve checks the rules and turns their names into numbers.
func (r *Rules) resolve(file *tomlfile.File) error {
	if err := checkRanges(file, "", reflect.ValueOf(*r)); err != nil {
		return err
	}
	if len(r.Goods) > protocol.MaxGoods || len(r.Kinds) > math.MaxUint8 {
		return file.At("", fmt.Errorf("at most %d goods and %d buildings can be defined", protocol.MaxGoods, math.MaxUint8))
	}
	for i, g := range r.Goods {
		if err := addName(&r.goodNames, g.Name); err != nil {
			return file.At(fmt.Sprintf("good.%d.name", i), err)
		}
	}
	for i := range r.Kinds {
		k := &r.Kinds[i]
		if err := errors.Join(addName(&r.kindNames, k.Name), r.resolveKind(k)); err != nil {
			return file.At(fmt.Sprintf("building.%d", i), fmt.Errorf("building %q: %w", k.Name, err))
		}
	}
	r.traceFood()

	var err error
	if r.Work.Tool, err = r.GoodNamed(r.Work.ToolName); err != nil {
		return file.At("work.tool", err)
	}
	if r.Camp.Stock, err = r.Count(r.Camp.NamedStock); err != nil {
		return file.At("camp.stock", err)
	}
	life := r.Life
	switch {
	case r.People.ShortestRest > r.People.LongestRest:
		return file.At("people", errors.New("shortest_rest is above longest_rest"))
	case r.Food.Short > r.Food.Spare:
		return file.At("food", errors.New("short is above spare"))
	case !slices.IsSorted([]int32{life.Adult, life.YoungestSettler, life.OldestSettler, life.Retire, life.FirstDeath, life.LastDeath}):
		return file.At("life", errors.New("ages must rise: adult, youngest_settler, oldest_settler, retire, first_death, last_death"))
	}
	return nil
}

// checkRanges holds every number under v to its field's range tag.
func checkRanges(file *tomlfile.File, path string, v reflect.Value) error {
	for field, value := range v.Fields() {
		key := path + field.Tag.Get("toml")
		var err error
		switch {
		case field.Tag.Get("range") != "":
			var low, high int64
			if _, err := fmt.Sscanf(field.Tag.Get("range"), "%d,%d", &low, &high); err != nil {
				return err
			}
			if n := value.Int(); n < low || n > high {
				err = file.At(key, fmt.Errorf("%s is %d; it must be from %d to %d", key, n, low, high))
			}
		case value.Kind() == reflect.Struct:
			err = checkRanges(file, key+".", value)
		case value.Kind() == reflect.Slice:
			for i := 0; i < value.Len() && err == nil; i++ {
				err = checkRanges(file, fmt.Sprintf("%s.%d.", key, i), value.Index(i))
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func addName(names *[]string, name string) error {
	if !plainName.MatchString(name) {
		return fmt.Errorf("the name %q must be 1 to 32 lower-case letters, digits or underscores", name)
	}
	if slices.Contains(*names, name) {
		return fmt.Errorf("%q is defined twice", name)
	}
	*names = append(*names, name)
	return nil
}

// Count turns goods by name into goods by number.
func (r *Rules) Count(named Amounts) (goods protocol.Goods, err error) {
	for _, name := range slices.Sorted(maps.Keys(named)) {
		g, err := r.GoodNamed(name)
		if err != nil {
			return goods, err
		}
		if n := named[name]; n < 0 || n > largestAmount {
			return goods, fmt.Errorf("%s is %d; it must be from 0 to %d", name, n, largestAmount)
		}
		goods[g] += named[name]
	}
	return goods, nil
}

func (r *Rules) resolveKind(k *Kind) (err error) {
	for _, named := range [...]*Amounts{&k.NamedCost, &k.NamedTakes, &k.NamedMakes} {
		if *named == nil {
			*named = Amounts{} // so that Text spells it out
		}
	}
	var errs [3]error
	k.Cost, errs[0] = r.Count(k.NamedCost)
	k.Takes, errs[1] = r.Count(k.NamedTakes)
	k.Makes, errs[2] = r.Count(k.NamedMakes)
	if err := errors.Join(errs[:]...); err != nil {
		return err
	}
	shapes := []string{string(protocol.ShapeRoom), string(protocol.ShapeField), string(protocol.ShapeSolid), string(protocol.ShapeTile)}
	shape, err := tomlfile.Choose("shape", string(k.Shape), shapes)
	if err != nil {
		return err
	}
	k.Shape = protocol.Shape(shapes[shape])
	switch {
	case k.Shape == protocol.ShapeRoom && k.Size < 3:
		return errors.New("a room needs a size of 3 or more")
	case k.Shape == protocol.ShapeTile && (k.Size != 1 || k.Jobs+k.Beds+k.Seats > 0 || k.Stores || k.Water):
		return errors.New("a tile has size 1, and no jobs, beds, seats, storage or water")
	case k.Shape == protocol.ShapeTile:
		k.Ground, err = groundNamed(k.GroundName, protocol.Floor, protocol.Door)
		return err
	case k.Beds > 0 && k.Shape != protocol.ShapeRoom:
		return errors.New("beds need a room")
	case k.Stores && k.Shape != protocol.ShapeRoom:
		return errors.New("a storage has to be a room")
	case k.Jobs > 0:
		return k.resolveWork()
	}
	return nil
}

func (k *Kind) resolveWork() (err error) {
	products := 0
	for g, n := range k.Makes {
		if n > 0 {
			k.Product = protocol.GoodID(g)
			products++
		}
	}
	switch {
	case products != 1 || k.Batch == 0:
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

func groundNamed(name string, first, last protocol.Ground) (protocol.Ground, error) {
	i, err := tomlfile.Choose("ground", name, protocol.GroundNames()[first:last+1])
	return first + protocol.Ground(i), err
}

// traceFood marks the workplaces that make food, and those upstream of them.
func (r *Rules) traceFood() {
	var ingredient [protocol.MaxGoods]bool
	for range r.Goods {
		for i := range r.Kinds {
			k := &r.Kinds[i]
			switch {
			case k.Jobs > 0 && r.Goods[k.Product].Feeds > 0:
				k.Feeding = MakesFood
			case k.Jobs > 0 && ingredient[k.Product]:
				k.Feeding = MakesIngredient
			default:
				continue
			}
			for g, n := range k.Takes {
				ingredient[g] = ingredient[g] || n > 0
			}
		}
	}
}
