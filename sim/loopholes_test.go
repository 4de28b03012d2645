package sim_test

import (
	"slices"
	"strings"
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

func TestABurningBuildingCannotBeDemolishedAndADragSparesIt(t *testing.T) {
	s := terrace().begin(t)
	s.hurry(kindled + 2*second)
	contains(t, "the ghost", s.Snapshot(protocol.View{Order: bulldoze(5, 5)}).Preview.Refusal, "is on fire")
	s.refuse(undoable(bulldoze(5, 5)), "is on fire")

	firebreak := undoable(drag(bulldoze(4, 4), 10, 5))
	contains(t, "the ghost of a drag", s.Snapshot(protocol.View{Order: firebreak}).Preview.Skipped, "is on fire")
	s.order(firebreak)
	s.order(takeBack)
	s.order(redo)
	equal(t, "the home that burns", s.at(4, 4).State, "burning")
	toll, _ := s.throughTheFire()
	equal(t, "homes struck and lost behind a firebreak", [...]int32{toll.Struck, toll.Lost}, [...]int32{1, 1})
}

func TestNoUndoOrRedoRemovesABurningBuilding(t *testing.T) {
	s := terrace().begin(t)
	s.order(undoable(drag(bulldoze(4, 4), 10, 5)))
	s.order(takeBack)
	s.hurry(kindled + 2*second)
	preview := s.Snapshot(protocol.View{Order: redo}).Preview
	equal(t, "homes that a redo would remove", len(preview.Goes), 1)
	contains(t, "why not both", preview.Skipped, "is on fire")
	s.order(redo)
	contains(t, "the news", s.lastNews(), "is on fire")
	equal(t, "the home after a redo", s.at(4, 4).State, "burning")

	s = meadow(32, 20).with("home", 24, 12).in("summer").needingOnly().sandbox().struckBy(protocol.Fire, kindled, xy(5, 5)).begin(t)
	s.order(place("road", 20, 2))
	s.order(undoable(place("home", 4, 4)))
	s.hurry(kindled + 2*second)
	s.refuse(takeBack, "is on fire")
	s.refuse(protocol.Command{Do: protocol.Undo}, "is on fire")
	equal(t, "the home whose order was to be taken back", s.at(4, 4).State, "burning")
}

func TestAFirebreakIsNotKeptFreeByUndoingAndRedoingIt(t *testing.T) {
	s := terrace().begin(t)
	s.hurry(kindled + 2*second)
	s.order(undoable(bulldoze(9, 4)))
	for range 3 {
		s.run(second)
		s.order(takeBack)
		s.order(redo)
	}
	s.order(takeBack)
	equal(t, "the firebreak", s.at(9, 4).State, "under_construction")
}

// almostACity lacks only coins and time. Its ranks take no more people than it has.
func almostACity(rules string) *stage {
	s := highStreet().ranked("large_town").lot("residential", 4, 3).lot("residential", 7, 3).with("clinic", 12, 8).with("depot", 18, 5).with("storage", 24, 5)
	return s.modded(`rank = [{ name = 'hamlet', people = 5 }, { name = 'village', people = 6 }, { name = 'market_town', people = 7 },
		{ name = 'town', people = 8 }, { name = 'large_town', people = 9 }, { name = 'city', people = 10 }]
` + rules)
}

func TestASharpTaxDoesNotBuyTheRankOfCity(t *testing.T) {
	t.Parallel()
	s := almostACity("money.wage = 10000").holding(8000).begin(t)
	s.order(setTax(0))
	s.run(2*world.Round + second) // The poll that has just closed stands for a whole round, in which the coins are raised.
	s.order(setTax(100))
	s.until("it has the coins", world.Round, func() bool { return s.stats().Budget.Money >= 10_000 })
	s.run(2 * world.Round)
	equal(t, "the rank", s.look().Rank, "large_town")

	s.order(setTax(0))
	s.run(day / 2)
	equal(t, "the rank while the tax is remembered", s.look().Rank, "large_town")
	s.until("it is forgiven", 6*day, s.told("is now a city"))
}

func TestARankCountsOnlyBuildingsThatAreOpenAndSaysWhy(t *testing.T) {
	t.Parallel()
	school := func(s *story) protocol.Target { return s.stats().Standing.Next[1] }
	uncounted := func(why string) protocol.Target {
		return protocol.Target{Measure: protocol.MeasureBuildings, Of: "school", Text: "Build one school (" + why + ")", Need: 1}
	}
	s := highStreet().ranked("town").lot("residential", 4, 3).with("school", 12, 8).holding(40).begin(t)
	s.order(setTax(0))
	s.run(5 * second)
	equal(t, "an open school counts", school(s).Met, true)
	s.order(activate(12, 8, false))
	equal(t, "a paused school", school(s), uncounted("1 is paused"))
	s.order(activate(12, 8, true))
	s.until("the school closes", day, s.says(12, 8, "unfunded"))
	equal(t, "an unfunded school", school(s), uncounted("1 is closed for lack of money"))

	empty := highStreet().ranked("town").with("school", 12, 8).with("school", 16, 8).holding(1000)
	empty.Goals = []sim.Goal{{Measure: protocol.MeasureBuildings, Of: "school", Need: 2}}
	s = empty.begin(t)
	s.run(5 * second)
	equal(t, "schools with no staff", school(s), uncounted("2 have no staff"))
	equal(t, "a scenario's goal, for which they only have to stand", s.look().Goal, "won")

	s = highStreet().ranked("large_town").lot("residential", 4, 3).with("depot", 18, 12).begin(t)
	s.run(5 * second)
	equal(t, "a depot with no road", s.stats().Standing.Next[1].Text, "Build one depot (1 cannot work)")

	s = almostACity("").holding(20_000).begin(t)
	s.order(activate(18, 5, false))
	s.run(3 * world.Round)
	equal(t, "the rank with its depot paused", s.look().Rank, "large_town")
	s.order(activate(18, 5, true))
	s.until("the promotion", day, s.told("is now a city"))
}

func TestAMomentOfPowerEachDayDoesNotSaveALot(t *testing.T) {
	t.Parallel()
	abandoned := func(powered protocol.Tick) (ever bool) {
		s := highStreet().lot("residential", 4, 3).begin(t)
		for range 4 {
			s.order(activate(60, 0, false))
			s.hurry(day - powered)
			ever = ever || s.at(4, 5).State == "abandoned"
			s.order(activate(60, 0, true))
			s.hurry(powered)
		}
		return ever
	}
	equal(t, "abandoned with ten seconds of power a day", abandoned(10*second), true)
	equal(t, "abandoned with power for half of each day", abandoned(day/2), false)
}

func TestALotThatHasPowerAgainIsNotSaidToBeAboutToBeAbandoned(t *testing.T) {
	s := highStreet().lot("residential", 4, 3).begin(t)
	warned := func() bool {
		return slices.ContainsFunc(s.Snapshot(protocol.View{Building: s.at(4, 5).ID}).Building.Rows, func(row protocol.Row) bool {
			return strings.HasPrefix(row.Label, "Will be abandoned")
		})
	}
	s.order(activate(60, 0, false))
	s.hurry(30 * second)
	equal(t, "a warning in the dark", warned(), true)
	s.order(activate(60, 0, true))
	s.hurry(3 * second)
	equal(t, "a warning with power", warned(), false)
}

func TestNewcomersStayAwayFromAnEpidemicAndEmptyBedsSayWhy(t *testing.T) {
	t.Parallel()
	s := crowdedStreet("kills = 0\ncatches = 0").open().ranked("city").sandbox().begin(t)
	s.order(setTax(0))
	s.until("it has broken out", day, func() bool { return s.look().People.Sick > 2 })
	s.run(2 * second)
	people := s.look().People.Alive
	s.order(place("home", 30, 10))
	s.order(place("residential", 22, 5))
	s.run(40 * second)
	equal(t, "people", s.look().People.Alive, people)
	equal(t, "people in the new home", s.at(30, 10).Residents, 0)
	equal(t, "the empty lot", s.at(22, 5).Status, "epidemic")
	equal(t, "newcomers drawn", s.stats().Happiness.Newcomers, 0)
	equal(t, "the reason for the Happiness screen", s.stats().Happiness.Epidemic, true)

	s.until("newcomers come again", 2*day, func() bool { return s.look().People.Alive > people })
	between(t, "the sick by then", s.look().People.Sick, 0, 1)
}
