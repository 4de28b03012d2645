package sim

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"hearthgrid/ecs"
	"hearthgrid/internal/words"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/internal/systems/climate"
	"hearthgrid/sim/internal/systems/treasury"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// describeObstacles words each as a thing and a cause, to be read in a refusal or after "Removed".
func describeObstacles(w *world.World, misfits []world.Misfit, goals []string) (obstacles []string) {
	const mostListed = 3
	for _, misfit := range misfits {
		var spots []string
		for _, place := range misfit.Places[:min(len(misfit.Places), mostListed)] {
			spots = append(spots, fmt.Sprint(w.Buildings.At(place).At))
		}
		if more := len(misfit.Places) - len(spots); more > 0 {
			spots = append(spots, fmt.Sprint(more, " more places"))
		}
		obstacles = append(obstacles, fmt.Sprintf("the %s at %s: %s", misfit.Kind.Noun(), strings.Join(spots, " and "), misfit.Why))
	}
	for _, goal := range goals {
		obstacles = append(obstacles, fmt.Sprintf("the goal “%s”: the new rules cannot judge it", goal))
	}
	return obstacles
}

// describeLostRules says what the game had on top of its ruleset and difficulty, and no longer has.
func (g *Game) describeLostRules(migrated *Game) []string {
	var dropped []string
	for _, mod := range g.inner.Mods {
		if !slices.ContainsFunc(migrated.inner.Mods, func(kept state.Mod) bool { return kept.Name == mod.Name }) {
			dropped = append(dropped, fmt.Sprintf("%q", mod.Name))
		}
	}
	if len(g.inner.Mods) == 0 && g.hasOwnRules() {
		return []string{"The rules that it had of its own, from a scenario or an earlier version, give way."}
	}
	return sentenceAbout("Mods that it no longer has: %s.", dropped)
}

func (g *Game) hasOwnRules() bool {
	plain, err := Migration{Ruleset: g.inner.Ruleset}.rulesFor(g)
	return err == nil && !bytes.Equal(plain.Text(), g.Rules())
}

func describeLostGoods(w *world.World, numbers *rules.Renumbering) []string {
	free, atSites := w.Stocktake()
	var lost []string
	for g := range w.Rules.GoodCount() {
		if n := free[g] + atSites[g]; n > 0 && !rules.Keeps(numbers.Goods, g) {
			lost = append(lost, fmt.Sprint(n, " ", w.Rules.Goods[g].Noun()))
		}
	}
	return sentenceAbout("Lost, as the new rules have no such goods: %s.", lost)
}

// sentenceAbout returns a sentence that lists some things, or none if there are none.
func sentenceAbout(format string, things []string) []string {
	if len(things) == 0 {
		return nil
	}
	return []string{fmt.Sprintf(format, words.List(things))}
}

// colonyCensus counts what a colony may lose by new rules.
type colonyCensus struct {
	housed, employed, levels int32
	money                    protocol.Money
}

func censusOf(w *world.World) colonyCensus {
	c := colonyCensus{housed: w.Homes.Len(), employed: w.Jobs.Len(), money: treasury.Money(w)}
	for _, lot := range ecs.Query(w.Lots) {
		c.levels += int32(lot.Level)
	}
	return c
}

func describeChanges(w *world.World, m *world.Migration, before colonyCensus) (changes []string) {
	sayIf := func(so bool, format string, values ...any) {
		if so {
			changes = append(changes, fmt.Sprintf(format, values...))
		}
	}
	after, from, to := censusOf(w), m.From, m.To
	sayIf(after.housed < before.housed, "People who lose their homes: %d.", before.housed-after.housed)
	sayIf(after.employed < before.employed, "People who lose their jobs: %d.", before.employed-after.employed)
	sayIf(after.levels < before.levels, "Levels that lots lose: %d.", before.levels-after.levels)
	sayIf(from.Money.InUse() && !to.Money.InUse(), "The treasury and its %d coins are gone.", before.money)
	sayIf(!from.Money.InUse() && to.Money.InUse(), "The treasury starts with %d coins.", after.money)
	if len(to.Ranks) > 0 && !rules.Keeps(m.Ranks, m.Was.Town.Rank) {
		sayIf(true, "Its rank is %s. What that has not unlocked stays, but no more of it can be ordered.", to.Ranks[w.Town.Rank].Name)
	}
	sayIf(!from.Year.HasSeasons() && to.Year.HasSeasons(), "It has seasons from now on, and is in %s.", climate.Today(w).Season)
	sayIf(from.Year.HasSeasons() && !to.Year.HasSeasons(), "It has no seasons any longer.")
	// The warnings come first, as the window shows only a few lines at once.
	return slices.Concat(warnOfMissingServices(w, m), warnOfUnhappiness(w), changes,
		sentenceAbout("The map stays as it is, so it goes without %s.", absentDeposits(from, to)),
		sentenceAbout("Ground that becomes grass, as the new rules lack it or let nobody cross it: %s.", lostGrounds(m)),
		sentenceAbout("New seasons: %s.", added(m.Seasons, to.SeasonNames())),
		sentenceAbout("New hazards: %s.", added(m.Hazards, to.HazardNames())),
		sentenceAbout("New needs: %s.", added(m.Needs, to.NeedNames())),
		sentenceAbout("New goods: %s.", added(m.Goods, to.GoodNames())),
		sentenceAbout("New buildings: %s.", added(m.Kinds, to.KindNames())),
	)
}

// absentDeposits names what the new rules put on a new map, and the old ones did not.
func absentDeposits(from, to *rules.Rules) (names []string) {
	for _, d := range []struct {
		name     string
		from, to *rules.Deposit
	}{{"fishing grounds", &from.Land.Fish, &to.Land.Fish}, {"coal", &from.Land.Coal, &to.Land.Coal}, {"ruins", &from.Land.Ruin, &to.Land.Ruin}} {
		if d.from.Spacing == 0 && d.to.Spacing > 0 {
			names = append(names, d.name)
		}
	}
	for _, ground := range to.AddedGrounds {
		if ground.Spacing > 0 && !slices.ContainsFunc(from.AddedGrounds, func(was rules.AddedGround) bool { return was.Name == ground.Name }) {
			names = append(names, ground.Noun())
		}
	}
	return names
}

func lostGrounds(m *world.Migration) (names []string) {
	for _, ground := range m.From.AddedGrounds {
		if !rules.Keeps(m.Fertilities, ground.Fertility) && slices.Contains(m.Was.Terrain.Fertility, ground.Fertility) {
			names = append(names, ground.Noun())
		}
	}
	return names
}

// added returns those of the new names that no old number leads to.
func added(numbers rules.Numbers, names []string) (fresh []string) {
	for i, name := range names {
		if !slices.Contains(numbers, i) {
			fresh = append(fresh, name)
		}
	}
	return fresh
}
