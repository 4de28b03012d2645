package rules

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"

	"hearthgrid/internal/tomlfile"
	"hearthgrid/internal/words"
	"hearthgrid/sim/protocol"
)

// Weather is a hazard that is announced, covers the whole map and lasts for a spell. A [[hazard]] is one, and
// the drought and the cold snap are resolved into two more.
type Weather struct {
	// What rules, scenarios and reports call it. Its icon is `icon_NAME`.
	Name string `toml:"name"`
	// What the player sees it called.
	Title string `toml:"title"`
	// What it does and what helps, for the warning.
	Answer string `toml:"answer"`
	// When it may come by chance. A scenario can force it at any time.
	Onset Onset `toml:"onset,inline"`
	// When in the year it comes, and for how long. With no season it may come on any day.
	Spell Spell `toml:"spell,inline"`
	// What it takes off the yield of a field.
	CutPercent int32 `toml:"cut_percent" range:"0,100"`
	// Above 0, a field is spared if its middle is so near to water, or in reach of a waterworks.
	WaterReach int32 `toml:"water_reach" range:"0,64"`
	// It scales the risk of fire, and its spread. If it is left out, it is 100.
	FirePercent int32 `toml:"fire_percent" range:"100,1000"`
	// It scales the season's cold. If it is left out, it is 100. Above that it is at least as cold as winter.
	ColdPercent int32 `toml:"cold_percent" range:"0,400"`
	// With "dry" it keeps off the rain and parches the grass. With "wet" it rains or snows throughout.
	SkyName string `toml:"sky"`
	// The further thousandths of each good that are lost in a day.
	NamedSpoils NamedAmounts `toml:"spoils,inline,omitempty"`
	// So many buildings catch fire as it begins.
	Fires int32 `toml:"fires" range:"0,100"`
	// Sickness breaks out in so many homes as it begins.
	Outbreaks int32 `toml:"outbreaks" range:"0,100"`

	// The entry takes the place of one of the same name, and has to be complete. Otherwise it amends that one.
	Replace bool `toml:"replace,omitempty"`

	Kind        protocol.Hazard  `toml:"-"`
	Luck        uint32           `toml:"-"` // It keys the draws, so that they do not depend on other mods.
	WaterSpares bool             `toml:"-"` // Fields within WaterReach of water, or of a waterworks, yield as ever.
	Chills      bool             `toml:"-"` // It is at least as cold as winter.
	Dry, Wet    bool             `toml:"-"`
	Spoils      protocol.Amounts `toml:"-"` // in thousandths a day
}

// Info returns what the player is told of an added hazard.
func (w *Weather) Info() protocol.HazardInfo {
	return protocol.HazardInfo{Name: w.Name, Title: w.Title, Answer: w.Answer, WaterSpares: w.WaterSpares}
}

// WeatherOf returns the rules of a hazard, or nil if it has a place or the rules lack it.
func (h *Hazards) WeatherOf(kind protocol.Hazard) *Weather {
	for i := range h.Weathers {
		if h.Weathers[i].Kind == kind {
			return &h.Weathers[i]
		}
	}
	return nil
}

// Added returns the hazards that the rules add, whose kinds count up from protocol.HazardCount.
func (h *Hazards) Added() []Weather {
	if first := slices.IndexFunc(h.Weathers, func(w Weather) bool { return w.Kind >= protocol.HazardCount }); first >= 0 {
		return h.Weathers[first:]
	}
	return nil
}

// NameOf returns the name of a built-in or an added hazard, as in scenarios and reports.
func (h *Hazards) NameOf(kind protocol.Hazard) string {
	if weather := h.WeatherOf(kind); weather != nil {
		return weather.Name
	}
	return kind.String()
}

// TitleOf returns a built-in or an added hazard in plain words.
func (h *Hazards) TitleOf(kind protocol.Hazard) string {
	if weather := h.WeatherOf(kind); weather != nil {
		return weather.Title
	}
	return kind.Title()
}

// resolveWeathers runs once the goods, buildings, ranks and seasons are resolved.
func (r *Rules) resolveWeathers(a *checker) {
	h := &r.Hazards
	for _, w := range [...]Weather{
		{
			Kind: protocol.Drought, Onset: h.Drought.Onset, Spell: h.Drought.Spell, Dry: true, ColdPercent: 100,
			CutPercent: h.Drought.CutPercent, WaterReach: h.Drought.WaterReach, WaterSpares: true, FirePercent: max(h.Drought.FirePercent, 100),
		},
		{Kind: protocol.ColdSnap, Onset: h.ColdSnap.Onset, Spell: h.ColdSnap.Spell, Chills: true, ColdPercent: h.ColdSnap.ColdPercent, FirePercent: 100},
	} {
		if h.Has(w.Kind) {
			var err error
			w.Name, w.Title = w.Kind.String(), w.Kind.Title()
			w.Spell.Season, err = r.SeasonNamed(w.Spell.SeasonName)
			a.report("hazards."+w.Name+".spell", err)
			h.Weathers = append(h.Weathers, w)
		}
	}
	if len(r.AddedHazards) > protocol.AddedHazardLimit {
		a.report("hazard", fmt.Errorf("at most %d hazards can be added", protocol.AddedHazardLimit))
		return
	}
	var names []string
	for i, w := range r.AddedHazards {
		w.Kind, w.Luck = protocol.HazardCount+protocol.Hazard(i), crc32.ChecksumIEEE([]byte(w.Name))
		if slices.Contains(protocol.HazardNames(), w.Name) {
			reportEntry(a, "hazard", i, w.Name, fmt.Errorf("it is built in; change it under [hazards.%s]", w.Name))
		} else {
			reportEntry(a, "hazard", i, w.Name, cmp.Or(addName(&names, w.Name), r.resolveComing(&w), r.resolveEffects(&w)))
		}
		w.Title = cmp.Or(w.Title, titleOf(w.Name))
		w.Answer = cmp.Or(w.Answer, r.effectsText(&w))
		h.Weathers = append(h.Weathers, w)
	}
}

