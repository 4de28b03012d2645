package rules

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"reflect"
	"regexp"
	"slices"

	"hearthgrid/sim/protocol"
)

// largestAmount keeps sums of goods far from overflowing.
const largestAmount = 1_000_000

var plainName = regexp.MustCompile(`^[a-z][a-z0-9_]{0,31}$`)

// locator puts a file and a line in front of a mistake, as tomlfile.File does.
type locator interface {
	At(path string, err error) error
}

// resolve checks the rules and turns their names into numbers.
func (r *Rules) resolve(file locator) error {
	if err := checkRanges(file, "", "", reflect.ValueOf(*r)); err != nil {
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
	named := func(k *Kind) error { return addName(&r.kindNames, k.Name) }
	for _, pass := range [...]func(*Kind) error{named, r.resolveKind, r.resolveDistrict} {
		for i := range r.Kinds {
			if err := pass(&r.Kinds[i]); err != nil {
				return file.At(fmt.Sprintf("building.%d", i), fmt.Errorf("building %q: %w", r.Kinds[i].Name, err))
			}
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

// checkRanges holds every number under v to its field's range tag. path
// leads to v by number, for the locator, and label by name, for the reader.
func checkRanges(file locator, path, label string, v reflect.Value) error {
	for field, value := range v.Fields() {
		key, words := path+field.Tag.Get("toml"), label+field.Tag.Get("toml")
		var err error
		switch {
		case field.Tag.Get("range") != "":
			var low, high int64
			if _, err := fmt.Sscanf(field.Tag.Get("range"), "%d,%d", &low, &high); err != nil {
				return err
			}
			if n := value.Int(); n < low || n > high {
				err = file.At(key, fmt.Errorf("%s is %d; it must be from %d to %d", words, n, low, high))
			}
		case value.Kind() == reflect.Struct:
			err = checkRanges(file, key+".", words+".", value)
		case value.Kind() == reflect.Slice && field.Type.Elem().Kind() == reflect.Struct:
			for i := 0; i < value.Len() && err == nil; i++ {
				entry := value.Index(i)
				err = checkRanges(file, fmt.Sprintf("%s.%d.", key, i), fmt.Sprintf("%s %q: ", words, entry.FieldByName("Name")), entry)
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
		goods[g] = named[name]
	}
	return goods, nil
}
