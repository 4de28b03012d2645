package rules

// The built-in seasons, hazards, deposits and parts of happiness are keys of a table, so that is where
// people first try to add one. These are the tables' tomlfile.KeyHinter.

// KeyHint says where a new season goes.
func (Year) KeyHint() string { return "to add a season, write a [[season]]" }

// KeyHint says where a new hazard goes.
func (Hazards) KeyHint() string { return "to add a hazard, write a [[hazard]]" }

// KeyHint says where a new kind of ground goes.
func (Land) KeyHint() string { return "to add a kind of ground, write a [[ground]]" }

// KeyHint says where a new part goes.
func (Happiness) KeyHint() string { return "to add a part, write a [[happiness_part]]" }
