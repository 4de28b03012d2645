package sim_test

import (
	"slices"
	"strings"
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

const season = 3 * day

// in starts the game on the first morning of a season of the full ruleset, with no hazard coming by chance.
func (s *stage) in(season string) *stage {
	s.Season, s.NoHazards = season, true
	return s.underFullRules()
}

// needingOnly gives people the named needs and no others.
func (s *stage) needingOnly(needs ...string) *stage {
	s.NeedsOff, s.OnlyNeeds = [protocol.NeedCount]bool{}, append([]string{}, needs...)
	return s
}

func (s *stage) struckBy(kind protocol.Hazard, tick protocol.Tick, at protocol.Tile) *stage {
	s.Events = append(s.Events, protocol.Event{Tick: tick, Kind: kind, At: at})
	return s
}

func (s *story) stats() protocol.Stats { return s.Snapshot(protocol.View{}).Stats }

// notice returns the latest notice that has some words, or a zero one.
func (s *story) notice(words string) protocol.Notice {
	for _, notice := range slices.Backward(s.World().Notices.Since(0, nil)) {
		if strings.Contains(notice.Text, words) {
			return notice
		}
	}
	return protocol.Notice{}
}

func (s *story) told(words string) func() bool {
	return func() bool { return s.notice(words).Text != "" }
}

// grade returns how an overlay marks a tile.
func (s *story) grade(overlay string, x, y int32) protocol.Grade {
	s.t.Helper()
	index := slices.IndexFunc(s.Catalog().Overlays, func(o protocol.OverlayInfo) bool { return o.Name == overlay })
	if index < 0 {
		s.t.Fatalf("there is no overlay %s", overlay)
	}
	grades := s.Snapshot(protocol.View{Wide: protocol.Square(xy(x, y), 1), Overlay: protocol.Overlay(index)}).Grades
	return grades.At(xy(x/grades.Side, y/grades.Side))
}

func TestTheSeasonsComeRoundAndClassicHasNone(t *testing.T) {
	t.Parallel()
	s := meadow(16, 16).sandbox().in("spring").begin(t)
	for i, name := range []string{"spring", "summer", "autumn", "winter", "spring"} {
		want := sim.CalendarReport{Year: int32(1 + i/4), Season: name}
		equal(t, "the first tick of the season", s.look().Calendar, want)
		for range season - 1 {
			s.Step()
		}
		equal(t, "its last", s.look().Calendar, want)
		equal(t, "snow lies in "+name, s.stats().Weather.Snow > 0, name == "winter")
		s.Step()
	}
	classic := hamlet(nil).begin(t)
	equal(t, "the calendar of classic", classic.look().Calendar, sim.CalendarReport{})
	equal(t, "its weather", classic.stats().Weather, protocol.Weather{})
}

func TestTheComingWeatherComes(t *testing.T) {
	s := meadow(16, 16).sandbox().in("autumn").begin(t)
	changes := 0
	for s.Tick() < 2*season {
		told := s.stats().Weather
		for s.Tick() < told.Changes-1 {
			s.Step()
		}
		equal(t, "the sky until it changes", s.stats().Weather.Sky, told.Sky)
		s.Step()
		equal(t, "the sky afterwards", s.stats().Weather.Sky, told.Next)
		if told.Next != told.Sky {
			changes++
		}
	}
	between(t, "changes in two seasons", changes, 4, 24)
}

// harvest returns the food that a farm makes in a day.
func harvest(t *testing.T, setting *stage) float64 {
	s := setting.with("farm", 8, 8).needingOnly().ruled("[[good]]\nname = 'food'\ntarget = -1").begin(t)
	s.run(day)
	return float64(s.look().Goods["food"].Produced)
}

func TestFieldsFollowTheSeasonAndADroughtSparesThoseByWater(t *testing.T) {
	t.Parallel()
	spring, summer := harvest(t, hamlet(nil).in("spring")), harvest(t, hamlet(nil).in("summer"))
	between(t, "summer against spring", summer/spring, 1.1, 1.35)
	between(t, "autumn against spring", harvest(t, hamlet(nil).in("autumn"))/spring, 1.3, 1.6)
	equal(t, "winter", harvest(t, hamlet(nil).in("winter")), 0)

	dry := func() *stage { return hamlet(nil).in("summer").struckBy(protocol.Drought, 0, protocol.Tile{}) }
	between(t, "a drought against summer", harvest(t, dry())/summer, 0.2, 0.45)
	between(t, "the same by water", harvest(t, dry().paint(protocol.Water, xy(14, 8), xy(15, 11)))/summer, 0.95, 1.05)
}

func TestADormantFieldReleasesItsWorkersUntilSpring(t *testing.T) {
	s := hamlet(nil).with("home", 13, 1).with("farm", 8, 8).in("autumn").needingOnly().ruled("year.season = 900").begin(t)
	s.run(800)
	equal(t, "farmers in autumn", s.at(8, 8).Workers, 2)
	s.run(400)
	equal(t, "farmers in winter", s.at(8, 8).Workers, 0)
	equal(t, "its status", s.at(8, 8).Status, "dormant")
	s.run(1000)
	equal(t, "farmers in spring", s.at(8, 8).Workers, 2)
}

func TestFoodSpoilsByItsKindAndMoreSlowlyInAGranary(t *testing.T) {
	t.Parallel()
	spoilt := func(store string) map[string]sim.GoodReport {
		s := meadow(16, 16).with(store, 1, 1, goods{"fish": 100, "grain": 100}).sandbox().in("spring").begin(t)
		s.run(day)
		return s.look().Goods
	}
	open, kept := spoilt("storage"), spoilt("granary")
	between(t, "fish spoilt in a day", open["fish"].Spoilt, 20, 32)
	between(t, "the same in a granary", kept["fish"].Spoilt, 3, 12)
	between(t, "grain", open["grain"].Spoilt, 0, 2)
	equal(t, "the fish left", open["fish"].Total, 100-open["fish"].Spoilt)
}

func TestBadWeatherIsAnnouncedAheadAndEnds(t *testing.T) {
	t.Parallel()
	for kind, warning := range map[protocol.Hazard]protocol.Tick{protocol.Drought: season, protocol.ColdSnap: 2 * day} {
		begins := warning + 10*second
		s := meadow(16, 16).sandbox().in("autumn").struckBy(kind, begins, protocol.Tile{}).begin(t)
		s.run(9 * second)
		equal(t, "the threat before its warning", s.stats().Threats[kind], protocol.Threat{})
		s.run(2 * second)
		threat := s.stats().Threats[kind]
		equal(t, "the threat after it", threat, protocol.Threat{Stage: protocol.Announced, Begins: begins, Ends: threat.Ends})
		equal(t, "an alarm", s.notice("is coming in").Alarm, true)
		for s.Tick() < threat.Ends-second {
			s.Step()
		}
		weather := s.stats().Weather
		equal(t, "parched grass", weather.Parched == protocol.Full, kind == protocol.Drought)
		equal(t, "twice a winter's cold", weather.ColdPercent == 200, kind == protocol.ColdSnap)
		s.run(2 * second)
		equal(t, "the threat at its end", s.stats().Threats[kind], protocol.Threat{})
		equal(t, "the report", s.look().Events[0], sim.EventReport{Tick: begins, Kind: kind.String(), Over: true})
	}
}

// The outlook is held to what then happens, with nobody making any more of either.
func TestTheOutlookInAutumnSaysWhetherFoodAndFuelWillLast(t *testing.T) {
	t.Parallel()
	for _, stock := range []goods{{"food": 90, "wood": 10}, {"food": 14, "wood": 60}} {
		s := hamlet(stock).in("autumn").needingOnly("hunger", "warmth").begin(t)
		s.run(2 * day)
		outlook := s.stats().Outlook
		shortOfFood, shortOfFuel := outlook.Food.Verdict == protocol.Short, outlook.Fuel.Verdict == protocol.Short
		equal(t, "the food is thought short", shortOfFood, stock["food"] < 90)
		equal(t, "the fuel is thought short", shortOfFuel, stock["wood"] < 60)
		equal(t, "an alert for food", s.alert(protocol.AlertWinterFood).Count > 0, shortOfFood)
		equal(t, "an alert for fuel", s.alert(protocol.AlertWinterFuel).Count > 0, shortOfFuel)
		for s.Tick() < 2*season {
			s.Step()
		}
		equal(t, "the food ran out", s.look().Goods["food"].Total == 0, shortOfFood)
		equal(t, "the fuel ran out", s.look().Goods["wood"].Total == 0, shortOfFuel)
	}
}

func TestTheOutlookStopsCountingOnAWoodcutterThatHasStopped(t *testing.T) {
	t.Parallel()
	for _, order := range []protocol.Command{activate(20, 10, false), bulldoze(20, 10)} {
		s := hamlet(goods{"wood": 3}).paint(protocol.Tree, xy(26, 6), xy(39, 27)).with("woodcutter", 20, 10).in("autumn").needingOnly("warmth").begin(t)
		s.run(20 * second)
		s.until("fuel is on course", day, func() bool { return s.stats().Outlook.Fuel.Verdict == protocol.OnCourse })
		s.order(order)
		equal(t, "the verdict after "+string(order.Do), s.stats().Outlook.Fuel.Verdict, protocol.Short)
	}
}

func TestSpringSaysWhatTheWinterCost(t *testing.T) {
	t.Parallel()
	const brief = "year.season = 900\nneeds.warmth = { span = 300, fatal = 300 }"
	for wood, news := range map[protocol.Amount]string{0: "Starved or frozen this winter: 2", 100: "nobody starved or froze"} {
		s := hamlet(goods{"wood": wood}).sandbox().in("winter").needingOnly("warmth").ruled(brief).begin(t)
		s.run(900 + second)
		contains(t, "the news", s.notice("Spring has come").Text, news)
	}
}

func TestAutoPlacePutsAWoodcutterByAThicketAndNotByALoneTree(t *testing.T) {
	for ruleset, want := range map[string]bool{"full": true, "classic": false} {
		setting := meadow(64, 28).with("storage", 1, 1).paint(protocol.Tree, xy(9, 12), xy(9, 12)).paint(protocol.Tree, xy(40, 4), xy(46, 10))
		setting.Ruleset = ruleset
		s := setting.begin(t)
		s.order(autoPlace("woodcutter"))
		equal(t, "by the thicket under "+ruleset, s.look().Buildings[1].X > 28, want)
	}
}
