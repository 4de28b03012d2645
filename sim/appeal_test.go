package sim_test

import (
	"testing"

	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

func (s *story) appealOf(x, y int32) (map[string]int64, protocol.Permille) {
	return parts(s.Snapshot(protocol.View{Building: s.at(x, y).ID}).Building.Rows)
}

func TestAppealIsTheSumOfWhatIsNear(t *testing.T) {
	s := highStreet().paint(protocol.Water, xy(5, 11), xy(5, 11)).paint(protocol.Ruin, xy(0, 6), xy(0, 6)).
		lot("residential", 4, 1).with("park", 11, 5).with("sawmill", 4, 0).lot("residential", 40, 1).begin(t)
	named, sum := s.appealOf(4, 5)
	equal(t, "water five tiles off", named["Water"], 150*10/15)
	equal(t, "a ruin five tiles off", named["Ruins"], -150*5/10)
	equal(t, "a park seven tiles off", named["Parks"], 200*14/21)
	equal(t, "a sawmill five tiles off", named["Works"], -60*4/9)
	equal(t, "the sum", sum, 400+100-75+133-26)
	equal(t, "the report", s.at(4, 5).Appeal, sum)
	equal(t, "far from all", s.at(40, 5).Appeal, 400)
	equal(t, "the overlay by the park", s.grade("appeal", 12, 10), protocol.Slight)
	equal(t, "the overlay far from it", s.grade("appeal", 41, 6), protocol.Marked)
}

func TestTheGhostSaysWhatBuildingWillDoToTheNeighbours(t *testing.T) {
	for _, kind := range []string{"park", "quarry"} {
		s := highStreet().sandbox().lot("residential", 4, 1).lot("residential", 7, 1).lot("residential", 40, 1).begin(t)
		order := place(kind, 6, 9)
		effects := s.Snapshot(protocol.View{Order: order}).Preview.Effects
		equal(t, "neighbours affected by a "+kind, len(effects), 2)
		s.order(order)
		s.run(world.Round)
		for _, effect := range effects {
			equal(t, "the appeal that came of a "+kind, s.at(effect.Area.Min.X, effect.Area.Min.Y).Appeal, 400+protocol.Permille(effect.Appeal))
			equal(t, "whether it rose", effect.Appeal > 0, kind == "park")
		}
	}
}

func TestLotsRiseWithAppealAndRankAndFallWithoutIt(t *testing.T) {
	t.Parallel()
	street := func(rank string) *story {
		return highStreet().ranked(rank).paint(protocol.Water, xy(4, 9), xy(6, 9)).lot("residential", 4, 3).with("park", 7, 5).with("park", 1, 5).
			with("school", 8, 9).lot("residential", 45, 2).with("storage", 14, 10, goods{"wood": 100, "planks": 100, "stone": 100}).open().holding(9000).
			modded("town = { level_percent = 100, spare_beds = 100 }\nappeal.declines = 1920\nmigration.newcomers = 0").begin(t)
	}
	s := street("large_town")
	s.run(day / 4)
	equal(t, "the level in a large town", s.at(4, 5).Level, 3)
	equal(t, "why", s.Snapshot(protocol.View{Building: s.at(4, 5).ID}).Building.Growth.Reason, protocol.NeedsRank)

	s = street("city")
	s.until("the lot by the parks is full at level 5", day, func() bool { return s.at(4, 5).Residents == 32 })
	equal(t, "the level on the outskirts", s.at(45, 5).Level, 2)
	equal(t, "why", s.Snapshot(protocol.View{Building: s.at(45, 5).ID}).Building.Growth.Reason, protocol.LowAppeal)

	s.order(bulldoze(7, 5))
	s.order(bulldoze(1, 5))
	s.until("the warning", world.Round+second, func() bool { return s.alert(protocol.AlertDeclining).Count == 1 })
	contains(t, "the inspector", s.statusRows(4, 5), "Loses a level in")
	s.until("it has lost a level", day/2, s.told("has lost a level"))
	equal(t, "its residents", s.at(4, 5).Residents, 16)
	equal(t, "the homeless", s.look().People.Homeless, 16)
}
