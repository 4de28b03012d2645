package sim

import (
	"cmp"

	"hearthgrid/sim/internal/mapgen"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/protocol"
)

// Preview returns the ground that New would generate for a seed and a size under the ruleset classic,
// with nothing on it. The camp would stand in the middle.
func Preview(seed int64, size int32) (*protocol.Terrain, error) {
	return mapgen.Wilderness(rules.Builtin(), seed, size)
}

// Survey is Preview for the seed, size and rules of a setup. It takes no account of its Map or People.
func Survey(setup Setup) (*protocol.Terrain, error) {
	base, err := rules.Ruleset(setup.Ruleset)
	if err != nil {
		return nil, err
	}
	r, err := setup.layered(base)
	if err != nil {
		return nil, err
	}
	return mapgen.Wilderness(r, setup.Seed, cmp.Or(setup.Size, defaultSize))
}
