package climate

import (
	"fmt"
	"strings"

	"hearthgrid/sim/internal/annals"
	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/internal/hazard"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// spellWords is the news of a spell. The first two have a place for a span of time.
type spellWords struct{ coming, come, ended string }

var builtInWords = [...]spellWords{
	protocol.Drought: {
		"A drought is coming in %s. Store food: fields far from water will yield little",
		"The drought has begun, and will last %s", "The drought has broken",
	},
	protocol.ColdSnap: {
		"A cold snap is coming in %s. Heating will take far more fuel and power",
		"The cold snap has begun, and will last %s", "The cold snap is over",
	},
}

// wordsFor puts no verb after the title of an added hazard, which may be a plural.
func wordsFor(weather *rules.Weather) spellWords {
	if weather.Kind < protocol.HazardCount {
		return builtInWords[weather.Kind]
	}
	literal := strings.NewReplacer("%", "%%").Replace
	return spellWords{literal(weather.Title) + ": coming in %s. " + literal(weather.Answer), literal(weather.Title) + ": under way, for %s", weather.Title + ": over"}
}

var (
	builtInLuck = [...]dice.Purpose{protocol.Drought: dice.PurposeNamed("drought"), protocol.ColdSnap: dice.PurposeNamed("cold snap")}
	addedLuck   = dice.PurposeNamed("added hazard")
)

func luckOf(weather *rules.Weather) dice.Purpose {
	if weather.Kind < protocol.HazardCount {
		return builtInLuck[weather.Kind]
	}
	return addedLuck + dice.Purpose(weather.Luck)
}

// Weather turns the seasons, and announces, begins and ends the spells of bad weather.
func Weather(w *world.World) {
	if season := SeasonAt(w, w.Tick); season != nil && w.Tick > 0 {
		if _, into := position(w, w.Tick); into-season.Begins < world.TownStep {
			greet(w, season)
		}
	}
	for i := range w.Rules.Hazards.Weathers {
		draw(w, &w.Rules.Hazards.Weathers[i])
		advance(w, &w.Rules.Hazards.Weathers[i])
	}
	settle(w)
}

// draw schedules a spell, at the moment when its warning is due. The year and the seed alone decide
// whether there is one, and on what day. One that names no season may begin on any.
func draw(w *world.World, weather *rules.Weather) {
	y, spell := &w.Rules.Year, &weather.Spell
	if !y.HasSeasons() {
		return
	}
	earliest, within := protocol.Tick(0), y.Length-world.TownStep
	if spell.SeasonName != "" {
		season := &y.Seasons[spell.Season]
		earliest, within = season.Begins, min(spell.Within, season.Length-world.TownStep)
	}
	begins := w.Tick + spell.Warning
	year, into := position(w, begins)
	roll := dice.Roll(w.Settings.Seed, 0, uint64(year), luckOf(weather))
	offset := earliest + protocol.Tick(roll.Below(int32(max(within, 1))))
	if late := into - offset; late >= 0 && late < world.TownStep &&
		int64(roll.Below(100)) < w.Rules.Hazards.Often(int64(spell.ChancePercent)) && hazard.MayStrike(w, weather.Kind, begins) {
		hazard.Add(w, hazard.Event{Kind: weather.Kind, Tick: begins})
	}
}

func advance(w *world.World, weather *rules.Weather) {
	kind, spell, begun := weather.Kind, &weather.Spell, false
	for e := range hazard.In(w, kind, hazard.Scheduled) {
		if e.Tick > w.Tick+spell.Warning {
			break
		}
		e.Stage, e.Until = hazard.Announced, e.Tick+protocol.Tick(w.Rules.Hazards.Harm(int64(spell.Lasts)))
		if e.Tick > w.Tick {
			w.SoundAlarm(fmt.Sprintf(wordsFor(weather).coming, world.Days(e.Tick-w.Tick)), protocol.Spot{}, protocol.Origin{})
		}
	}
	for e := range hazard.In(w, kind, hazard.Announced) {
		if e.Tick <= w.Tick {
			e.Stage, begun = hazard.UnderWay, true
			w.PostAbout(annals.Hazards, protocol.Notice{Tick: w.Tick, Text: fmt.Sprintf(wordsFor(weather).come, world.Days(e.Until-e.Tick)), Bad: true})
		}
	}
	if begun {
		strike(w, weather)
	}
	for e := range hazard.In(w, kind, hazard.UnderWay) {
		if e.Until <= w.Tick {
			e.Stage = hazard.Over
			w.PostAbout(annals.Hazards, protocol.Notice{Tick: w.Tick, Text: wordsFor(weather).ended})
		}
	}
}

// settle stores what the rest of the game goes by until the next town step.
func settle(w *world.World) {
	now, season := state.In(w), SeasonAt(w, w.Tick)
	now.Dry, now.Added = false, 0
	var cold int32
	if season != nil {
		cold = season.ColdPercent
	}
	for i := range w.Rules.Hazards.Weathers {
		weather := &w.Rules.Hazards.Weathers[i]
		if hazard.First(w, weather.Kind, hazard.UnderWay) == nil {
			continue
		}
		cold, now.Dry = changedBy(w, cold, weather), now.Dry || weather.Kind == protocol.Drought
		if weather.Kind >= protocol.HazardCount {
			now.Added |= bitOf(weather.Kind)
		}
	}
	if cold = byDifficulty(w, cold); season != nil && cold != now.ColdPercent {
		now.ColdPercent = cold
		w.PowerEdits++ // Heating draws more, or less.
	}
}
