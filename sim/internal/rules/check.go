package rules

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"hearthgrid/internal/tomlfile"
	"hearthgrid/sim/protocol"
)

// largestAmount keeps sums of goods far from overflowing.
const largestAmount = 1_000_000

var plainName = regexp.MustCompile(`^[a-z][a-z0-9_]{0,31}$`)

// resolve checks the rules and turns their names into numbers.
func (r *Rules) resolve(file locator) error {
	if len(r.Goods) > protocol.GoodLimit || len(r.Kinds) > math.MaxUint8 {
		return file.At("", fmt.Errorf("at most %d goods and %d buildings can be defined", protocol.GoodLimit, math.MaxUint8))
	}
	a := &checker{file: file}
	if !r.numberNeeds(a) {
		return a.mistakes
	}
	r.sortRanks()
	checkRanges(a, "", "", reflect.ValueOf(*r))
	r.checkOrdering(a)
	if r.indexNames(a) {
		r.resolveSeasons(a)
		r.resolveGrounds(a)
		r.resolveNeeds(a)
		r.resolveAmenities(a)
		r.resolveKinds(a)
		r.resolveGoodUses(a)
		r.resolveRanks(a)
		r.resolveMoney(a)
		r.resolveLand(a)
		r.checkYear(a)
		r.resolveHazards(a)
		r.resolveParts(a)
		var err error
		r.Work.Tool, err = r.GoodNamed(r.Work.ToolName)
		a.report("work.tool", err)
		r.Camp.Stock, err = r.Count(r.Camp.NamedStock)
		a.report("camp.stock", err)
	}
	return a.mistakes.OrNil()
}

// checkRanges checks every number under v against its field's range tag. path leads to v by index, for
// the locator, and label leads to it by name, for the message.
func checkRanges(a *checker, path, label string, v reflect.Value) {
	for field, value := range v.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
		key, words := path+name, label+name
		switch {
		case name == "-":
		case field.Tag.Get("range") != "":
			var low, high int64
			_, err := fmt.Sscanf(field.Tag.Get("range"), "%d,%d", &low, &high)
			if n := value.Int(); err == nil && (n < low || n > high) {
				err = fmt.Errorf("%s is %d; it must be from %d to %d", words, n, low, high)
			}
			a.report(key, err)
		case value.Kind() == reflect.Struct:
			checkRanges(a, key+".", words+".", value)
		case value.Kind() == reflect.Map && field.Type.Elem().Kind() == reflect.Pointer:
			names := value.MapKeys()
			slices.SortFunc(names, func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) })
			for _, name := range names {
				checkRanges(a, key+"."+name.String()+".", words+"."+name.String()+".", value.MapIndex(name).Elem())
			}
		case value.Kind() == reflect.Slice && field.Type.Elem().Kind() == reflect.Struct:
			for i := range value.Len() {
				entry := value.Index(i)
				checkRanges(a, fmt.Sprintf("%s.%d.", key, i), fmt.Sprintf("%s %q: ", words, entry.FieldByName("Name")), entry)
			}
		}
	}
}

// checkOrdering checks the values that have to rise from one to the next.
func (r *Rules) checkOrdering(a *checker) {
	if a.validSoFar("people") && r.People.ShortestRest > r.People.LongestRest {
		a.report("people", errors.New("shortest_rest is above longest_rest"))
	}
	if a.validSoFar("food") && r.Food.Short > r.Food.Spare {
		a.report("food", errors.New("short is above spare"))
	}
	if l := r.Life; a.validSoFar("life") && !slices.IsSorted([]int32{l.Adult, l.YoungestSettler, l.OldestSettler, l.Retire, l.FirstDeath, l.LastDeath}) {
		a.report("life", errors.New("ages must rise: adult, youngest_settler, oldest_settler, retire, first_death, last_death"))
	}
}

// indexNames numbers the goods and buildings, and reports whether every one has a valid, unique name.
func (r *Rules) indexNames(a *checker) bool {
	for i, g := range r.Goods {
		a.report(fmt.Sprintf("good.%d.name", i), addName(&r.goodNames, g.Name))
	}
	for i := range r.Kinds {
		r.reportKind(a, i, "name", addName(&r.kindNames, r.Kinds[i].Name))
	}
	return len(r.goodNames) == len(r.Goods) && len(r.kindNames) == len(r.Kinds)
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
func (r *Rules) Count(named NamedAmounts) (goods protocol.Amounts, err error) {
	var mistakes tomlfile.Mistakes
	for _, name := range slices.Sorted(maps.Keys(named)) {
		switch g, err := r.GoodNamed(name); {
		case err != nil:
			mistakes = append(mistakes, err)
		case named[name] < 0 || named[name] > largestAmount:
			mistakes = append(mistakes, fmt.Errorf("%s is %d; it must be from 0 to %d", name, named[name], largestAmount))
		default:
			goods[g] = named[name]
		}
	}
	return goods, mistakes.OrNil()
}
