package panels

import (
	"image"
	"slices"
	"strings"
	"testing"

	"hearthgrid/render/internal/keys"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

var usualWindow = image.Pt(1280, 720)

// village returns a game that has all of town life, and is one rank short of parks.
func village() (*protocol.Catalog, *protocol.Snapshot) {
	catalog := &protocol.Catalog{
		Goods: []protocol.Good{{Name: "wood", Price: 50}},
		Kinds: []protocol.Kind{
			{Name: "tavern", Title: "Tavern", Upkeep: 6},
			{Name: "park", Title: "Park", Rank: 2, Upkeep: 15, Amenity: "park", Reach: 45, Appeal: 200, AppealReach: 20},
			{Name: "residential", Title: "Housing", Zone: protocol.Residential, TopLevel: 4, ByLevel: [protocol.LevelLimit]protocol.LevelInfo{3: {Rank: 2}}},
		},
		Overlays: make([]protocol.OverlayInfo, 1),
		Ranks: []protocol.RankInfo{
			{Title: "Camp"}, {Title: "Village", People: 24},
			{Title: "Market town", People: 60, Achievement: "earn 100 coins by exports", Problem: "Services cost upkeep."},
		},
		Amenities:      []protocol.AmenityInfo{{Name: "park", Title: "Fresh air"}},
		HappinessParts: []string{"Diet", "Grief", "Taxation", "Commute"},
		ClosingOrder:   []protocol.KindID{0, 1},
	}
	s := &protocol.Snapshot{Terrain: protocol.Terrain{Width: 8, Height: 8}, Stats: protocol.Stats{
		Name: "Ashford", People: 30, Employed: 20, Useful: 15, DaysOfFood: 12, DaysToFeed: 5,
		Calendar:  protocol.Calendar{Year: 12, Season: protocol.Autumn, Length: 3 * day},
		Standing:  protocol.Standing{Rank: 1, Next: [protocol.RankAimLimit]protocol.Target{{Measure: protocol.MeasurePeople, Text: "Have 60 people", Have: 30, Need: 60}}},
		Happiness: protocol.Happiness{Mean: 640, Parts: [protocol.PartLimit]protocol.Points{30, 0, -50, -15}},
		Budget:    protocol.Budget{InUse: true, Money: 120, TaxPercent: 10, Daily: [protocol.LineCount]protocol.Money{protocol.Taxes: 40, protocol.Upkeep: -100}},
	}}
	s.Stats.Kinds[0].Standing = 2
	s.Stats.ByGood[0] = protocol.GoodStats{Stock: 45, Dealing: protocol.Dealing{BuyBelow: 12, SellAbove: 77, Buying: 70, Selling: 35}}
	return catalog, s
}

func villageScreen(t *testing.T) *screen {
	catalog, state := village()
	return newScreen(t, usualWindow, catalog, state)
}

func TestTheTopBarOpensEachSheet(t *testing.T) {
	s := villageScreen(t)
	s.click("Ashford")
	s.expect("Village of 30 people", "Next: Market town", "Have 60 people 30/60", "Level 4 lots")
	s.click("64%")
	s.expectRequest(protocol.ScreenRequest{Name: "happiness"})
	s.answer(pairs("Taxation", "-5%", "Commute", "-1.5%"))
	s.expect("Taxation -5% Commute -1.5%", "Jobs that are of use 75%")
	s.click("-60/day")
	s.expectRequest(protocol.ScreenRequest{Name: "budget"})
	s.answer(pairs("Upkeep: tavern", "-12"))
	s.expect("empty in 2 days", "Upkeep: tavern -12", "Balance in a day -60")
	s.click("×")
	s.state.Stats.Budget.Closed, s.state.Stats.Trade.Contract.Amount = 1, 30
	s.click("-60/day")
	s.expect("1. Tavern (closed) 2. Park")
}

func TestALargeTownWithALongNameFitsTheSmallestWindow(t *testing.T) {
	catalog, state := village()
	stats := &state.Stats
	stats.Name, stats.People, stats.Beds = strings.Repeat("町", protocol.LongestName), 123_456, 130_000
	stats.Budget.Money, stats.Budget.Daily[protocol.Taxes], stats.Standing.Rank = 123_456_789, 250_000, 2
	stats.Trade.Contract = protocol.Contract{Amount: 12_000, Reward: 90_000, Deadline: 5 * day}
	for hazard := range stats.Threats {
		stats.Threats[hazard].Stage = protocol.UnderWay
	}
	for _, seasons := range []protocol.Tick{3 * day, 0} {
		stats.Calendar.Length = seasons
		if seasons == 0 {
			stats.Calendar, stats.Threats = protocol.Calendar{}, [protocol.HazardCount]protocol.Threat{}
		}
		s := newScreen(t, ui.Smallest, catalog, state)
		for _, tab := range townTabs {
			s.ToggleTownSheet(tab.key)
			s.look()
			s.expectLegible()
		}
	}
}

func TestWithoutTownLifeThereIsOnlyTheName(t *testing.T) {
	catalog := &protocol.Catalog{Kinds: []protocol.Kind{{Title: "Home"}}, Overlays: make([]protocol.OverlayInfo, 1)}
	s := newScreen(t, ui.Smallest, catalog, &protocol.Snapshot{Terrain: protocol.Terrain{Width: 8, Height: 8}, Stats: protocol.Stats{Name: "Little Snoring", People: 100_000, Beds: 100_000, DaysOfFood: 12}})
	s.ToggleTownSheet(keys.Town)
	s.ToggleTownSheet(keys.Budget)
	s.look()
	s.expectNo("Budget", "Happiness", "Trade", "%", "Next")
	s.expectLegible()
	s.click("Rename")
	if !s.Typing() {
		t.Fatal("no field has the keyboard")
	}
	s.enter(" %s <b>Ærø ")
	s.expectSent(protocol.Command{Do: protocol.Rename, Name: "%s <b>Ærø"})

	s.click("Rename")
	s.ToggleTownSheet(keys.Town)
	s.look()
	s.look()
	if s.Typing() {
		t.Error("a field that is out of sight keeps the keyboard")
	}
}

func TestTheTaxMovesByOneOrByADragWithinItsRange(t *testing.T) {
	s := villageScreen(t)
	s.click("120")
	more := s.middleOf("10%").Add(image.Pt(33, 0))
	s.clickAt(more)
	s.expectSent(protocol.Command{Do: protocol.SetTax, Percent: 11})
	s.clickAt(more.Sub(image.Pt(87, 0)))
	s.expectSent(protocol.Command{Do: protocol.SetTax, Percent: 100})
	s.state.Stats.Budget.TaxPercent = 100
	s.clickAt(more)
	s.expectSent()
}

func TestAStandingOrderNeverBuysMoreThanItSells(t *testing.T) {
	s := villageScreen(t)
	s.state.Stats.Trade.Contract = protocol.Contract{Amount: 30, Reward: 45, Deadline: 2 * day}
	s.click("120")
	s.expect("0.70 +40%", "0.35 -30%", "45 coins for 30 wood, within 2 days")
	s.click("Accept")
	s.expectSent(protocol.Command{Do: protocol.AcceptContract})
	s.state.Stats.Trade.Contract.Accepted = true
	s.click("Give up")
	s.expectSent(protocol.Command{Do: protocol.DropContract})
	for _, c := range []struct {
		figure, typed string
		buy, sell     protocol.Amount
	}{{"12", "90", 90, 90}, {"77", "5", 5, 5}, {"77", "", 12, protocol.NeverSell}, {"12", "", 0, 77}} {
		s.click(c.figure)
		s.enter(c.typed)
		s.expectSent(protocol.Command{Do: protocol.SetTrade, Good: "wood", BuyBelow: c.buy, SellAbove: c.sell})
	}
	if first := (orderSide{selling: true}).stepped(protocol.NeverSell, -1, 45); first != 50 {
		t.Errorf("with 45 in stock, selling begins above %d", first)
	}
}

func TestTheSheetsShowAContractsProgressTheNextBillAndARememberedTax(t *testing.T) {
	s := villageScreen(t)
	s.state.Stats.Trade.Contract = protocol.Contract{Amount: 30, Ready: 18, Reward: 45, Deadline: 2 * day, Accepted: true}
	s.state.Stats.ByGood[0].Dealing.BuyBelow = 65
	s.ToggleTownSheet(keys.Trade)
	s.look()
	s.expect("18 of 30 at the trading post", "about 14 to 21 coins, for 20 wood")
	s.expectLegible()
	s.ToggleTownSheet(keys.Budget)
	s.state.Stats.Budget.Resented = 10
	s.look()
	s.expectNo("still feel")
	s.state.Stats.Budget.Resented = 35
	s.look()
	s.expect("still feel a tax of 35%")
}

func TestAPromotionNamesAllThatTheNextRankTakes(t *testing.T) {
	catalog, state := village()
	state.Stats.Standing.Rank = 0
	s := newScreen(t, usualWindow, catalog, state)
	state.Stats.Standing.Rank = 1
	s.look()
	s.expect("Next: Market town. It takes 60 people. Earn 100 coins by exports.")
}

func TestALockedBuildingNamesItsRankAndCannotBePicked(t *testing.T) {
	s := villageScreen(t)
	s.frame(s.middleOf("Park"), false)
	s.expect("Unlocks at the rank of market town.", "60 people", "Earn 100 coins by exports.", "Upkeep: 15 coins a day", "+20% appeal", "Fresh air for those within 45 tiles")
	s.click("Park")
	s.Pick(1)
	if s.Tool.Do != "" || s.sheet != townSheet {
		t.Errorf("the tool is %+v, and the sheet %d", s.Tool, s.sheet)
	}
	s.state.Stats.Standing.Rank = 2
	s.Pick(1)
	if s.Tool != (Tool{Do: protocol.Place, Kind: 1}) {
		t.Errorf("once it is unlocked the tool is %+v", s.Tool)
	}
}

func TestAnOccasionComesOnceAndOnlyInThePresent(t *testing.T) {
	var o occasions
	for i, c := range []struct {
		rank    protocol.Rank
		outcome protocol.Outcome
		past    bool
		want    Occasion
	}{
		{3, protocol.Open, false, NoOccasion}, // loaded
		{1, protocol.Open, true, NoOccasion},
		{2, protocol.Open, true, NoOccasion},
		{3, protocol.Open, false, NoOccasion}, // back in the present
		{4, protocol.Open, false, Promotion},
		{4, protocol.Lost, false, Defeat},
		{4, protocol.Lost, false, NoOccasion},
		{3, protocol.Open, false, NoOccasion}, // taken over in the past
		{4, protocol.Open, false, Promotion},
		{4, protocol.Won, false, Victory},
	} {
		s := &protocol.Snapshot{Timeline: protocol.Timeline{Past: c.past}}
		s.Stats.Standing.Rank, s.Stats.Goals.Outcome = c.rank, c.outcome
		if got := o.observe(s, &protocol.Story{}); got != c.want {
			t.Errorf("snapshot %d brings %d, want %d", i, got, c.want)
		}
	}
}

func TestAScenarioOpensIsPromotedIsLostAndGoesOn(t *testing.T) {
	catalog, state := village()
	catalog.Story = protocol.Story{Title: "The valley", Description: "Nothing grows here.", Lost: "The valley is empty."}
	state.Stats.Goals.Targets[0] = protocol.Target{Measure: protocol.MeasureMoney, Text: "Have 500 coins", Have: 120, Need: 500}
	s := newScreen(t, ui.Smallest, catalog, state)
	s.expect("Nothing grows here.")
	s.click("Play")
	s.expectNo("Nothing grows here.")
	s.expect("Have 500 coins 120/500")

	state.Stats.Standing.Rank, state.Stats.Goals.Outcome = 2, protocol.Lost
	s.look()
	s.expect("Ashford has a new rank Market town What is new Park Level 4 lots", "Services cost upkeep.")
	s.click("Play on")
	s.expect("The valley is empty.")
	s.click("Rewind")
	if s.chosen != Rewind || s.HasCard() {
		t.Errorf("it chose %q, and has cards %v", s.chosen, s.occasions.waiting)
	}
}

func TestThePersonInspectorSpeaksInWordsAndLeadsToFamily(t *testing.T) {
	s := villageScreen(t)
	s.state.Person = protocol.PersonDetail{
		Person: protocol.Person{ID: 7, Stage: protocol.Retired}, Age: 70, Name: protocol.Name{Given: strings.Repeat("W", protocol.LongestName)}, Doing: "Hungry: going to the bakery",
		Family: []protocol.Relative{{Member: protocol.Member{ID: 9, Name: protocol.Name{Given: strings.Repeat("Bo", 30)}}, Relation: "Partner"}},
		Rows: []protocol.Row{
			{Section: protocol.PartSection, Form: protocol.ShareRow, Label: "Happiness", Share: 720},
			{Section: protocol.PartSection, Label: "A very long way to walk to work each day", Text: "-3%"},
			{Section: protocol.StorySection, Label: "Came to Ashford."},
			{Section: protocol.ChoiceSection, Form: protocol.RankedRow, Label: "Wander", Number: 3},
		},
	}
	s.look()
	s.expect("Hungry: going to the bakery", "Happiness: 72%", "Came to Ashford.")
	s.expectNo("Wander", "-3%")
	s.click("Happiness: 72%")
	s.expect("-3%")
	s.expectLegible()
	s.click("Scores")
	s.expect("Wander")
	s.click("Partner")
	if s.shown.Person != 9 {
		t.Errorf("it shows %+v", s.shown)
	}
	s.click("Rename")
	s.enter("Мария")
	s.expectSent(protocol.Command{Do: protocol.Rename, Name: "Мария", Person: 7})

	s.state.Person.Rows = slices.Repeat(s.state.Person.Rows, 30)
	s.look()
	s.expectLegible()
}
