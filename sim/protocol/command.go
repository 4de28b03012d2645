package protocol

// Verb says what a Command does.
type Verb string

// The verbs, and the fields of Command that each reads.
const (
	Place          Verb = "place"            // Kind, At, Facing, Drag, To
	AutoPlace      Verb = "auto_place"       // Kind
	Bulldoze       Verb = "bulldoze"         // At, Drag, To
	SetPriority    Verb = "set_priority"     // At, Priority
	SetActive      Verb = "set_active"       // At, Active
	SetStockTarget Verb = "set_stock_target" // Good, Amount
	Undo           Verb = "undo"
)

// Priority ranks a site among sites, or a workplace among workplaces. Higher
// goes first, and everything starts at zero.
type Priority int32

// The range of priorities.
const (
	MinPriority Priority = -9
	MaxPriority Priority = 9
)

// Amount counts units of a good.
type Amount int32

// NoTarget is the stock target of a good that is made without limit.
const NoTarget Amount = -1

// Command is an order from the player: the only way to change a game.
type Command struct {
	Do       Verb
	Kind     string // a Kind's Name
	At       Tile   // the top-left tile of what is placed, or any tile of what is changed
	Drag     bool   // the order reaches from At to To
	To       Tile
	Facing   Facing
	Priority Priority
	Active   bool
	Good     string // a Good's Name
	Amount   Amount
}

// End returns the far end of the order: At, unless it is a drag.
func (c Command) End() Tile {
	if c.Drag {
		return c.To
	}
	return c.At
}

// TimedCommand is a command with the tick at whose start it applies.
type TimedCommand struct {
	Tick     Tick
	Command  Command
	Refusal  string // why it was refused; empty if it was obeyed or is still to come
	Scripted bool   // in a log: it was a command to come, and is so again if the game is rewound
}
