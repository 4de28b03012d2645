package fire

import (
	"cmp"
	"slices"

	"hearthgrid/ecs"
	"hearthgrid/sim/internal/hazard"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/overlays"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/spatial"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// HasWater reports whether buckets can be filled near enough to a tile to be of use against a fire there.
func HasWater(w *world.World, t protocol.Tile) bool {
	return waterWithin(w, t, w.Rules.Hazards.Fire.WaterReach)
}

func waterWithin(w *world.World, t protocol.Tile, tiles int32) bool {
	reach := nav.Tiles(tiles)
	well, _ := w.Offering(world.Water).Nearest(spatial.Query{From: t, Within: max(reach, 1)}, nil)
	return well != 0 || w.Piped(t) || w.NearWater(t, reach)
}

// whyItCaught returns the greatest cause of a building's risk, as the end of a sentence.
func whyItCaught(w *world.World, place world.Place) string {
	causes := causesAt(w, place, appendNeighbours(nil, w, place))
	words := [len(causes)]string{", from a spark indoors", ", from its hearth", ", where the buildings stand close", ", in the drought"}
	worst := slices.MaxFunc(causes[:], func(a, b hazard.Cause) int { return cmp.Compare(a.Amount, b.Amount) })
	return words[slices.Index(causes[:], worst)]
}

// handy is the distance within which water is near enough for buckets to win, in tiles.
const handy = 8

// whyItFell returns what those who fought a fire lacked.
func whyItFell(w *world.World, place world.Place) string {
	switch at := w.Centre(place); {
	case watched(w, at):
		return "it was too much for the fire station"
	case !HasWater(w, at):
		return "no water was near"
	case w.Visitors(place) == 0:
		return "nobody was near to fight it"
	case !waterWithin(w, at, handy):
		return "the water was too far to carry"
	default:
		return "buckets were not enough without a fire station"
	}
}

func blazeRows(w *world.World, place world.Place, fire *blaze, rows []protocol.Row) []protocol.Row {
	switch at := w.Centre(place); {
	case !HasWater(w, at):
		rows = append(rows, protocol.Row{Section: protocol.StatusSection, Label: "No water is near enough for buckets", Tone: protocol.BadTone})
	case !waterWithin(w, at, handy):
		rows = append(rows, protocol.Row{Section: protocol.StatusSection, Label: "The water is a long way to carry", Tone: protocol.NotableTone})
	}
	return append(rows,
		world.Gauge("Flames", "icon_fire", w.Buildings.At(place).Flames, protocol.BadTone),
		world.Gauge("Burnt", "", world.Share(fire.Damage, w.Rules.Hazards.Fire.Ruins), protocol.BadTone),
		protocol.Row{Section: protocol.ConditionSection, Form: protocol.NumberRow, Label: "Fighting it", Number: int64(w.Visitors(place))},
	)
}

// AppendRows appends a warning if a kind of building in an area could not be saved from a fire, once fires threaten.
func AppendRows(rows []protocol.Row, w *world.World, kind *rules.Kind, area protocol.Rect) []protocol.Row {
	if hazard.Threatens(w, protocol.Fire, w.Tick) && kind.FireRisk > 0 && !HasWater(w, area.Centre()) && !watched(w, area.Centre()) {
		rows = append(rows, protocol.Row{Section: protocol.ConditionSection, Icon: "icon_fire", Label: "No water near to fight a fire", Tone: protocol.NotableTone})
	}
	return rows
}

var _ = overlays.DeclareRisk(overlays.Overlay{
	OverlayInfo: protocol.OverlayInfo{Name: "fire_risk", Title: "Fire", Meanings: hazard.Meanings},
	Offered:     func(r *rules.Rules) bool { return r.Hazards.Has(protocol.Fire) },
	GradeTile: func(w *world.World, t protocol.Tile) protocol.Grade {
		if place := w.Occupant(t); hazard.Flammable(w, place) {
			return hazard.Grade(Risk(w, place))
		}
		return protocol.Ungraded
	},
	Trace: func(w *world.World, mark func(protocol.Rect, protocol.Grade)) {
		for place := range ecs.Query(blazes.In(w)) {
			mark(w.PlanOf(place).Area, protocol.Severe)
		}
	},
})
