// Package notation is how commands and maps are written down, in scenario files and
// on the network alike. It imports protocol and tomlfile.
package notation

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"hearthgrid/internal/tomlfile"
	"hearthgrid/sim/protocol"
)

// Grounds has the character of each protocol.Ground.
const Grounds = "._#+~T^=-"

// Names are what one game calls its kinds of building and its goods, by ID.
type Names struct{ Kinds, Goods []string }

// Command is a command as it is written. A nil field was not given.
type Command struct {
	Tick     *protocol.Tick     `toml:"tick" json:"tick,omitzero"`
	Do       *string            `toml:"do" json:"do,omitzero"`
	Kind     *string            `toml:"kind" json:"kind,omitzero"`
	X        *int32             `toml:"x" json:"x,omitzero"`
	Y        *int32             `toml:"y" json:"y,omitzero"`
	ToX      *int32             `toml:"to_x" json:"to_x,omitzero"`
	ToY      *int32             `toml:"to_y" json:"to_y,omitzero"`
	Facing   *string            `toml:"facing" json:"facing,omitzero"`
	Priority *protocol.Priority `toml:"priority" json:"priority,omitzero"`
	Active   *bool              `toml:"active" json:"active,omitzero"`
	Good     *string            `toml:"good" json:"good,omitzero"`
	Amount   *protocol.Amount   `toml:"amount" json:"amount,omitzero"`
}

// Verbs returns what a command can do.
func Verbs() []protocol.Verb {
	return []protocol.Verb{
		protocol.Place, protocol.AutoPlace, protocol.Bulldoze, protocol.SetPriority, protocol.SetActive, protocol.SetStockTarget, protocol.Undo,
	}
}

// Keys returns those that a verb reads, besides tick and do.
func Keys(verb protocol.Verb) []string {
	return strings.Fields(map[protocol.Verb]string{
		protocol.Place:          "kind x y facing to_x to_y",
		protocol.AutoPlace:      "kind",
		protocol.Bulldoze:       "x y to_x to_y",
		protocol.SetPriority:    "x y priority",
		protocol.SetActive:      "x y active",
		protocol.SetStockTarget: "good amount",
	}[verb])
}

// Mistake is what is wrong with a command.
type Mistake struct {
	Key string // whose value it is in; "" if one is missing
	error
}

// Read returns what c stands for, less its tick, or its first mistake.
func (c Command) Read(names Names) (protocol.Command, *Mistake) {
	var r reader
	verb, keys := r.verb(&c)
	facing, err := Facing(c.Facing)
	r.fail("facing", err)
	order := protocol.Command{Do: verb, Facing: facing}
	for _, key := range keys {
		switch key {
		case "kind":
			order.Kind = names.Kinds[r.choose(key, key, c.Kind, names.Kinds)]
		case "x":
			order.At = protocol.Tile{X: required(&r, "x", c.X), Y: required(&r, "y", c.Y)}
		case "priority":
			order.Priority = required(&r, key, c.Priority)
		case "active":
			order.Active = required(&r, key, c.Active)
		case "amount":
			order.Amount = required(&r, key, c.Amount)
		case "good":
			order.Good = names.Goods[r.choose(key, key, c.Good, names.Goods)]
		}
	}
	if to := FarEnd(order.At, c.ToX, c.ToY); to != nil {
		order.Drag, order.To = true, *to
	}
	return order, r.mistake
}

// Write returns a command as it is written, with only the keys that its verb reads.
func Write(order protocol.Command) Command {
	c := Command{Do: new(string(order.Do))}
	for _, key := range Keys(order.Do) {
		switch key {
		case "kind":
			c.Kind = &order.Kind
		case "x":
			c.X, c.Y = &order.At.X, &order.At.Y
		case "to_x":
			if order.Drag {
				c.ToX, c.ToY = &order.To.X, &order.To.Y
			}
		case "facing":
			c.Facing = &protocol.FacingNames()[order.Facing%(protocol.East+1)]
		case "priority":
			c.Priority = &order.Priority
		case "active":
			c.Active = &order.Active
		case "amount":
			c.Amount = &order.Amount
		case "good":
			c.Good = &order.Good
		}
	}
	return c
}

// Facing reads a facing, which is south if none is given.
func Facing(name *string) (protocol.Facing, error) {
	if name == nil {
		return protocol.South, nil
	}
	facing, err := tomlfile.Choose("facing", *name, protocol.FacingNames())
	return protocol.Facing(facing), err
}

// FarEnd returns where a drag ends, or nil if there is none.
func FarEnd(from protocol.Tile, x, y *int32) *protocol.Tile {
	if x == nil && y == nil {
		return nil
	}
	return &protocol.Tile{X: *cmp.Or(x, &from.X), Y: *cmp.Or(y, &from.Y)}
}

// reader keeps the first mistake.
type reader struct{ mistake *Mistake }

func (r *reader) fail(key string, err error) {
	if r.mistake == nil && err != nil {
		r.mistake = &Mistake{key, err}
	}
}

func required[T any](r *reader, key string, value *T) (given T) {
	if value == nil {
		r.fail("", fmt.Errorf("%s is missing", key))
		return given
	}
	return *value
}

func (r *reader) choose(key, what string, name *string, valid []string) int {
	i, err := tomlfile.Choose(what, required(r, key, name), valid)
	r.fail(key, err)
	return i
}

// verb returns a command's verb and the keys that it reads. Any other key is a
// mistake, as it would be ignored.
func (r *reader) verb(c *Command) (protocol.Verb, []string) {
	var names []string
	for _, verb := range Verbs() {
		names = append(names, string(verb))
	}
	verb := Verbs()[r.choose("do", "command", c.Do, names)]
	keys := Keys(verb)
	for field, value := range reflect.ValueOf(*c).Fields() {
		if key := field.Tag.Get("toml"); !value.IsNil() && key != "tick" && key != "do" && !slices.Contains(keys, key) {
			r.fail(key, fmt.Errorf("%s takes no %s", verb, key))
		}
	}
	return verb, keys
}
