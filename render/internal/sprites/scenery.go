package sprites

import (
	"maps"
	"slices"

	"hearthgrid/assets"
	"hearthgrid/internal/ruleset"
	"hearthgrid/sim/protocol"
)

// sceneryNames are the sprites of ground, weather and props that are newer than the first release. They are not
// reserved, so a mod's building may have the same name.
var sceneryNames = []string{
	"ashes", "avenue", "bridge", "bucket", "caravan", "charred_beams", "coal_seam", "fallen_leaves", "fire_glow", "fishing_ground", "flame_large", "flame_small",
	"mark_cold", "mark_fall", "mark_rise", "mark_sick", "open_fire", "raindrop", "ruin", "sign_sick", "smoke_dark", "snowflake", "soil_poor", "soil_rich", "splash", "tree_bare", "wagon",
}

// displaced comes before the name of scenery that a building has taken. No mod's sprite can have a colon.
const displaced = "scenery:"

// WithScenery returns the sheets with a picture for each piece of scenery whose name a mod's building has
// taken. It reports whether it added any, and calls builtin only if there is such a building.
func WithScenery(given map[string]assets.Sheet, catalog *protocol.Catalog, builtin func() (map[string]assets.Sheet, error)) (sheets map[string]assets.Sheet, changed bool, err error) {
	takers := slices.DeleteFunc(slices.Clone(catalog.Kinds), func(kind protocol.Kind) bool {
		return !slices.Contains(sceneryNames, kind.Name) || paves(&kind, kind.Name)
	})
	if len(takers) == 0 {
		return given, false, nil
	}
	own, err := builtin()
	if err != nil {
		return nil, false, err
	}
	sheets = maps.Clone(given)
	for _, taker := range takers {
		sheets[displaced+taker.Name] = own[taker.Name]
		// A mod may draw the ruleset's bridge or avenue under its new name.
		for _, kind := range catalog.Kinds {
			if paves(&kind, taker.Name) && ruleset.Original(kind.Name) == taker.Name && given[kind.Name].Image != nil {
				sheets[displaced+taker.Name] = given[kind.Name]
			}
		}
	}
	return sheets, true, nil
}

// paves reports whether a kind lays the ground of some name.
func paves(kind *protocol.Kind, ground string) bool {
	return kind.Shape == protocol.ShapeTile && protocol.GroundNames()[kind.Ground] == ground
}

// Scenery returns a sprite of the ground, the weather or a prop, even if a building has the same name.
func (l *Library) Scenery(name string) Sprite {
	if sprite, taken := l.scenery[name]; taken {
		return sprite
	}
	return l.named[name]
}
