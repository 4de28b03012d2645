package sickness

import (
	"hearthgrid/sim/internal/hazard"
	"hearthgrid/sim/internal/overlays"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// At returns how many of a building's residents are sick, or how many patients a clinic has.
func At(w *world.World, place world.Place) (n int32) {
	if w.Finished(place) && w.KindOf(place).Wards > 0 && !w.OnFire(place) {
		return w.Guests(place)
	}
	for _, p := range w.Homes.At(place) {
		if Has(w, p) {
			n++
		}
	}
	return n
}

// illnessRows shows nothing of a carrier, who does not know.
func illnessRows(w *world.World, p world.Person, ill *illness, rows []protocol.Row) []protocol.Row {
	switch ill.Stage {
	case sick:
		label := "Sick, and not in a clinic"
		if inClinic(w, p) {
			label = "Sick, and being nursed"
		}
		lasts := w.Rules.Hazards.Sickness.Lasts
		return append(rows,
			protocol.Row{Section: protocol.StatusSection, Icon: "icon_sickness", Label: label, Tone: protocol.BadTone},
			world.Gauge("Recovery", "icon_sickness", protocol.Full-world.Share(max(ill.Until-w.Tick, 0), lasts), protocol.NotableTone),
		)
	case immune:
		return append(rows, protocol.Row{Section: protocol.ConditionSection, Label: "Immune for", Text: world.Days(max(ill.Until-w.Tick, 0)), Tone: protocol.GoodTone})
	default:
		return rows
	}
}

// AppendRows appends how many are sick in a home, or how full a clinic is.
func AppendRows(rows []protocol.Row, w *world.World, place world.Place) []protocol.Row {
	row := protocol.Row{Section: protocol.ConditionSection, Form: protocol.NumberRow, Icon: "icon_sickness", Label: "Sick", Number: int64(At(w, place)), Tone: protocol.BadTone}
	if wards := w.KindOf(place).Wards; wards > 0 && w.Finished(place) {
		row.Label, row.Tone = "Patients", protocol.PlainTone
		return append(rows, row, protocol.Row{Section: protocol.ConditionSection, Form: protocol.NumberRow, Label: "Free beds", Number: int64(wards) - row.Number})
	}
	if row.Number > 0 {
		rows = append(rows, row)
	}
	return rows
}

var _ = overlays.DeclareRisk(overlays.Overlay{
	OverlayInfo: protocol.OverlayInfo{Name: "sickness_risk", Title: "Sickness", Meanings: [...]string{"Low risk", "Some risk", "High risk, or someone is sick"}},
	Offered:     func(r *rules.Rules) bool { return r.Hazards.Has(protocol.Sickness) },
	GradeTile: func(w *world.World, t protocol.Tile) protocol.Grade {
		switch home := w.Occupant(t); {
		case home == 0 || !w.Offers(home, world.Dwelling):
			return protocol.Ungraded
		case At(w, home) > 0:
			return protocol.Severe
		default:
			return hazard.Grade(Risk(w, home))
		}
	},
})
