package sim_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hearthgrid/ecs"
	"hearthgrid/sim"
	"hearthgrid/sim/internal/journal"
	"hearthgrid/sim/internal/systems/treasury"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

var (
	takeBack = protocol.Command{Do: protocol.TakeBack}
	redo     = protocol.Command{Do: protocol.Redo}
	forget   = protocol.Command{Do: protocol.Forget}
)

func undoable(c protocol.Command) protocol.Command {
	c.Undoable = true
	return c
}

func (s *story) undoing() protocol.Undoing { return new(journal.Describer).Describe(s.World()) }

func (s *story) lastNews() string {
	notices := &s.World().Notices
	return notices.Since(notices.Next-1, nil)[0].Text
}

// departing returns those who are leaving the town, who do not come back to a building.
func departing(w *world.World) (people []world.Person) {
	for p, task := range ecs.Query(w.Tasks) {
		if task.Purpose == world.Leave {
			people = append(people, p)
		}
	}
	return people
}

// layoutOf writes down all that an order and its taking back must leave as it was, but for some people.
func layoutOf(w *world.World, except ...world.Person) string {
	others := func(people []world.Person) []world.Person {
		return slices.DeleteFunc(slices.Clone(people), func(p world.Person) bool { return slices.Contains(except, p) })
	}
	lines := []string{fmt.Sprintf("%x %d", w.Terrain.Ground, len(w.Stumps))}
	for place, b := range ecs.Query(w.Buildings) {
		line := fmt.Sprint(w.PlanOf(place), b.Facing, b.Priority, b.Paused, b.Ruined, w.Finished(place), others(w.Homes.At(place)), others(w.Jobs.At(place)))
		if lot := w.Lots.Get(place); lot != nil {
			line += fmt.Sprint(" lot ", lot.State, lot.Level, lot.Steps)
		}
		if site := w.Sites.Get(place); site != nil {
			line += fmt.Sprint(" site ", site.Stage, site.Labour)
		}
		for g := range w.Rules.GoodCount() {
			limit := w.LimitOf(place, g)
			line += fmt.Sprint(" ", w.Held(place, g), "/", limit.Least, "/", limit.Most)
		}
		lines = append(lines, line)
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n")
}

func underBothRulesets(t *testing.T, test func(t *testing.T, ruleset string)) {
	for _, ruleset := range []string{"classic", "full"} {
		t.Run(ruleset, func(t *testing.T) { test(t, ruleset) })
	}
}

func TestTakingBackADemolitionRestoresItAndLeavesOlderOrdersAlone(t *testing.T) {
	underBothRulesets(t, func(t *testing.T, ruleset string) {
		setting := hamlet(goods{"food": 40, "stone": 7}).ranked(map[string]string{"full": "city"}[ruleset])
		setting.Ruleset = ruleset
		s := setting.begin(t)
		s.order(undoable(drag(place("district", 10, 10), 30, 20)))
		s.order(setWood(1, 1, 5, 50))
		before, id := layoutOf(s.World()), s.at(1, 1).ID
		s.order(undoable(bulldoze(2, 2)))
		equal(t, "what is named", s.undoing().TakeBack.Text, "the demolition of the storage at 1,1")
		equal(t, "where", s.undoing().TakeBack.Area, protocol.Square(xy(1, 1), 6))
		razed := layoutOf(s.World())

		s.order(takeBack)
		equal(t, "the notice", s.lastNews(), "Took back the demolition of the storage at 1,1")
		equal(t, "the town", layoutOf(s.World()), before)
		equal(t, "its number", s.at(1, 1).ID, id)
		equal(t, "piles", s.World().Piles.Len(), 0)
		contains(t, "what is next", s.undoing().TakeBack.Text, "the order for 8 lots and ")

		s.order(redo)
		equal(t, "the notice", s.lastNews(), "Redid the demolition of the storage at 1,1")
		equal(t, "the town", layoutOf(s.World()), razed)
		s.refuse(redo, "nothing to do again")
	})
}

func TestGoodsThatWereCarriedOffStayWhereTheyAre(t *testing.T) {
	s := hamlet(goods{"wood": 90}).with("storage", 1, 8).begin(t)
	s.order(undoable(bulldoze(1, 1)))
	s.until("some wood is moved", day/2, func() bool { return s.woodAt(1, 8) > 0 && len(s.doing("fetching")) > 0 })
	left := s.look().Piles[0].Stock["wood"]
	s.order(takeBack)
	equal(t, "wood regained", s.woodAt(1, 1), left)
	between(t, "that", left, 1, 89)
	s.run(10 * second)
}

func TestResidentsAndWorkersComeBackThoughTheyHaveFoundOthers(t *testing.T) {
	s := hamlet(nil).with("farm", 14, 8).sandbox().begin(t)
	s.until("someone farms", 10*second, func() bool { return s.look().People.Employed > 0 })
	home, farm := s.at(8, 1).ID, s.at(14, 8).ID
	s.order(place("home", 20, 1))
	s.order(place("farm", 24, 8))
	s.order(undoable(drag(bulldoze(8, 1), 14, 8)))
	s.run(5 * second)
	worker := slices.IndexFunc(s.look().Persons, func(p sim.PersonReport) bool { return p.Job != 0 })
	equal(t, "their home meanwhile", s.look().Persons[worker].Home, s.at(20, 1).ID)
	s.order(takeBack)
	equal(t, "their home", s.look().Persons[worker].Home, home)
	equal(t, "their job", s.look().Persons[worker].Job, farm)
	s.run(5 * second)
}

func TestAfterADayADemolitionComesBackAsASite(t *testing.T) {
	for wait, want := range map[protocol.Tick]string{day: "built", day + 1: "under_construction"} {
		s := meadow(30, 20).with("storage", 1, 1).with("road", 2, 9).begin(t)
		s.order(setWood(1, 1, 5, 50))
		s.order(undoable(drag(bulldoze(1, 1), 3, 9)))
		s.hurry(wait)
		warned := strings.Contains(s.stakesOf(takeBack), "too late")
		s.order(takeBack)
		equal(t, "the storage", s.at(1, 1).State, want)
		equal(t, "its least", s.World().LimitOf(s.World().Occupant(xy(1, 1)), s.good("wood")).Least, 5)
		equal(t, "the road is a site", s.at(2, 9).State == "under_construction", want == "under_construction")
		equal(t, "the preview said so", warned, want == "under_construction")
		equal(t, "the notice says so", strings.Contains(s.lastNews(), "built again"), want == "under_construction")
	}
}

func (s *story) good(name string) protocol.GoodID {
	g, err := s.World().Rules.GoodNamed(name)
	if err != nil {
		s.t.Fatal(err)
	}
	return g
}

func TestDemolishingIsNoFreeFirebreak(t *testing.T) {
	s := terrace().begin(t)
	s.hurry(kindled + 2*second)
	contains(t, "the warning", s.stakesOf(bulldoze(9, 4)), "So near a fire")
	s.order(undoable(bulldoze(9, 4)))
	s.order(takeBack)
	equal(t, "a slip of the hand beside a fire", s.at(9, 4).State, "built")
	s.order(redo)
	s.order(undoable(bulldoze(36, 18)))
	s.run(6 * second)
	s.order(takeBack)
	s.order(takeBack)
	equal(t, "the storage far from the fire", s.at(36, 18).State, "built")
	equal(t, "the firebreak", s.at(9, 4).State, "under_construction")

	equal(t, "the first home", s.at(4, 4).State, "burning")
	s.refuse(undoable(bulldoze(4, 4)), "is on fire")
}

func TestAnOrderToRebuildIsTakenBack(t *testing.T) {
	s := hamlet(nil).underFullRules().begin(t)
	s.World().Ruin(s.World().Occupant(xy(1, 1)))
	for _, order := range []protocol.Command{rebuild(1, 1), activate(1, 1, true)} {
		s.order(undoable(order))
		equal(t, "what is named", s.undoing().TakeBack.Text, "the order to rebuild the storage at 1,1")
		s.order(takeBack)
		equal(t, "taken back", s.at(1, 1).State, "ruined")
		s.order(redo)
		equal(t, "done again", s.at(1, 1).State, "under_construction")
		s.order(takeBack)
	}
}

func TestTreesComeBackInPlaceOfTheirStumps(t *testing.T) {
	s := hamlet(nil).paint(protocol.Tree, xy(20, 10), xy(27, 17)).underFullRules().ruled("work.regrow = 60").begin(t)
	before := layoutOf(s.World())
	for order, words := range map[protocol.Command]string{drag(bulldoze(20, 10), 27, 17): "the clearing of 64 trees at 20,10", place("home", 21, 11): "the order for the home at 21,11"} {
		s.order(undoable(order))
		equal(t, "what is named", s.undoing().TakeBack.Text, words)
		s.order(takeBack)
		equal(t, "the wood", layoutOf(s.World()), before)
	}
	s.order(undoable(bulldoze(20, 10)))
	s.until("it grows again", 10*second, func() bool { return len(s.World().Stumps) == 0 })
	s.refuse(takeBack, "tree at 20,10")
}

func TestAWallDoesNotComeBackToSealSomeoneIn(t *testing.T) {
	s := hamlet(nil).sandbox().begin(t)
	s.order(bulldoze(8, 1))
	s.order(drag(place("wall", 20, 0), 20, 5))
	s.order(drag(place("wall", 20, 5), 39, 5))
	s.order(undoable(drag(bulldoze(20, 2), 20, 3)))
	s.order(place("well", 30, 2))
	s.order(takeBack)
	contains(t, "the notice", s.lastNews(), "but for 1 of its 2 pieces, such as the wall at 20,3: would cut off the well at 30,2")
}

func TestTakingBackNeverSkipsToAnOlderOrder(t *testing.T) {
	s := hamlet(nil).begin(t)
	s.refuse(takeBack, "nothing to take back")
	s.order(undoable(place("farm", 20, 10)))
	older := s.undoing().TakeBack.ID
	s.order(undoable(bulldoze(1, 1)))
	s.refuse(protocol.Command{Do: protocol.TakeBack, Entry: older}, "no longer the next, which is now the demolition of the storage")
	s.refuse(protocol.Command{Do: protocol.Forget, Entry: older}, "no longer the next")

	s.order(place("well", 2, 2))
	s.refuse(takeBack, "the storage at 1,1: overlaps the well at 2,2")
	s.order(forget)
	equal(t, "the notice", s.lastNews(), "Passed over the demolition of the storage at 1,1")
	equal(t, "what is next", s.undoing().TakeBack.ID, older)

	s.order(bulldoze(20, 10))
	s.refuse(takeBack, "nothing is left of the order for the farm at 20,10")
}

func TestANewOrderEndsWhatCanBeDoneAgain(t *testing.T) {
	s := hamlet(nil).begin(t)
	s.order(undoable(place("farm", 20, 10)))
	s.order(takeBack)
	s.order(place("well", 30, 20))
	s.refuse(undoable(place("well", 30, 20)), "overlaps")
	equal(t, "after a plain order and a refused one", s.undoing().Redo.Text, "the order for the farm at 20,10")
	s.order(undoable(place("well", 34, 20)))
	s.refuse(redo, "nothing to do again")
}

func TestAnOrderThatIsBuiltIsDemolishedOnlyAfterAWarning(t *testing.T) {
	s := hamlet(goods{"wood": 50, "stone": 50}).begin(t)
	s.order(undoable(place("well", 14, 8)))
	equal(t, "while it is a site", s.stakesOf(takeBack), "")
	s.until("it is built", day, s.built(14, 8))
	equal(t, "once it is built", s.stakesOf(takeBack), "! It has been built since, and would be demolished")
	stone := s.look().Goods["stone"]
	s.order(takeBack)
	equal(t, "the well", s.at(14, 8).State, "")
	s.order(redo)
	equal(t, "the well again", s.at(14, 8).State, "built")
	equal(t, "the stone", s.look().Goods["stone"], stone)
}

func TestEverySettingIsTakenBackAndDoneAgain(t *testing.T) {
	s := market(nil).with("farm", 20, 10).begin(t)
	settings := func() string {
		w := s.World()
		w.Draft()
		return fmt.Sprint(layoutOf(w), w.Policy.Targets, w.Policy.Chosen, treasury.TaxPercent(w), s.dealing("wood"), w.TownName(), s.look().Persons[0].Name)
	}
	for _, c := range []struct {
		order protocol.Command
		words string
	}{
		{prioritise(21, 11, 3), "the change of priority from 0 to 3 for the farm at 20,10"},
		{activate(21, 11, false), "the pausing of the farm at 20,10"},
		{activate(21, 11, true), "the resuming of the farm at 20,10"},
		{setWood(1, 1, 30, 60), "to 30–60 in the storage at 1,1"},
		{target("wood", protocol.NoTarget), " to no limit"},
		{protocol.Command{Do: protocol.ResetStockTarget, Good: "wood"}, "the change of the target for wood from no limit to "},
		{setTax(25), "the change of tax from 0% to 25%"},
		{standingOrder("wood", 5, 80), "the change of trade in wood from none to buying below 5 and selling above 80"},
		{rename(0, "100% Ford"), "the renaming of the town to 100% Ford"},
		{rename(1, "Ada"), "the renaming of someone to Ada"},
		{rename(1, "Grace"), "the renaming of someone to Grace"},
	} {
		before := settings()
		s.order(undoable(c.order))
		after := settings()
		equal(t, c.words+" changes something", before != after, true)
		contains(t, "what is named", s.undoing().TakeBack.Text, c.words)
		s.order(takeBack)
		equal(t, c.words+", taken back", settings(), before)
		s.order(redo)
		equal(t, c.words+", done again", settings(), after)
	}
}

func TestAContractIsFinalButNotSkipped(t *testing.T) {
	s := market(goods{"food": 50}).with("farm", 20, 10).modded("trade = { interval = 60, stay = 30, contract = { chance_percent = 100 } }").begin(t)
	s.order(undoable(setTax(5)))
	s.until("a contract is offered", 2*day, s.told("offers a contract"))
	s.order(undoable(protocol.Command{Do: protocol.AcceptContract}))
	s.refuse(takeBack, "final")
}

func TestTheJournalIsBounded(t *testing.T) {
	s := meadow(300, 300).paint(protocol.Tree, xy(0, 0), xy(299, 299)).begin(t)
	for i := range protocol.Amount(150) {
		if err := s.Apply(undoable(target("wood", 1000+i))); err != nil {
			t.Fatal(err)
		}
	}
	taken := 0
	for s.Apply(takeBack) == nil {
		taken++
	}
	equal(t, "orders taken back", taken, 100)

	everything := undoable(drag(bulldoze(0, 0), 299, 299))
	contains(t, "the warning", s.stakesOf(everything), "! This is too much to remember")
	s.order(everything)
	s.refuse(takeBack, "the demolition of an area of 300×300 at 0,0 was too large to remember")
}

func TestUndoableOrdersChangeOnlyTheJournalAndUndoKeepsItsMeaning(t *testing.T) {
	plain, noted := hamlet(goods{"wood": 9}).begin(t), hamlet(goods{"wood": 9}).begin(t)
	for _, c := range []protocol.Command{place("farm", 20, 10), bulldoze(1, 1), target("wood", 3), {Do: protocol.Undo}} {
		plain.order(c)
		noted.order(undoable(c))
	}
	equal(t, "the farm after undo", noted.at(20, 10).State, "")
	equal(t, "the storage after undo", noted.at(1, 1).State, "")
	isJournal := func(table state.Table) bool { return strings.HasPrefix(table.Name, "journal") }
	equal(t, "a plain game stores a journal", slices.ContainsFunc(plain.Record().State, isJournal), false)
	equal(t, "the other tables", fmt.Sprint(slices.DeleteFunc(noted.Record().State, isJournal)), fmt.Sprint(plain.Record().State))
}

func TestWordingTheJournalAllocatesOnlyWhenItChanges(t *testing.T) {
	s := hamlet(nil).begin(t)
	s.order(undoable(bulldoze(1, 1)))
	s.order(undoable(place("farm", 20, 10)))
	s.order(takeBack)
	var describer journal.Describer
	equal(t, "allocations", testing.AllocsPerRun(10, func() { describer.Describe(s.World()) }), 0)
	s.order(redo)
	equal(t, "after a change", describer.Describe(s.World()).TakeBack.Text, "the order for the farm at 20,10")
}
