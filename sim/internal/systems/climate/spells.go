package climate

import (
	"fmt"

	"hearthgrid/sim/internal/annals"
	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/internal/hazard"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// spells has the words for each kind of bad weather, and what keys its draws.
var spells = [...]struct {
	luck                dice.Purpose
	coming, come, ended string
}{
	protocol.Drought: {
		dice.PurposeNamed("drought"),
		"A drought is coming in %s. Store food: fields far from water will yield little",
		"The drought has begun, and will last %s", "The drought has broken",
	},
	protocol.ColdSnap: {
		dice.PurposeNamed("cold snap"),
		"A cold snap is coming in %s. Heating will take far more fuel and power",
		"The cold snap has begun, and will last %s", "The cold snap is over",
	},
}

// Weather turns the seasons, and announces, begins and ends droughts and cold snaps.
func Weather(w *world.World) {
	if today := Today(w); today.HasSeasons() && w.Tick > 0 && today.Into < world.TownStep {
		greet(w, today.Season)
	}
	for i := range spells {
		if kind := protocol.Hazard(i); w.Rules.Hazards.Has(kind) {
			draw(w, kind)
			advance(w, kind)
		}
	}
	settle(w)
}

// draw schedules a spell, at the moment when its warning is due. The year and the seed alone decide
// whether there is one, and on what day.
func draw(w *world.World, kind protocol.Hazard) {
	spell := w.Rules.Hazards.SpellOf(kind)
	begins := w.Tick + spell.Warning
	date := Date(w, begins)
	if !date.HasSeasons() || date.Season != spell.Season {
		return
	}
	roll := dice.Roll(w.Settings.Seed, 0, uint64(date.Year), spells[kind].luck)
	offset := protocol.Tick(roll.Below(int32(max(min(spell.Within, date.Length-world.TownStep), 1))))
	if late := date.Into - offset; late >= 0 && late < world.TownStep &&
		int64(roll.Below(100)) < w.Rules.Hazards.Often(int64(spell.ChancePercent)) && hazard.MayStrike(w, kind, begins) {
		hazard.Add(w, hazard.Event{Kind: kind, Tick: begins})
	}
}

func advance(w *world.World, kind protocol.Hazard) {
	spell, words := w.Rules.Hazards.SpellOf(kind), &spells[kind]
	for e := range hazard.In(w, kind, hazard.Scheduled) {
		if e.Tick > w.Tick+spell.Warning {
			break
		}
		e.Stage, e.Until = hazard.Announced, e.Tick+protocol.Tick(w.Rules.Hazards.Harm(int64(spell.Lasts)))
		if e.Tick > w.Tick {
			w.SoundAlarm(fmt.Sprintf(words.coming, world.Days(e.Tick-w.Tick)), protocol.Spot{}, protocol.Origin{})
		}
	}
	for e := range hazard.In(w, kind, hazard.Announced) {
		if e.Tick <= w.Tick {
			e.Stage = hazard.UnderWay
			w.PostAbout(annals.Hazards, protocol.Notice{Tick: w.Tick, Text: fmt.Sprintf(words.come, world.Days(e.Until-e.Tick)), Bad: true})
		}
	}
	for e := range hazard.In(w, kind, hazard.UnderWay) {
		if e.Until <= w.Tick {
			e.Stage = hazard.Over
			w.PostAbout(annals.Hazards, protocol.Notice{Tick: w.Tick, Text: words.ended})
		}
	}
}

// settle stores what the rest of the game goes by until the next town step.
func settle(w *world.World) {
	now := state.In(w)
	now.Dry = hazard.First(w, protocol.Drought, hazard.UnderWay) != nil
	if today := Today(w); today.HasSeasons() {
		if cold := ColdOf(w, today.Season, hazard.First(w, protocol.ColdSnap, hazard.UnderWay) != nil); cold != now.ColdPercent {
			now.ColdPercent = cold
			w.PowerEdits++ // Heating draws more, or less.
		}
	}
}
