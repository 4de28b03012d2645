package protocol

import (
	"slices"
)

// Need is something that a person has to see to now and then.
type Need uint8

// The needs.
const (
	Hunger Need = iota
	Thirst
	Sleep
	Fun
	NeedCount
)

// NeedNames returns the needs' names, indexed by Need.
func NeedNames() []string { return []string{"hunger", "thirst", "sleep", "fun"} }

// Option is one of the things that a person weighs when choosing what to do.
type Option uint8

// The options.
const (
	OptionEat Option = iota
	OptionDrink
	OptionSleep
	OptionRelax
	OptionDeliver
	OptionWork
	OptionBuild
	OptionHaul
	OptionWander
	OptionCount
)

// Text returns the option in plain words.
func (o Option) Text() string {
	return [OptionCount]string{"Eat", "Drink", "Sleep", "Relax", "Deliver", "Work", "Build", "Haul", "Wander"}[o]
}

// meets has the option that meets each need.
var meets = [NeedCount]Option{OptionEat, OptionDrink, OptionSleep, OptionRelax}

// Option returns the one that meets n.
func (n Need) Option() Option { return meets[n] }

// Need returns the one that o meets, if it is for a need.
func (o Option) Need() (need Need, found bool) {
	i := slices.Index(meets[:], o)
	return Need(max(i, 0)), i >= 0
}

// Score is how much someone wants an Option. Zero means that it is not open to them.
type Score int16
