package sickness

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Migrate cures everyone under rules that have no sickness, and otherwise makes no bout outlast the new rules' own.
func Migrate(w *world.World, _ *world.Migration) {
	rule, possible := &w.Rules.Hazards.Sickness, w.Rules.Hazards.Has(protocol.Sickness)
	lasts := [...]protocol.Tick{carrying: rule.Incubates, sick: rule.Lasts, immune: rule.Immunity}
	for p := range ecs.Query(w.Identities) {
		if ill := illnesses.In(w).Get(p); !possible {
			illnesses.In(w).Remove(p)
		} else if ill != nil {
			ill.Until, ill.Nursed = min(ill.Until, w.Tick+lasts[ill.Stage]), min(ill.Nursed, rule.Lasts)
		}
	}
	for place := range ecs.Query(w.Buildings) {
		if !possible || w.BedsAt(place) == 0 {
			squalors.In(w).Remove(place)
		}
	}
}
