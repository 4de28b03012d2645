package scenario

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"hearthgrid/internal/tomlfile"
	"hearthgrid/sim/protocol"
)

type command struct {
	Tick     *protocol.Tick     `toml:"tick"`
	Do       *string            `toml:"do"`
	Kind     *string            `toml:"kind"`
	X        *int32             `toml:"x"`
	Y        *int32             `toml:"y"`
	ToX      *int32             `toml:"to_x"`
	ToY      *int32             `toml:"to_y"`
	Facing   *string            `toml:"facing"`
	Priority *protocol.Priority `toml:"priority"`
	Active   *bool              `toml:"active"`
	Good     *string            `toml:"good"`
	Amount   *protocol.Amount   `toml:"amount"`
}

// verbs lists the keys that each command reads, besides tick and do.
var verbs = []struct {
	verb protocol.Verb
	keys string
}{
	{protocol.Place, "kind x y facing to_x to_y"},
	{protocol.AutoPlace, "kind"},
	{protocol.Bulldoze, "x y to_x to_y"},
	{protocol.SetPriority, "x y priority"},
	{protocol.SetActive, "x y active"},
	{protocol.SetStockTarget, "good amount"},
	{protocol.Undo, ""},
}

func (r *reader) command(path string, c command) protocol.TimedCommand {
	verb, keys := r.verb(path, &c)
	order := protocol.Command{Do: verb, Facing: r.facing(path, c.Facing)}
	for _, key := range keys {
		switch key {
		case "kind":
			order.Kind = r.kind(path, c.Kind)
		case "x":
			order.At = r.tile(path, c.X, c.Y)
		case "priority":
			order.Priority = required(r, path, key, c.Priority)
		case "active":
			order.Active = required(r, path, key, c.Active)
		case "amount":
			order.Amount = required(r, path, key, c.Amount)
		case "good":
			good, err := r.rules.GoodNamed(required(r, path, key, c.Good))
			r.fail(path+".good", err)
			order.Good = r.rules.Goods[good].Name
		}
	}
	if to := farEnd(order.At, c.ToX, c.ToY); to != nil {
		order.Drag, order.To = true, *to
	}
	tick := *cmp.Or(c.Tick, new(protocol.Tick))
	if tick < 0 {
		r.fail(path+".tick", fmt.Errorf("tick is %d; it must be 0 or more", tick))
	}
	return protocol.TimedCommand{Tick: tick, Command: order}
}

// verb returns a command's verb and the keys that it reads. Any other key is a
// mistake, as it would be ignored.
func (r *reader) verb(path string, c *command) (protocol.Verb, []string) {
	names := make([]string, len(verbs))
	for i, v := range verbs {
		names[i] = string(v.verb)
	}
	i, err := tomlfile.Choose("command", required(r, path, "do", c.Do), names)
	r.fail(path+".do", err)
	keys := strings.Fields(verbs[i].keys)
	for field, value := range reflect.ValueOf(*c).Fields() {
		if key := field.Tag.Get("toml"); !value.IsNil() && key != "tick" && key != "do" && !slices.Contains(keys, key) {
			r.fail(path+"."+key, fmt.Errorf("%s takes no %s", names[i], key))
		}
	}
	return verbs[i].verb, keys
}
