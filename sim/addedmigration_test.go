package sim_test

import (
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// worldMod adds a short season, a hazard, a ground and a part of happiness, all called after one word.
func worldMod(word string) sim.RuleFile {
	name := "name = '" + word + "', "
	return sim.RuleFile{Name: word, Mod: word, Text: []byte(
		"season = [{ " + name + "like = 'autumn', length = 300 }]\n" +
			"hazard = [{ " + name + "cut_percent = 50, spell = { lasts = 7200 } }]\n" +
			"ground = [{ " + name + "mark = '" + word[:1] + "' }]\n" +
			"happiness_part = [{ " + name + "gives = 10, hazard = '" + word + "' }]\n")}
}

func TestWhatAModAddsToTheWorldIsMatchedByNameUnderOtherRules(t *testing.T) {
	mist, dust := worldMod("mist"), worldMod("dust")
	setting := hamlet(nil).in("mist").needingOnly().struckBy(protocol.HazardCount, 0, protocol.Tile{}).fertilise(protocol.FirstAddedGround, xy(20, 20), xy(21, 21))
	setting.Mods = []sim.RuleFile{mist}
	s := setting.begin(t)
	s.run(60)

	behind, changes := s.migrated(sim.Migration{Mods: []sim.RuleFile{dust, mist}})
	behind.run(60)
	contains(t, "the changes", changes, "New seasons: dust.\nNew hazards: dust.")
	equal(t, "the season", behind.look().Calendar.Season, "mist")
	equal(t, "the event", behind.look().Events[0].Kind, "mist")
	equal(t, "the ground", behind.AddedGroundAt(xy(20, 20)), "mist")
	equal(t, "the parts", behind.stats().Happiness.AddedParts, [protocol.AddedPartLimit]protocol.Points{0, 10})

	other, changes := s.migrated(sim.Migration{Mods: []sim.RuleFile{dust}})
	other.run(60)
	contains(t, "the changes", changes, "Ground that becomes grass, as the new rules lack it or let nobody cross it: mist.")
	equal(t, "the season that it was like", other.look().Calendar.Season, "autumn")
	equal(t, "the events", len(other.look().Events), 0)
	equal(t, "the ground", other.AddedGroundAt(xy(20, 20)), "")

	// So late in the game, no first season leads to one as short as this.
	long := sim.RuleFile{Name: "long", Text: []byte("season = [{ name = 'mist', length = 900 }]")}
	setting.Mods = append(setting.Mods, long)
	s = setting.begin(t)
	s.run(600)
	shortened, _ := s.migrated(sim.Migration{Mods: []sim.RuleFile{mist}})
	equal(t, "the season, once it is shorter", shortened.look().Calendar.Season, "mist")
	shortened.run(300)
	equal(t, "the next", shortened.look().Calendar.Season, "winter")
}
