package sim_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// worship is met in a chapel, and is all that the manual's recipe for a need asks for.
const worship = `
[needs.worship]
met_by = "service"
span = 1200
seek = 500
weight = 800
takes = 60

[[building]]
name = "chapel"
title = "Chapel"
category = "Colony"
shape = "room"
size = 4
labour = 60
seats = 1
serves = "worship"
`

// needing gives a stage some rules, and switches off all needs but the named ones.
func (s *stage) needing(rules string, needs ...string) *stage {
	s.Mods = []sim.RuleFile{{Name: "mod", Text: []byte(rules)}}
	return s.needingOnly(needs...)
}

// row returns the first person's first inspector row with a label, or a zero one.
func (s *story) row(section protocol.Section, label string) protocol.Row {
	for _, row := range s.Snapshot(protocol.View{Person: 1}).Person.Rows {
		if row.Section == section && row.Label == label {
			return row
		}
	}
	return protocol.Row{}
}

func (s *story) level(title string) protocol.Permille {
	return s.row(protocol.ConditionSection, title).Share
}

func (s *story) troubled(words string) func() bool {
	return func() bool { return s.row(protocol.StatusSection, words).Tone == protocol.BadTone }
}

func TestAnAddedNeedIsMetOneAtATimeInTheBuildingThatServesIt(t *testing.T) {
	s := hamlet(nil).needing(worship, "worship").with("tavern", 14, 1).with("chapel", 8, 10).begin(t)
	visitors := map[protocol.PersonID]bool{}
	s.watch(day/2, func() {
		inside := s.doing("meeting_need")
		between(t, "people on the one seat", len(inside), 0, 1)
		for _, p := range inside {
			visitors[p.ID] = true
			equal(t, "in the chapel", protocol.Square(xy(8, 10), 4).Contains(xy(p.X, p.Y)), true)
		}
		between(t, "the need", int32(s.level("Worship")), 0, 999)
	})
	equal(t, "people who came", len(visitors), 2)
}

func TestNobodyRelaxesInABuildingThatServesAnotherNeed(t *testing.T) {
	s := hamlet(nil).needing(worship, "fun").with("chapel", 14, 1).begin(t)
	s.until("someone relaxes", 2*day, s.someone("relaxing"))
	equal(t, "guests of the chapel", s.World().Guests(s.World().Occupant(xy(14, 1))), 0)
}

func TestAnAddedNeedThatNothingMeetsSaysSoAndDrivesPeopleAway(t *testing.T) {
	s := hamlet(nil).needing(worship+"[comfort]\nmisery = 600", "worship").open().begin(t)
	s.until("they say what they lack", day, s.troubled("No worship within reach"))
	equal(t, "among the scores", s.row(protocol.ChoiceSection, "Worship").Text, "nothing in reach")
	between(t, "people in the alert", s.alert(protocol.AlertNeedLacking).Count, 1, 2)
	s.until("they leave", day, func() bool { return s.look().People.Left == 2 })

	harmless := strings.Replace(worship, "takes = 60", "takes = 60\nharmless = true", 1)
	s = hamlet(nil).needing(harmless+"[comfort]\nmisery = 600", "worship").open().begin(t)
	s.run(day / 2)
	equal(t, "people who left for a harmless need", s.look().People.Left, 0)
}

const warmth = `
[needs.warmth]
met_by = "good"
good = "wood"
span = 600
seek = 500
weight = 900
takes = 30
fatal = 600
death = "Froze to death"
`

func TestAnAddedNeedUsesUpItsGoodAndKillsWithItsOwnWords(t *testing.T) {
	s := hamlet(goods{"wood": 6}).needing(warmth, "warmth").begin(t)
	s.until("the wood is burnt", day, func() bool { return s.look().Goods["wood"].Consumed == 6 })
	equal(t, "deaths so far", s.look().People.Died, 0)
	s.until("both die", day, func() bool { return s.look().People.Died == 2 })

	loaded, err := sim.Restore(s.Record())
	if err != nil {
		t.Fatal(err)
	}
	stats := loaded.Snapshot(protocol.View{}).Stats
	equal(t, "the last death", stats.Last.Text(), "Froze to death")
	equal(t, "deaths of that need", stats.DiedOfNeeds[protocol.NeedCount], 2)
	equal(t, "on the timeline", loaded.Record().History.Deaths[0].Text(), "Froze to death")
}

