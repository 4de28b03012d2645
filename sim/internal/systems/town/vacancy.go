package town

import (
	"hearthgrid/ecs"
	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/internal/systems/fuel"
	"hearthgrid/sim/internal/systems/society"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Vacancy gives each free bed in a lot a chance of a newcomer, provided that it is warm, nobody is
// homeless and the town can feed and has drawn one more.
func (t *Systems) Vacancy() {
	w := t.w
	if !w.Settings.Newcomers || w.Lost() || !society.Awaited(w, 1) {
		return
	}
	for place := range ecs.Query(w.Lots) {
		if !w.Offers(place, world.Bed) || fuel.Unheated(w, place) {
			continue
		}
		l, roll := t.census.Of(place), w.Roll(uint64(place), dice.Vacancy)
		for range w.FreeBeds(place) {
			if roll.Below(100) < t.r.VacancyPercent && l.Region != nav.Nowhere && l.Homeless == 0 && t.census.WhyNoNewcomer(l, 1) == protocol.OK && society.Admit(w, 1) {
				l.AddPerson(w.Identities.Get(w.NewTownsperson(place, l.Region)).Stage)
			}
		}
	}
}
