package sim

import (
	"cmp"

	"hearthgrid/sim/internal/hazard"
	"hearthgrid/sim/internal/systems/climate"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// CalendarReport is the date. In a game without seasons the year is 0 and the season is empty.
type CalendarReport struct {
	Year   int32  `json:"year"`
	Season string `json:"season"`
}

// EventReport describes a hazard that has struck.
type EventReport struct {
	Tick   protocol.Tick `json:"tick"`
	Kind   string        `json:"kind"`
	X      int32         `json:"x"` // zero for the weather
	Y      int32         `json:"y"`
	Over   bool          `json:"over"`
	Struck int32         `json:"struck"` // the buildings that caught fire, or the people who fell sick
	Lost   int32         `json:"lost"`   // those of them that burnt down, or died
}

func fillYear(r *Report, w *world.World, wanted fieldSet) {
	if today := climate.Today(w); today.HasSeasons() {
		r.Calendar = CalendarReport{today.Year, cmp.Or(today.Added, today.Season.String())}
	}
	if wanted.has("deaths") {
		r.Deaths = map[string]int32{}
		for _, cause := range protocol.CausesOfDeath() {
			r.Deaths[cause.String()] = w.Ledger.Gone[cause-world.FirstCause]
		}
	}
	if wanted.has("events") {
		r.Events = []EventReport{}
		for e := range hazard.Begun(w) {
			r.Events = append(r.Events, EventReport{e.Tick, w.Rules.Hazards.NameOf(e.Kind), e.At.X, e.At.Y, e.Stage == hazard.Over, e.Struck, e.Lost})
		}
	}
}