func TestANeedRisesOnlyWithWhatRaisesItAndSlowsTheDesperate(t *testing.T) {
	const aches = "[needs.aches]\nmet_by = 'home'\nspan = 3000\nseek = 1000\nweight = 1\ntakes = 30\nharmless = true\nslows_percent = 50\nraised_by = { work = 200 }"
	idle := hamlet(nil).needing(aches, "aches").begin(t)
	first := idle.level("Aches")
	idle.run(3000)
	between(t, "the change without work", int32(idle.level("Aches")-first), -10, 10)

	grown := func(needs ...string) int64 {
		s := hamlet(nil).needing(aches, append([]string{}, needs...)...).with("farm", 8, 8).begin(t)
		s.run(2500)
		if len(needs) > 0 {
			equal(t, "a farmer is desperate", s.troubled("Desperate for aches")() || s.Snapshot(protocol.View{Person: 2}).Person.Trouble == protocol.NeedDesperate, true)
		}
		before := s.look().Goods["food"].Produced
		s.run(day)
		return s.look().Goods["food"].Produced - before
	}
	between(t, "their harvest against that of the well", float64(grown("aches"))/float64(grown()), 0.45, 0.7)
}

// everything has as many needs and goods as a game can have. The last good is made, hauled, built with and used up.
func everything() string {
	var text strings.Builder
	for g := 8; g < protocol.GoodLimit; g++ {
		fmt.Fprintf(&text, "[[good]]\nname = 'good%d'\n", g)
	}
	for n := protocol.NeedCount; n < protocol.NeedLimit-1; n++ {
		fmt.Fprintf(&text, "[needs.need%d]\nmet_by = 'home'\nspan = 9000\nseek = 500\nweight = 500\ntakes = 10\n", n)
	}
	return text.String() + `
[needs.zest]
met_by = "good"
good = "good63"
span = 3000
seek = 500
weight = 900
takes = 10
[[building]]
name = "farm"
makes = { good63 = 4 }
batch = 100
[[building]]
name = "well"
cost = { good63 = 5 }
[[building]]
name = "farmland"
cost = {}
`
}

func TestAGameWithTheMostGoodsAndNeedsPlaysSavesAndReplays(t *testing.T) {
	s := hamlet(nil).needing(everything(), "zest", "need10").with("farm", 8, 8).begin(t)
	s.order(place("well", 16, 8))
	s.until("the well is built", day, s.built(16, 8))
	s.until("some is used for the need", day, func() bool { return s.look().Goods["good63"].Consumed > 5 })
	s.until("some is stored", day, func() bool { return s.at(1, 1).Stock["good63"] > 0 })
	seen := s.Snapshot(protocol.View{Area: protocol.Square(xy(1, 1), 1)})
	equal(t, "in the snapshot", seen.Buildings[0].Held[63], s.at(1, 1).Stock["good63"])
	equal(t, "needs in the catalog", len(s.Catalog().Needs), protocol.NeedLimit)

	loaded, err := sim.Restore(s.Record())
	if err != nil {
		t.Fatal(err)
	}
	for range 1000 {
		s.run(1)
		loaded.Step()
	}
	equal(t, "the hash after loading", loaded.Hash(), s.Hash())
	equal(t, "the replay", loaded.Verify(nil), nil)
}

func TestEveryNeedHasAnOverlayOfItsOwn(t *testing.T) {
	s := hamlet(nil).needing(worship, "worship").begin(t)
	s.until("they lack it", day, s.troubled("No worship within reach"))
	all := protocol.Square(xy(0, 0), 40)
	for i, info := range s.Catalog().Overlays {
		if info.Parent == protocol.NeedsOverlay || info.Name == "needs" {
			worst := slices.Max(s.Snapshot(protocol.View{Area: all, Wide: all, Overlay: protocol.Overlay(i)}).Grades.Cells)
			equal(t, "the lack shows under "+info.Name, worst == protocol.Severe, info.Name == "needs" || info.Name == "need_worship")
		}
	}
	equal(t, "the last overlay", s.Catalog().Overlays[protocol.OverlayCount].Title, "Worship")
}

// Whichever reason is added at the end of the list is tried here without further ado.
func TestEveryReasonFromTheFirstCauseOnCanBeCountedAndSaved(t *testing.T) {
	for cause := world.FirstCause; cause < protocol.ReasonCount; cause++ {
		s := hamlet(nil).begin(t)
		w := s.World()
		w.Dismiss(w.People.At(0), cause, 0, protocol.Origin{})
		w.People.Flush()
		loaded, err := sim.Restore(s.Record())
		if err != nil {
			t.Fatal(err)
		}
		people := loaded.Report().People
		equal(t, "gone by "+cause.String(), loaded.Snapshot(protocol.View{}).Stats.Gone[cause], 1)
		equal(t, "in the report", people.Died+people.Left, 1)
	}
}
