package protocol

import "strings"

// Verb says what a Command does.
type Verb string

// These are the verbs. Keys says which fields of a Command each one reads.
const (
	Place          Verb = "place"
	AutoPlace      Verb = "auto_place"
	Bulldoze       Verb = "bulldoze"
	SetPriority    Verb = "set_priority"
	SetActive      Verb = "set_active"
	SetStockTarget Verb = "set_stock_target"
	Undo           Verb = "undo"
	Stamp          Verb = "stamp"

	SetStorage       Verb = "set_storage"
	ResetStockTarget Verb = "reset_stock_target"
	Rebuild          Verb = "rebuild"

	SetTax         Verb = "set_tax"
	SetTrade       Verb = "set_trade"
	AcceptContract Verb = "accept_contract"
	DropContract   Verb = "drop_contract"
	Rename         Verb = "rename"

	TakeBack Verb = "take_back"
	Redo     Verb = "redo"
	Forget   Verb = "forget"
)

// verbs gives each verb the keys that it takes. Its handler is in sim/internal/orders.
var verbs = []struct {
	verb Verb
	keys string
}{
	{Place, "kind x y facing to_x to_y undoable"},
	{AutoPlace, "kind undoable"},
	{Bulldoze, "x y to_x to_y undoable"},
	{SetPriority, "x y priority undoable"},
	{SetActive, "x y active undoable"},
	{SetStockTarget, "good amount undoable"},
	{ResetStockTarget, "good undoable"},
	{SetStorage, "x y good least most undoable"},
	{Rebuild, "x y to_x to_y undoable"},
	{Undo, ""},
	{Stamp, "blueprint x y facing to_x to_y undoable"},
	{SetTax, "percent undoable"},
	{SetTrade, "good buy_below sell_above undoable"},
	{AcceptContract, "undoable"},
	{DropContract, "undoable"},
	{Rename, "name person undoable"},
	{TakeBack, "entry"},
	{Redo, "entry"},
	{Forget, "entry"},
}

// Verbs returns every verb.
func Verbs() []Verb {
	all := make([]Verb, len(verbs))
	for i, row := range verbs {
		all[i] = row.verb
	}
	return all
}

// Keys returns the keys that the verb takes besides "do", as a scenario file writes them.
// The tags of Command say which field holds each. An unknown verb takes none.
func (v Verb) Keys() []string {
	for _, row := range verbs {
		if row.verb == v {
			return strings.Fields(row.keys)
		}
	}
	return nil
}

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
//
// Scenario files, the network, saves and diff all follow from the tags of its fields:
//
//   - key is the field's name in all of them. A Tile has one for each coordinate.
//     With ",optional" a person may leave the key out, and the field is then zero.
//   - omitted is the number that an optional key has instead, if it is left out.
//   - oneof says that the value is written as a name from a list: the game's kinds or goods,
//     the facings or the verbs.
//
// A field is a whole number, a string, a boolean or a Tile, so that commands are comparable.
type Command struct {
	Do       Verb     `key:"do" oneof:"command"`
	Kind     string   `key:"kind" oneof:"kind"` // a Kind's Name
	At       Tile     `key:"x y"`               // the top-left tile of what is placed, or any tile of what is changed
	Drag     bool     `key:"drag"`              // the order reaches from At to To; a person sets it by giving to_x or to_y
	To       Tile     `key:"to_x to_y,optional"`
	Facing   Facing   `key:"facing,optional" oneof:"facing"`
	Priority Priority `key:"priority"`
	Active   bool     `key:"active"`
	Good     string   `key:"good" oneof:"good"` // a Good's Name
	Amount   Amount   `key:"amount"`
	Least    Amount   `key:"least"`
	Most     Amount   `key:"most"`

	Blueprint string `key:"blueprint"` // its whole text, so that a log needs no library

	Percent   int32    `key:"percent"`
	BuyBelow  Amount   `key:"buy_below,optional"`
	SellAbove Amount   `key:"sell_above,optional" omitted:"-1"` // or NeverSell
	Name      string   `key:"name"`
	Person    PersonID `key:"person,optional"` // whom to rename, or zero for the town

	Undoable bool    `key:"undoable,optional"` // The order gets an entry in the journal, from which TakeBack takes it back.
	Entry    EntryID `key:"entry,optional"`    // the entry of the journal that is meant, or zero for whichever is next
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
	Scripted bool   // in a log, it was scheduled in advance, so rewinding the game schedules it again
}
