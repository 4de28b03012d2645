// Package outlook works out for the player whether food, fuel and power will last the winter. It imports
// world, hazard, climate and trade.
package outlook

import (
	"slices"

	"hearthgrid/sim/internal/hazard"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/systems/climate"
	"hearthgrid/sim/internal/systems/trade"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// Tally is what the outlook needs to know of all places. Its zero value has counted none.
type Tally struct {
	room, spoiling   world.Totals   // the stores' capacity, and the millionths of a unit that spoil in a day
	makers, stopped  world.Totals   // the workplaces that can make each good, and those that could until lately
	hearths, plants  int64          // the heat that they burn in a day of ordinary winter, and at full load
	furnaces         int64          // the heat that those which run burn in a day of work
	heating, heatNow protocol.Power // what the developed lots draw for heat in the worst of the winter, and now
	lots             protocol.Power // and for all else, which no network wants while its plants stand still
	winterCold       int32
	begun            bool
}

// Add counts one place.
func (t *Tally) Add(w *world.World, place world.Place) {
	if !w.Rules.Year.HasSeasons() {
		return
	}
	if !t.begun {
		t.begun = true
		_, t.winterCold = climate.WinterCold(w)
	}
	for g := range w.Rules.GoodCount() {
		if held := w.Held(place, g); held > 0 {
			t.spoiling[g] += int64(held) * climate.DailySpoilage(w, place, g)
		}
		if w.Stores(place) {
			t.room[g] += int64(w.LimitOf(place, g).Most)
		}
	}
	if !w.Finished(place) {
		return
	}
	t.addMaker(w, place)
	switch b, kind := w.Buildings.At(place), w.KindOf(place); {
	case kind.HasHearth() && (len(w.Homes.At(place)) > 0 || kind.Seats > 0 && !b.Paused):
		t.hearths += int64(kind.Burns)
	case kind.HasFurnace() && !b.Stopped:
		t.furnaces += int64(kind.Burns)
	case kind.IsFired() && !b.Paused:
		t.plants += int64(kind.Burns)
	case kind.Heating > 0 && w.Lots.At(place).State == protocol.Developed:
		t.lots += kind.Draws
		t.heating += climate.HeatingOf(kind.Heating, t.winterCold)
		t.heatNow += climate.HeatingOf(kind.Heating, climate.Cold(w))
	}
}

func (t *Tally) addMaker(w *world.World, place world.Place) {
	b, kind := w.Buildings.At(place), w.KindOf(place)
	cannot := []protocol.Reason{protocol.SwitchedOff, protocol.Burning, protocol.Unreachable, protocol.TooFar, protocol.NoTrees, protocol.NoFish, protocol.NoCoal}
	switch {
	case !kind.Produces():
	case !slices.Contains(cannot, b.Status.Reason):
		for _, g := range kind.Products {
			t.makers[g]++
		}
	case w.Tick-b.LastRan < protocol.TicksPerDay:
		for _, g := range kind.Products {
			t.stopped[g]++
		}
	}
}

// winter is the present winter or the next.
type winter struct {
	until  protocol.Tick // before it begins
	lasts  protocol.Tick // from then until spring
	barren protocol.Tick // for how much of that nothing grows
}

func winterAhead(w *world.World) winter {
	today := climate.Today(w)
	if today.Season == protocol.Winter {
		return winter{lasts: today.Length - today.Into, barren: w.Rules.Year.BarrenWinter(today.Into)}
	}
	return winter{until: today.Until(protocol.Winter), lasts: today.LengthOf(protocol.Winter), barren: w.Rules.Year.BarrenWinter(0)}
}

// Finish returns the outlook, given the colony's stock and the sum of its power networks.
func (t *Tally) Finish(w *world.World, stock *protocol.Amounts, power protocol.PowerBalance) protocol.Outlook {
	if !w.Rules.Year.HasSeasons() {
		return protocol.Outlook{}
	}
	ahead := winterAhead(w)
	outlook := protocol.Outlook{Power: max(power.Wanted-t.heatNow, t.lots) + t.heating}
	outlook.Food = t.provide(w, stock, ahead, t.food(w, ahead))
	outlook.Fuel = t.provide(w, stock, ahead, t.fuel(w, power.Capacity, outlook.Power))
	return outlook
}

// demand is what a winter takes of food or of fuel.
type demand struct {
	worth  func(*rules.Good) int64 // how much of it one unit of a good meets
	daily  int64
	beyond protocol.Tick // for how long into spring it has to last
}

func (t *Tally) food(w *world.World, ahead winter) demand {
	d := demand{worth: func(g *rules.Good) int64 { return int64(g.Feeds) }, beyond: w.Rules.Food.Short / 2}
	if w.Settings.Feels[protocol.Hunger] && ahead.barren > 0 {
		d.daily = int64(w.Identities.Len()) * int64(protocol.Full) * int64(protocol.TicksPerDay) / int64(w.Rules.Need(protocol.Hunger).Span)
		d.daily = d.daily * int64(ahead.barren) / int64(ahead.lasts)
	}
	return d
}

func (t *Tally) fuel(w *world.World, capacity, wanted protocol.Power) demand {
	meanCold, _ := climate.WinterCold(w)
	d := demand{worth: func(g *rules.Good) int64 { return int64(g.Heat) }, daily: t.hearths*int64(meanCold)/100 + t.plants + t.furnaces}
	if capacity > wanted {
		d.daily -= t.plants * int64(capacity-wanted) / int64(capacity)
	}
	return d
}

// provide sets the stock against a demand. Until winter the stock is taken to change as it did over the
// last day, without the makers that have since stopped, and within what the stores can hold. In winter only what is gathered all the year, or bought, adds to it.
func (t *Tally) provide(w *world.World, stock *protocol.Amounts, ahead winter, d demand) protocol.Provision {
	const day = int64(protocol.TicksPerDay)
	first := slices.IndexFunc(w.Rules.Goods, func(g rules.Good) bool { return d.worth(&g) > 0 })
	if first < 0 || d.daily == 0 {
		return protocol.Provision{}
	}
	var held, room, change, gathered, spoiling int64
	for g := range w.Rules.GoodCount() {
		worth := d.worth(&w.Rules.Goods[g])
		made, used := lastDay(w, g)
		made = made * t.makers[g] / max(t.makers[g]+t.stopped[g], 1)
		imported := trade.DailyImports(w, g)
		made = max(made, min(imported, used)) // Imports stop at the standing order, so they only keep the stock up.
		if thawing(w) && !gatheredInWinter(w.Rules, g) {
			made = max(made, used)
		}
		held, change, spoiling = held+worth*int64(stock[g]), change+worth*(made-used), spoiling+worth*t.spoiling[g]/hazard.Million
		if int(g) == first || w.Ledger.Started[g]+w.Ledger.Produced[g] > 0 {
			room += worth * t.room[g]
		}
		if gatheredInWinter(w.Rules, g) {
			imported = max(imported, made)
		}
		gathered += worth * imported
	}
	// A stock that is used up evenly is, on average, half there to spoil.
	needed := (d.daily*int64(ahead.lasts+d.beyond) + spoiling*int64(ahead.lasts)/2) / day
	atWinter := min(max(held+change*int64(ahead.until)/day, 0), max(room, held))
	expected := atWinter - held + gathered*int64(ahead.lasts)/day
	units := func(n int64) protocol.Amount { return protocol.Amount(min(n/d.worth(&w.Rules.Goods[first]), 1<<30)) }
	p := protocol.Provision{
		Good: protocol.GoodID(first), Stock: units(held), Needed: units(needed), Expected: units(expected), Room: units(room),
		Lasts: protocol.Tick(held * day / d.daily), Verdict: protocol.Short,
	}
	if p.Stock+p.Expected >= p.Needed {
		p.Verdict = protocol.OnCourse
	}
	if p.Verdict == protocol.OnCourse && p.Stock >= p.Needed {
		p.Verdict = protocol.Stocked
	}
	return p
}

// thawing reports whether the last day's accounts reach back into winter, and so say nothing of what the fields yield.
func thawing(w *world.World) bool {
	today := climate.Today(w)
	return today.Season == protocol.Spring && today.Year > 1 && today.Into < protocol.TicksPerDay+AccountStep
}

// gatheredInWinter reports whether a good is made only by workplaces that need neither a season nor inputs.
func gatheredInWinter(r *rules.Rules, g protocol.GoodID) bool {
	for i := range r.Kinds {
		if kind := &r.Kinds[i]; kind.Makes[g] > 0 && (kind.Seasonal || kind.Takes != protocol.Amounts{}) {
			return false
		}
	}
	return true
}
