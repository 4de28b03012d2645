package scenario

import (
	"cmp"
	"fmt"

	"hearthgrid/sim/protocol"
)

// event is an [[event]].
type event struct {
	Tick protocol.Tick `toml:"tick"`
	Kind *string       `toml:"kind"`
	X    *int32        `toml:"x"`
	Y    *int32        `toml:"y"`
}

func (r *reader) event(path string, e event) protocol.Event {
	kind, err := r.rules.HazardNamed(required(r, path, "kind", e.Kind))
	r.fail(path+".kind", err)
	read := protocol.Event{Tick: e.Tick, Kind: kind}
	if kind.HasPlace() {
		read.At = r.tile(path, e.X, e.Y)
	} else if cmp.Or(e.X, e.Y) != nil {
		r.fail(path, fmt.Errorf("a %v covers the whole map, so it takes no x or y", r.rules.Hazards.NameOf(kind)))
	}
	return read
}
