package sim_test

import (
	"fmt"
	"strings"
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/scenario"
)

// worldExample returns the rules under a heading of the manual's page on modding the world.
func worldExample(t testing.TB, heading string) string {
	t.Helper()
	return exampleOn(t, "modding-world.md", heading)
}

// scenarioWith starts a scenario of the full ruleset, whose own rules are those of a mod.
func scenarioWith(t testing.TB, text, mod string) *story {
	t.Helper()
	game, err := scenario.Parse("modded.toml", []byte("ruleset = 'full'\nnewcomers = false\nneeds = []\n"+text+"\n"+strings.ReplaceAll(mod, "[[", "[[rules.")), scenario.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return &story{game, t}
}

func TestAnAddedSeasonTakesItsPlaceInTheYear(t *testing.T) {
	s := hamlet(nil).in("thaw").needingOnly().modded(`year.season = 300
season = [
	{ name = "monsoon", like = "summer", length = 600, news = "Stay dry" },
	{ name = "deep_frost", like = "winter", cold_percent = 180 },
	{ name = "thaw", like = "spring", before = true },
]`).begin(t)
	equal(t, "the time until winter", s.stats().Calendar.Until(protocol.Winter), 1800)
	var seen []string
	for range 9 {
		s.run(60)
		date, stats := s.look().Calendar, s.stats()
		seen = append(seen, fmt.Sprint(date.Year, " ", date.Season, " ", stats.Weather.ColdPercent))
		if date.Season == "deep_frost" {
			equal(t, "the snow", stats.Weather.Snow > 0, true)
			equal(t, "what it counts as", stats.Calendar.Season, protocol.Winter)
		}
		s.run(240)
	}
	equal(t, "the seasons", strings.Join(seen, ", "),
		"1 thaw 0, 1 spring 0, 1 summer 0, 1 monsoon 0, 1 monsoon 0, 1 autumn 20, 1 winter 100, 1 deep_frost 180, 2 thaw 0")
	equal(t, "the news", s.notice("Monsoon").Text, "Monsoon has come. Stay dry")
	equal(t, "the end of winter", s.notice("this winter").Text, "Thaw has come, and nobody starved or froze this winter")
	equal(t, "the order in the catalog", s.Catalog().Seasons[3], protocol.SeasonInfo{Name: "monsoon", Title: "Monsoon", Like: protocol.Summer, Length: 600})
}

func TestTheManualsSeasonSlowsFieldsAndSetsPrices(t *testing.T) {
	t.Parallel()
	monsoon := worldExample(t, "Add a season")
	between(t, "the monsoon against spring", harvest(t, hamlet(nil).in("monsoon").modded(monsoon))/harvest(t, hamlet(nil).in("spring")), 0.45, 0.75)

	s := scenarioWith(t, "size = 64\nseason = 'Monsoon'", monsoon)
	equal(t, "the scenario's season", s.look().Calendar.Season, "monsoon")
	equal(t, "the forecast's", s.forecast(60).Game.Glance().Calendar.Season, "monsoon")
	s.keepsItsModInASave()

	price := func(season string) protocol.Price {
		s := hamlet(nil).in(season).modded(monsoon + "[[good]]\nname = 'food'\ndear_in = 'monsoon'").begin(t)
		return s.dealing("food").Buying
	}
	if dear, usual, cheap := price("monsoon"), price("autumn"), price("spring"); dear <= usual || usual <= cheap {
		t.Errorf("food costs %d in the monsoon, %d after it and %d half a year on", dear, usual, cheap)
	}
}

func TestTheOutlookCountsASeasonThatIsLikeWinter(t *testing.T) {
	outlook := func(mod string) protocol.Outlook {
		return hamlet(goods{"food": 20}).in("autumn").needingOnly("hunger").modded(mod).begin(t).stats().Outlook
	}
	plain, longer := outlook(""), outlook("season = [{ name = 'deep_frost', like = 'winter', cold_percent = 200 }]")
	between(t, "the food for twice the winter", float64(longer.Food.Needed)/float64(plain.Food.Needed), 1.7, 2.1)
	between(t, "the fuel, with half of it twice as cold", float64(longer.Fuel.Needed)/float64(plain.Fuel.Needed), 2.9, 3.1)
}

func TestTheManualsHazardIsAnnouncedForeseenAndStripsTheFields(t *testing.T) {
	t.Parallel()
	locusts := worldExample(t, "Add a hazard")
	s := scenarioWith(t, "size = 64\n[[event]]\nkind = 'locusts'\ntick = 300", locusts)
	s.run(60)
	contains(t, "the warning", s.notice("Locusts").Text, "Locusts: coming in ")
	contains(t, "the warning", s.notice("Locusts").Text, "Fish is safe.")
	equal(t, "the threat", s.stats().AddedThreats[0], protocol.Threat{Stage: protocol.Announced, Begins: 300, Ends: 300 + day})
	contains(t, "the forecast", wordsOf(s.forecast(600).TurningPoints), "Locusts on day 1. It lasts until day 2")
	s.run(300)
	equal(t, "the report", s.look().Events[0], sim.EventReport{Tick: 300, Kind: "locusts"})
	s.keepsItsModInASave()

	struck := func(stock goods) *stage {
		return hamlet(stock).in("spring").modded(locusts).struckBy(protocol.HazardCount, 0, protocol.Tile{})
	}
	between(t, "the harvest, even by water", harvest(t, struck(nil).paint(protocol.Water, xy(14, 8), xy(15, 11)))/harvest(t, hamlet(nil).in("spring")), 0.05, 0.3)
	stored := struck(goods{"grain": 50, "wood": 50}).needingOnly().begin(t)
	stored.run(day + 60)
	between(t, "the grain that is left", stored.look().Goods["grain"].Total, 30, 43)
	equal(t, "the wood", stored.look().Goods["wood"].Total, 50)
	equal(t, "the end", stored.notice("Locusts").Text, "Locusts: over")
}

func TestAnAddedHazardComesByChanceInItsSeasonUnlessHazardsAreOff(t *testing.T) {
	events := func(off bool) []sim.EventReport {
		setting := hamlet(nil).in("spring").needingOnly().modded(`year.season = 300
season = [{ name = "monsoon", like = "summer" }]
hazard = [
	{ name = "flood", sky = "wet", spell = { season = "monsoon", chance_percent = 100, warning = 90, lasts = 60 } },
	{ name = "smog", sky = "dry", onset = { rank = "town" }, spell = { chance_percent = 100, lasts = 60 } },
	{ name = "gale", fire_percent = 200, spell = { chance_percent = 100, lasts = 60 } },
]`)
		setting.NoHazards = off
		s := setting.begin(t)
		s.run(1500)
		return s.look().Events
	}
	begins := map[string]protocol.Tick{}
	for _, event := range events(false) {
		begins[event.Kind] = event.Tick
	}
	if _, blew := begins["gale"]; len(begins) != 2 || begins["flood"] != 600 || !blew {
		t.Errorf("the hazards begin at %v", begins)
	}
	equal(t, "the events with hazards off", len(events(true)), 0)
}

func TestAnAddedHazardDoesWhatTheBuiltInOnesDo(t *testing.T) {
	struck := func(season, effect string) *story {
		s := hamlet(nil).with("home", 20, 1).in(season).needingOnly().struckBy(protocol.HazardCount, 0, protocol.Tile{}).
			modded("[[hazard]]\nname = 'bane'\nspell = { lasts = 7200 }\n" + effect).begin(t)
		s.run(120)
		return s
	}
	equal(t, "a cold spell in winter", struck("winter", "cold_percent = 150").stats().Weather.ColdPercent, 150)
	equal(t, "a mild one", struck("winter", "cold_percent = 40").stats().Weather.ColdPercent, 40)
	equal(t, "a cold spell in summer", struck("summer", "cold_percent = 150").stats().Weather.ColdPercent, 100)
	equal(t, "a wet one", struck("summer", "sky = 'wet'").stats().Weather.Sky, protocol.Rain)
	if dry := struck("winter", "sky = 'dry'").stats().Weather; dry.Sky != protocol.Clear || dry.Parched == 0 {
		t.Errorf("a dry spell has %+v", dry)
	}
	burning := 0
	for _, b := range struck("summer", "fires = 2").look().Buildings {
		if b.State == "burning" {
			burning++
		}
	}
	equal(t, "the buildings on fire", burning, 2)
	equal(t, "the sick", struck("summer", "outbreaks = 2").stats().Sick, 2)
	contains(t, "the causes of a risk of fire", fmt.Sprint(struck("summer", "fire_percent = 300").Snapshot(protocol.View{Building: 2}).Building.Rows), "Bane +")
}
