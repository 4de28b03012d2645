package mods

// Cast lists the goods, buildings and needs in a set of rules, which are the things that need sprites.
type Cast struct {
	Goods     []string
	Needs     []string
	Buildings []Building

	UnusedGoods []string // those that nothing takes

	// These say what the last of the files does to the others, as in a Report. A Judge gives them even with an error.
	Clashes, Overrides []string
	Weather            []string       // the seasons and hazards, which may have icons
	Grounds            []string       // those that the rules add
	Depths             map[string]int // by name, of the buildings that are not square: the tiles from front to back
}

// Building holds the properties of a kind of building that decide which sprites it has.
type Building struct {
	Name string
	Size int // in tiles
	Form Form
}

// Form is how a building is drawn.
type Form uint8

// The forms.
const (
	Plain    Form = iota // one picture
	Workshop             // one while it is idle, and a loop while it works
	Field                // stages of growth
	Room                 // furniture, and perhaps a roof
	Lot                  // stages of development, in one or more looks
	Paving               // a tile or a district, which only has a picture for the build bar
)
