package sim

import (
	"cmp"
	"slices"

	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/protocol"
)

// describeAdded lists the seasons, hazards, parts of happiness and kinds of ground that the rules add.
func describeAdded(c *protocol.Catalog, r *rules.Rules) {
	if r.Year.HasAdded() {
		inOrder := slices.SortedFunc(slices.Values(r.Year.Seasons), func(a, b rules.NamedSeason) int { return cmp.Compare(a.Begins, b.Begins) })
		for _, season := range inOrder {
			c.Seasons = append(c.Seasons, season.SeasonInfo)
		}
	}
	for _, weather := range r.Hazards.Added() {
		c.AddedHazards = append(c.AddedHazards, weather.Info())
	}
	for i := range r.AddedParts {
		c.AddedParts = append(c.AddedParts, r.AddedParts[i].Info)
	}
	for i := range r.AddedGrounds {
		c.AddedGrounds = append(c.AddedGrounds, r.AddedGrounds[i].Info)
	}
}

// AddedGroundAt returns the name of a tile's ground, if that is bare and of a kind that the rules add. Otherwise it is "".
func (g *Game) AddedGroundAt(tile protocol.Tile) string {
	if ground, found := g.GroundAt(tile); found && ground == protocol.Grass && g.world.AddedGroundAt(tile) != nil {
		return g.world.AddedGroundAt(tile).Name
	}
	return ""
}
