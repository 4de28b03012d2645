package rules

import (
	"slices"

	"hearthgrid/internal/ruleset"
	"hearthgrid/sim/protocol"
)

// Numbers gives the new number of each old one, or Lacking.
type Numbers []int

// Lacking stands in Numbers for something that the new rules do not have.
const Lacking = -1

// Keeps reports whether the new rules have what the old ones knew by a number.
func Keeps[ID ~uint8](n Numbers, old ID) bool { return int(old) < len(n) && n[old] != Lacking }

// NewNumber returns the number of something that the new rules keep.
func NewNumber[ID ~uint8](n Numbers, old ID) ID { return ID(n[old]) }

// Moved returns an array by the old numbers as one by the new. What is new is zero.
func Moved[T any](n Numbers, old []T) []T {
	moved := make([]T, len(old))
	for from, to := range n {
		if to != Lacking {
			moved[to] = old[from]
		}
	}
	return moved
}

// Renumbering says what the things that a game stores by number are called under other rules.
// They are matched by name.
type Renumbering struct {
	From, To                              *Rules
	Goods, Kinds, Needs, Amenities, Ranks Numbers
	Seasons, Hazards                      Numbers
	Fertilities                           Numbers // the three degrees, and then the added grounds
}

// Renumber matches the rules that a game has with those that it is to have.
func Renumber(from, to *Rules) *Renumbering {
	return &Renumbering{
		From: from, To: to,
		Goods:     numbersOf(from.goodNames, to.goodNames),
		Kinds:     numbersOf(kindNamesUnder(from, to), to.kindNames),
		Needs:     numbersOf(from.needNames, to.needNames),
		Amenities: numbersOf(from.amenityNames, to.amenityNames),
		Ranks:     numbersOf(from.rankNames(), to.rankNames()),

		Seasons:     numbersOf(from.SeasonNames(), to.SeasonNames()),
		Hazards:     numbersOf(from.HazardNames(), to.HazardNames()),
		Fertilities: fertilityNumbers(from, to),
	}
}

// fertilityNumbers takes a ground that has come to block as lacking, since anyone or anything may stand on it.
func fertilityNumbers(from, to *Rules) Numbers {
	numbers := Numbers{int(protocol.Ordinary), int(protocol.Poor), int(protocol.Rich)}
	for _, was := range from.AddedGrounds {
		number := Lacking
		for _, now := range to.AddedGrounds {
			if now.Name == was.Name && (was.Blocks || !now.Blocks) {
				number = int(now.Fertility)
			}
		}
		numbers = append(numbers, number)
	}
	return numbers
}

func numbersOf(from, to []string) (numbers Numbers) {
	for _, name := range from {
		numbers = append(numbers, slices.Index(to, name))
	}
	return numbers
}

func (r *Rules) rankNames() (names []string) {
	for i := range r.Ranks {
		names = append(names, r.Ranks[i].Name)
	}
	return names
}

// kindNamesUnder returns what each of a game's buildings is called under other rules. That differs where a
// mod takes the name of a ruleset's building on only one side, so that neither turns into its namesake.
func kindNamesUnder(from, to *Rules) []string {
	names := slices.Clone(from.kindNames)
	if from.base.name != to.base.name {
		return names
	}
	for _, now := range to.base.added {
		was := ruleset.IndexOfBuiltIn(from.kindNames, func(name *string) string { return *name }, ruleset.Original(now))
		if was < 0 || from.kindNames[was] == now {
			continue
		}
		if namesake := slices.Index(from.kindNames, now); namesake >= 0 {
			names[namesake] = ""
		}
		names[was] = now
	}
	return names
}

// Named returns rules that know the ruleset under them, which those read from a save do not.
func (r *Rules) Named(rulesetName string) *Rules {
	named := *r
	if rulesetName != ruleset.Classic {
		named.base.name = rulesetName
	}
	return &named
}
