package protocol

// Need is something that a person has to see to now and then. It is an index into a Catalog's Needs.
type Need uint8

// The needs that every game has. Those that its rules add are numbered from NeedCount on.
const (
	Hunger Need = iota
	Thirst
	Sleep
	Fun
	NeedCount
)

// NeedLimit is the most needs that a game can have.
const NeedLimit = 12

// NeedNames returns the names of the needs that every game has, indexed by Need.
func NeedNames() []string { return []string{"hunger", "thirst", "sleep", "fun"} }

// NeedInfo describes one need of a game.
type NeedInfo struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	Death string `json:"death,omitzero"` // the words for dying of it, if it can kill
	Good  string `json:"good,omitzero"`  // the name of the good that meets it, if one does
}

// Option is one of the things that a person weighs when choosing what to do.
type Option uint8

// The options that every game has. Saves store these numbers, so add only at the end.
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

// These options take the place of work, and have its score.
const (
	OptionFightFire Option = 64 + iota
	OptionFlee
	OptionRest
	OptionVisit
)

// ReplacesWork reports whether the option's score is kept as that of OptionWork.
func (o Option) ReplacesWork() bool { return o >= OptionFightFire && o <= OptionVisit }

// addedOptions is where the options of added needs are numbered from, well clear of the list above.
const addedOptions Option = 128

// Text returns the option in plain words.
func (o Option) Text() string {
	if o.ReplacesWork() {
		return [...]string{"Fight fire", "Flee", "Rest", "Go out"}[o-OptionFightFire]
	}
	if o >= OptionCount {
		return "See to a need"
	}
	return [OptionCount]string{"Eat", "Drink", "Sleep", "Relax", "Deliver", "Work", "Build", "Haul", "Wander"}[o]
}

// Option returns the option that meets n.
func (n Need) Option() Option {
	if n >= NeedCount {
		return addedOptions + Option(n)
	}
	return OptionEat + Option(n)
}

// Need returns the need that o meets, if it is for a need.
func (o Option) Need() (need Need, found bool) {
	switch {
	case o <= OptionRelax:
		return Need(o - OptionEat), true
	case o >= addedOptions+Option(NeedCount):
		return Need(o - addedOptions), true
	default:
		return 0, false
	}
}

// Score is how much someone wants an Option. Zero means that it is not open to them.
type Score int16