// resolveComing checks when an added hazard comes.
func (r *Rules) resolveComing(w *Weather) error {
	spell := &w.Spell
	var wrong mistakeList
	wrong.addIf(spell.Lasts == 0, "it needs a spell that lasts some time, such as spell = { lasts = 7200 }")
	wrong.addIf(spell.Within > 0 && spell.SeasonName == "", "its spell comes within some time of the start of a season, but names none")
	var seasonErr, rankErr error
	switch {
	case (spell.ChancePercent > 0 || spell.SeasonName != "") && !r.Year.HasSeasons():
		seasonErr = fmt.Errorf("it has its chance once a year, but %w", errNoSeasons)
	case spell.SeasonName != "":
		spell.Season, seasonErr = r.SeasonNamed(spell.SeasonName)
	}
	w.Onset.Rank, rankErr = r.OptionalRank(w.Onset.RankName)
	return wrong.errWith(cmp.Or(seasonErr, rankErr))
}

// resolveEffects checks what an added hazard does. It refuses an effect on something that the rules lack.
func (r *Rules) resolveEffects(w *Weather) error {
	var wrong mistakeList
	needs := func(key string, given bool, what string, has bool) {
		wrong.addIf(given && !has, fmt.Sprintf("it has %s, but these rules have no %s", key, what))
	}
	needs("cut_percent", w.CutPercent > 0, "seasonal building", slices.ContainsFunc(r.Kinds, func(k Kind) bool { return k.Seasonal }))
	needs("cold_percent", w.ColdPercent != 100, "seasons", r.Year.HasSeasons())
	needs("sky", w.SkyName != "", "seasons", r.Year.HasSeasons())
	needs("fire_percent", w.FirePercent != 100, "fire", r.Hazards.Has(protocol.Fire))
	needs("fires", w.Fires > 0, "fire", r.Hazards.Has(protocol.Fire))
	needs("outbreaks", w.Outbreaks > 0, "sickness", r.Hazards.Has(protocol.Sickness))
	wrong.addIf(w.WaterReach > 0 && w.CutPercent == 0, "water_reach spares fields from a cut_percent, which it lacks")
	w.WaterSpares, w.Chills = w.WaterReach > 0, w.ColdPercent > 100

	var skyErr, spoilsErr error
	if w.SkyName != "" {
		var sky int
		sky, skyErr = tomlfile.Choose("sky", w.SkyName, []string{"dry", "wet"})
		w.Dry, w.Wet = sky == 0, sky == 1
	}
	w.Spoils, spoilsErr = r.Count(w.NamedSpoils)
	wrong.addIf(slices.Max(w.Spoils[:]) > protocol.Amount(protocol.Full), "spoils is the thousandths of a stock that are lost in a day, from 0 to 1000")
	if err := wrong.errWith(cmp.Or(skyErr, spoilsErr)); err != nil || r.effectsText(w) != "" {
		return err
	}
	return errors.New("it does nothing; give it cut_percent, cold_percent, fire_percent, sky, spoils, fires or outbreaks, or name it in a [[happiness_part]]")
}

// effectsText says what a hazard does, for one that has no answer of its own. It is empty if that is nothing.
func (r *Rules) effectsText(w *Weather) string {
	var effects, spoilt []string
	add := func(holds bool, effect string) {
		if holds {
			effects = append(effects, effect)
		}
	}
	for g, good := range r.Goods {
		if w.Spoils[g] > 0 {
			spoilt = append(spoilt, good.Noun())
		}
	}
	add(w.CutPercent > 0 && w.WaterSpares, "fields far from water yield less")
	add(w.CutPercent > 0 && !w.WaterSpares, "fields yield less")
	add(w.ColdPercent > 100, "heating takes more")
	add(w.ColdPercent < 100, "heating takes less")
	add(w.Dry, "no rain falls")
	add(w.Wet, "the sky never clears")
	add(len(spoilt) > 0, words.List(spoilt)+" will spoil")
	add(w.FirePercent > 100, "fires start more easily")
	add(w.Fires > 0, "buildings catch fire")
	add(w.Outbreaks > 0, "sickness breaks out")
	add(slices.ContainsFunc(r.AddedParts, func(p Part) bool {
		_, err := tomlfile.Choose("hazard", p.HazardName, []string{w.Name})
		return err == nil
	}), "happiness changes")
	if effects == nil {
		return ""
	}
	return words.Capitalised(words.List(effects)) + "."
}
