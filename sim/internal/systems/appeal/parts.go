package appeal

import (
	"hearthgrid/sim/internal/falloff"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// These are the parts of appeal. One for each of the rules' Sources follows.
const (
	basePart = iota
	waterPart
	treesPart
	ruinsPart
	smokePart
	firstSourcePart
)

var partTitles = [firstSourcePart]string{"Any place", "Water", "Trees", "Ruins", "Smoke"}

type parts [firstSourcePart + rules.SourceLimit]protocol.Points

func (p *parts) sum() protocol.Permille {
	var sum protocol.Points
	for _, part := range p {
		sum += part
	}
	return min(max(protocol.Permille(sum), 0), protocol.Full)
}

// planned is a building that is only being thought of.
type planned struct {
	kind   *rules.Kind
	centre protocol.Tile
}

// partsAt returns the parts of a tile's appeal, as they would be with some more buildings at work. The
// building on the tile does not count towards its own.
func partsAt(w *world.World, t protocol.Tile, more []planned) (all parts) {
	rule := &w.Rules.Appeal
	fromGround := func(ground protocol.Ground, influence rules.Influence) protocol.Points {
		if nearest, found := w.NearestGround(ground, t, nav.Tiles(influence.Reach)); found {
			return fade(influence, nav.Distance(t, nearest))
		}
		return 0
	}
	all[waterPart], all[treesPart], all[ruinsPart] = fromGround(protocol.Water, rule.Water), fromGround(protocol.Tree, rule.Trees), fromGround(protocol.Ruin, rule.Ruins)

	add := func(kind *rules.Kind, distance nav.Cost, smoking bool) {
		all[firstSourcePart+kind.AppealSource] += fade(kind.Appeal, distance)
		if smoking {
			all[smokePart] += fade(rules.Influence{Adds: rule.Smoke, Reach: kind.Smoke}, distance)
		}
	}
	own := w.Occupant(t)
	for place := range w.Offering(world.Landmark).Around(spatial.Query{From: t, Within: nav.Tiles(max(rule.Reach, 1))}) {
		kind, distance := w.KindOf(place), nav.Distance(t, w.Centre(place))
		if place == own || distance > nav.Tiles(max(kind.Appeal.Reach, kind.Smoke, rule.Ruins.Reach)) {
			continue
		}
		switch b, lot := w.Buildings.At(place), w.Lots.Get(place); {
		case b.Ruined:
			all[ruinsPart] += fade(rule.Ruins, distance)
		case !b.Paused && !b.Unfunded && (lot == nil || lot.State == protocol.Developed):
			add(kind, distance, b.Load > 0 || kind.Supplies == 0 && len(w.Jobs.At(place)) > 0)
		}
	}
	for _, other := range more {
		if other.centre != t {
			add(other.kind, nav.Distance(t, other.centre), true)
		}
	}

	for i := range all {
		all[i] = min(max(all[i], -rule.Most), rule.Most)
	}
	all[basePart] = rule.Base
	return all
}

// fade returns what is left of an influence at a distance.
func fade(influence rules.Influence, distance nav.Cost) protocol.Points {
	return falloff.At(influence.Adds, influence.Reach, distance, nav.Straight)
}
