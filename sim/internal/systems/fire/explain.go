package fire

import (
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
	reach := nav.Tiles(w.Rules.Hazards.Fire.WaterReach)
	well, _ := w.Offering(world.Water).Nearest(spatial.Query{From: t, Within: max(reach, 1)}, nil)
	return well != 0 || w.Piped(t) || w.NearWater(t, reach)
}

func blazeRows(w *world.World, place world.Place, fire *blaze, rows []protocol.Row) []protocol.Row {
	if !HasWater(w, w.Centre(place)) {
		rows = append(rows, protocol.Row{Section: protocol.StatusSection, Label: "No water is near enough for buckets", Tone: protocol.BadTone})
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
		if place := w.Occupant(t); flammable(w, place) {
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
