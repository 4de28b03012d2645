package mods

// Cast is what some rules give sprites to.
type Cast struct {
	Goods     []string
	Buildings []Building
}

// Building is as much of a kind of building as decides its sprites.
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
