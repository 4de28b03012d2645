package sim_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

type ask = protocol.ScreenRequest

// table is a screen that a test reads by its words.
type table struct {
	protocol.Screen
	t testing.TB
}

func (s *story) screen(request ask) table {
	s.t.Helper()
	answer := s.Snapshots()(protocol.View{Screen: request}).Screen
	if answer.Request != request || answer.Counting || answer.Refusal != "" {
		s.t.Fatalf("%+v was answered with %+v", request, answer)
	}
	return table{answer, s.t}
}

// String has a line for each note and row, with bars between the cells.
func (t table) String() string {
	var lines []string
	for _, note := range t.Notes {
		lines = append(lines, note.Text)
	}
	for _, row := range t.Rows {
		var cells []string
		for _, cell := range row.Cells {
			cells = append(cells, cell.Text)
		}
		lines = append(lines, strings.Join(cells, "|"))
	}
	return strings.Join(lines, "\n")
}

// row returns the first whose cells begin with some texts.
func (t table) row(texts ...string) protocol.ScreenRow {
	t.t.Helper()
	i := slices.IndexFunc(t.Rows, func(r protocol.ScreenRow) bool {
		return slices.EqualFunc(r.Cells[:len(texts)], texts, func(c protocol.Cell, text string) bool { return c.Text == text })
	})
	if i < 0 {
		t.t.Fatalf("no row is %q in:\n%v", texts, t)
	}
	return t.Rows[i]
}

func (t table) cell(row protocol.ScreenRow, column string) protocol.Cell {
	return row.Cells[slices.IndexFunc(t.Columns, func(c protocol.ScreenColumn) bool { return c.Name == column })]
}

func (t table) sum(column string) (sum int64) {
	for _, row := range t.Rows {
		sum += t.cell(row, column).Number
	}
	return sum
}

func generated(t testing.TB, ruleset string) *story {
	return (&stage{sim.Setup{Seed: 1, People: 300, Ruleset: ruleset}}).begin(t)
}

func TestTheGoodsSayWhoMadeAndUsedThemAndAddUpToTheReport(t *testing.T) {
	t.Parallel()
	s := market(goods{"planks": 50, "food": 100, "wood": 60, "stone": 20}).needingOnly("hunger").with("farm", 20, 2).holding(100).begin(t)
	s.order(standingOrder("planks", 0, 20))
	s.order(standingOrder("tools", 10, protocol.NeverSell))
	s.order(place("well", 20, 12))
	s.hurry(2 * day)
	all := s.screen(ask{Name: "goods", Filter: "ever"})
	for name, good := range s.look().Goods {
		row := all.row(strings.ToUpper(name[:1]) + name[1:])
		number := func(column string) int64 { return all.cell(row, column).Number }
		equal(t, name+" produced", number("made")+number("bought"), good.Produced)
		equal(t, name+" consumed", number("used")+number("spoilt")+number("sold"), good.Consumed)
		equal(t, name+" by whom", s.screen(row.Lead.Opens).sum("amount"), good.Produced-good.Consumed)
	}
	food := s.screen(ask{Name: "goods", Subject: "food", Filter: "ever"})
	equal(t, "meals", -food.cell(food.row("People", "Eaten"), "amount").Number, s.look().People.Meals)
	equal(t, "the farm's row leads to", food.row("Farm", "Made").Lead.Spot.Building, s.at(20, 2).ID)
	equal(t, "what spoilt", all.cell(all.row("Food"), "spoilt").Number, s.stats().ByGood[0].Spoilt)
	food.row("Storage", "Spoilt")
	s.screen(ask{Name: "goods", Subject: "planks", Filter: "ever"}).row("Caravans", "Sold", "-30")
	s.screen(ask{Name: "goods", Subject: "stone", Filter: "ever"}).row("Construction: well", "Built with")

	// The last day is the present hour, which has just begun, and the 23 before it.
	before := s.rewound(s.Tick() - day*23/24).look().People.Meals
	lately := s.screen(ask{Name: "goods", Subject: "food"})
	equal(t, "meals of the last day", -lately.cell(lately.row("People", "Eaten"), "amount").Number, s.look().People.Meals-before)
}

func TestAChainIsFollowedToWhereItIsHeldUp(t *testing.T) {
	t.Parallel()
	s := hamlet(nil).with("home", 13, 1).with("home", 18, 1).with("bakery", 1, 10).with("mill", 8, 10).with("wheat_field", 15, 10).begin(t)
	s.order(activate(15, 10, false))
	s.run(5 * second)
	all := s.screen(ask{Name: "goods"})
	bread := all.row("Bread")
	equal(t, "bread", all.cell(bread, "state"), protocol.Cell{Text: "Lack of grain. Wheat field: paused by you", Tone: protocol.BadTone})
	equal(t, "it leads to", bread.Lead.Spot.Building, s.at(15, 10).ID)

	var led []protocol.BuildingID
	detail := s.screen(bread.Lead.Opens)
	for _, note := range detail.Notes[1:] {
		led = append(led, note.Lead.Spot.Building)
	}
	equal(t, "the links of\n"+detail.String(), cmp.Diff([]protocol.BuildingID{s.at(1, 10).ID, s.at(8, 10).ID, s.at(15, 10).ID}, led), "")
	s.screen(detail.Notes[1].Lead.Opens).row("Bakery")
	contains(t, "stone", s.screen(ask{Name: "goods", Subject: "stone"}).String(), "Nothing here makes stone. Order: quarry.")
}

func TestAMakerThatHasBurntDownOrIsYetToBeBuiltSaysSo(t *testing.T) {
	t.Parallel()
	s := hamlet(nil).in("summer").needingOnly().ranked("village").with("mill", 20, 15).struckBy(protocol.Fire, second, xy(21, 16)).begin(t)
	s.order(place("bakery", 1, 15))
	s.until("the mill is a ruin", day, func() bool { return s.at(20, 15).State == "ruined" })
	all := s.screen(ask{Name: "goods"})
	equal(t, "flour", all.cell(all.row("Flour"), "state"), protocol.Cell{Text: "Mill: burnt down", Tone: protocol.BadTone})
	contains(t, "bread", all.cell(all.row("Bread"), "state").Text, "Bakery (1 to come): short of a material")
}

func TestJobsSayWhyTheyAreVacant(t *testing.T) {
	t.Parallel()
	near := hamlet(nil).with("farm", 1, 10).with("farm", 8, 10).with("woodcutter", 15, 10).begin(t)
	near.order(activate(8, 10, false))
	near.run(5 * second)
	jobs := near.screen(ask{Name: "jobs"})
	jobs.row("Farm", "2", "4", "1", "3", "2: paused by you. 1: too few people: everyone has a job, or is kept free")
	jobs.row("Woodcutter", "1", "2", "-", "2", "No trees within reach")
	equal(t, "the farms with vacancies", near.screen(jobs.row("Farm").Lead.Opens).Total, 2)

	far := meadow(90, 12).with("storage", 1, 1).with("home", 8, 1).with("farm", 70, 1).begin(t)
	far.run(5 * second)
	jobs = far.screen(ask{Name: "jobs"})
	jobs.row("Farm", "1", "2", "-", "2", "Those without a job live too far away")
	equal(t, "those without", far.screen(jobs.Notes[1].Lead.Opens).Total, 2)
}

func TestThePopulationCountsWhoCameAndWentAndTheLogHasEveryDeath(t *testing.T) {
	t.Parallel()
	stage := meadow(60, 30).feeling(protocol.Thirst).modded("needs.thirst = { span = 300, fatal = 300 }\ncomfort.first_needs = 1")
	for i := range int32(40) {
		stage.with("home", 1+i%10*5, 1+i/10*6)
	}
	s := stage.begin(t)
	ages := s.screen(ask{Name: "population"})
	equal(t, "people by age", ages.sum("people"), 80)
	for _, row := range ages.Rows {
		equal(t, "those aged "+row.Cells[0].Text, int64(s.screen(row.Lead.Opens).Total), ages.cell(row, "people").Number)
	}
	s.hurry(40 * second)
	died := s.screen(ask{Name: "population", Filter: "changes"}).row("Died of thirst", "-80", "-80", "-80")
	log := s.screen(died.Lead.Opens)
	equal(t, "deaths in the log", log.Total, 80)
	equal(t, "a row can be played again", log.Rows[0].Lead.Notice.Death, true)
	equal(t, "hazards in the log", s.screen(ask{Name: "log", Filter: "hazards"}).Total, 0)

	growing := hamlet(goods{"food": 100, "wood": 100}).sandbox().open().begin(t)
	growing.run(second)
	growing.order(place("home", 13, 1))
	growing.until("two move in", day, func() bool { return growing.look().People.Alive == 4 })
	arrived := growing.screen(ask{Name: "population", Filter: "changes"}).row("Arrived", "+2", "+2", "+2")
	equal(t, "those who arrived", growing.screen(arrived.Lead.Opens).Total, 2)
	contains(t, "the log", growing.screen(ask{Name: "log", Filter: "people"}).String(), "moved in")
}

func TestMoreNoticesInATickThanTheRingHoldsAreAllLoggedOnce(t *testing.T) {
	t.Parallel()
	s := meadow(60, 40).sandbox().begin(t)
	for range 40 {
		s.order(autoPlace("well"))
		s.screen(ask{Name: "log"}) // A look drafts the recount.
	}
	s.refuse(place("well", -5, 0), "")
	s.run(2 * second)
	equal(t, "orders", s.screen(ask{Name: "log", Filter: "buildings", Search: "ORDERED well"}).Total, 40)
	equal(t, "refusals", s.screen(ask{Name: "log", Filter: "refusals"}).Total, 1)
}

func TestAPartOfHappinessLeadsToTheWorstOffAndUpkeepToItsBuildings(t *testing.T) {
	t.Parallel()
	s := generated(t, "full")
	s.hurry(40 * second)
	parts := s.screen(ask{Name: "happiness"})
	last := len(parts.Rows) - 1
	equal(t, "the last row, which nothing mends", parts.Rows[last].Cells[0].Text, "A larger town's hopes")
	equal(t, "the worst comes first", slices.IsSortedFunc(parts.Rows[:last], func(a, b protocol.ScreenRow) int { return int(a.Cells[1].Number - b.Cells[1].Number) }), true)
	equal(t, "a part that counts for nobody is listed", strings.Contains(parts.String(), "Recent deaths"), false)
	between(t, "the sum of the parts", parts.sum("mean"), int64(s.stats().Happiness.Mean)-30, int64(s.stats().Happiness.Mean)+30)
	home := parts.row("Home and its appeal")
	worst := s.screen(home.Lead.Opens)
	equal(t, "the worst off", worst.cell(worst.Rows[0], "points").Number, parts.cell(home, "worst").Number)
	equal(t, "who that is", worst.Rows[0].Lead.Spot, home.Lead.Spot)

	budget, stats := s.screen(ask{Name: "budget"}), s.stats()
	equal(t, "the balance", budget.sum("daily"), int64(stats.Budget.Balance()))
	upkeep := budget.row("Upkeep: waterworks")
	equal(t, "its buildings", int64(s.screen(upkeep.Lead.Opens).Total), budget.cell(upkeep, "count").Number)
}

func TestClassicHasNeedsInPlaceOfHappinessAndNoBudget(t *testing.T) {
	t.Parallel()
	s := hamlet(nil).feeling(protocol.Thirst).begin(t)
	var tabs []string
	for _, info := range s.Catalog().Screens {
		tabs = append(tabs, info.Name)
	}
	equal(t, "the tabs", strings.Join(tabs, " "), "needs goods jobs population people buildings log")
	s.hurry(day / 2)
	needs := s.screen(ask{Name: "needs"})
	equal(t, "needs that are felt", needs.Total, 1)
	equal(t, "who finds no water", needs.cell(needs.row("Thirst"), "unmet").Number, 2)
	contains(t, "the worst off", s.screen(needs.Rows[0].Lead.Opens).String(), "No well or shore within reach")
}

func TestAModsNeedHasItsRowsUnderItsOwnName(t *testing.T) {
	t.Parallel()
	const need = `[needs.ease]
title = "Ärger"
action = "Whittling"
overlay = "Ease"
grades = ["Calm", "Cross", "Furious"]
span = 600
seek = 300
weight = 1000
met_by = "good"
good = "wood"
reach = 40
takes = 30
lifts = 1000
lacking = "Has no wood"
desperate = "Furious"`
	s := hamlet(goods{"wood": 50}).modded(need).needingOnly("ease").begin(t)
	s.hurry(day / 4)
	s.screen(ask{Name: "goods", Subject: "wood"}).row("People", "Used for ärger", fmt.Sprint(-s.look().Goods["wood"].Consumed))
	equal(t, "the list's title", s.screen(s.screen(ask{Name: "needs"}).row("Ärger").Lead.Opens).Title, "Worst off: ärger")
}

func TestPeopleAreFoundByAnyWordsAndThePagesHaveEveryoneOnceInOrder(t *testing.T) {
	t.Parallel()
	s := generated(t, "classic")
	s.run(2 * second)
	s.order(protocol.Command{Do: protocol.Rename, Person: 7, Name: "ærø %d Zed"})
	found := s.screen(ask{Name: "people", Search: " zED  ÆRØ"})
	equal(t, "found", found.Total, 1)
	equal(t, "who", found.row("ærø %d Zed").Lead.Spot.Person, 7)

	var ages []int64
	seen := map[protocol.PersonID]bool{}
	for page := range (s.look().People.Alive + protocol.PageRows - 1) / protocol.PageRows {
		for _, row := range s.screen(ask{Name: "people", Sort: "age", Reverse: true, Page: page}).Rows {
			ages, seen[row.Lead.Spot.Person] = append(ages, row.Cells[1].Number), true
		}
	}
	equal(t, "the youngest come first", slices.IsSorted(ages), true)
	equal(t, "rows, and people in them", [2]int{len(ages), len(seen)}, [2]int{int(s.look().People.Alive), int(s.look().People.Alive)})
	equal(t, "the page after the last", s.screen(ask{Name: "people", Page: 1<<31 - 1}).Page, int32((len(ages)-1)/protocol.PageRows))
}

// TestEveryScreenAnswersAndChangesNothing follows every lead, and tries every filter and column.
func TestEveryScreenAnswersAndChangesNothing(t *testing.T) {
	t.Parallel()
	for _, rules := range []string{"classic", "full"} {
		s := generated(t, rules)
		s.hurry(day / 4)
		s.order(autoPlace("home"))
		hash, look := s.Hash(), s.Snapshots()
		var queue []ask
		for _, info := range s.Catalog().Screens {
			queue = append(queue, ask{Name: info.Name})
		}
		for i := 0; i < len(queue); i++ {
			answer := look(protocol.View{Screen: queue[i]}).Screen
			if answer.Refusal != "" || answer.Columns == nil {
				t.Fatalf("%s: %+v", rules, answer)
			}
			next := []ask{}
			for _, filter := range answer.Filters {
				next = append(next, ask{Name: queue[i].Name, Filter: filter.Name})
			}
			for _, column := range answer.Columns {
				next = append(next, ask{Name: queue[i].Name, Filter: queue[i].Filter, Subject: queue[i].Subject, Sort: column.Name})
			}
			for _, row := range answer.Rows {
				next = append(next, row.Lead.Opens)
				if name := queue[i].Name; row.Lead == (protocol.Lead{}) && name != "budget" {
					t.Errorf("%s: in %+v, %v leads nowhere", rules, queue[i], row.Cells)
				}
			}
			for _, note := range answer.Notes {
				next = append(next, note.Lead.Opens)
			}
			for _, request := range next {
				if request.Name != "" && !slices.Contains(queue, request) {
					queue = append(queue, request)
				}
			}
		}
		between(t, "the requests that were tried", len(queue), 200, 2000)
		equal(t, "the hash", s.Hash(), hash)
	}
}

func TestABadRequestIsRefusedInWords(t *testing.T) {
	t.Parallel()
	look := hamlet(nil).begin(t).Snapshots()
	for request, why := range map[ask]string{
		{Name: "godos"}:                               `did you mean "goods"`,
		{Search: "ada"}:                               "unknown screen",
		{Name: "budget"}:                              "no money",
		{Name: "happiness"}:                           "no happiness",
		{Name: "goods", Subject: "gold"}:              "unknown good",
		{Name: "goods", Filter: "week"}:               "unknown filter",
		{Name: "goods", Search: "wood"}:               "cannot be searched",
		{Name: "jobs", Sort: "pay"}:                   "unknown column",
		{Name: "jobs", Filter: "all"}:                 "no filters",
		{Name: "log", Subject: "fire"}:                "no subject",
		{Name: "log", Page: -1}:                       "the first is 0",
		{Name: "people", Subject: "age:old"}:          "age:20-29",
		{Name: "people", Subject: "part:0"}:           "no happiness",
		{Name: "people", Subject: "need:love"}:        "unknown need",
		{Name: "people", Subject: "job:king"}:         "king",
		{Name: "people", Subject: "came:late"}:        "late",
		{Name: "buildings", Subject: "wood"}:          "unknown subject",
		{Name: "buildings", Subject: "waiting:"}:      "unknown good",
		{Name: "log", Search: fmt.Sprintf("%81d", 1)}: "more than 80 characters",
	} {
		contains(t, fmt.Sprintf("%+v", request), look(protocol.View{Screen: request}).Screen.Refusal, why)
	}
}

// annals returns the screens that come of the accounts and the log.
func (s *story) annals() (all string) {
	for _, request := range []ask{{Name: "goods"}, {Name: "goods", Filter: "days"}, {Name: "goods", Subject: "food", Filter: "ever"}, {Name: "population", Filter: "changes"}, {Name: "log"}} {
		all += s.screen(request).String() + "\n"
	}
	return all
}

func TestTheAccountsAndTheLogAreAsTheyWereAfterARewindAndASave(t *testing.T) {
	t.Parallel()
	s, then := generated(t, "full"), map[protocol.Tick]string{}
	for _, tick := range []protocol.Tick{1000, day + 77, 2*day + 500} {
		s.order(autoPlace("well"))
		s.refuse(place("well", -5, 0), "")
		s.hurry(tick - s.Tick())
		then[tick] = s.annals()
	}
	loaded := restored(t, s.Record())
	equal(t, "a rewind starts from a checkpoint", len(s.Record().History.Checkpoints) > 0, true)
	equal(t, "after loading", cmp.Diff(then[s.Tick()], loaded.annals()), "")
	equal(t, "at 1000", cmp.Diff(then[1000], s.rewound(1000).annals()), "")
	branch := loaded.rewound(day + 77)
	equal(t, "a day in", cmp.Diff(then[day+77], branch.annals()), "")
	branch.run(10)
	equal(t, "the abandoned future's refusal is gone", branch.screen(ask{Name: "log", Filter: "refusals"}).Total, 2)
	equal(t, "the game that was rewound", cmp.Diff(then[s.Tick()], s.annals()), "")
}

func TestASaveWithoutAnnalsOpensWithThemEmptyAndOneWithImpossibleOnesIsRefused(t *testing.T) {
	t.Parallel()
	s := hamlet(goods{"food": 50}).feeling(protocol.Hunger).begin(t)
	s.order(autoPlace("well"))
	s.hurry(day + 5)
	record := s.Record()
	for what, spoil := range map[string]func(){
		"accounts": func() { record.History.Accounts.Lines[0].Of = 60 },
		"log":      func() { record.History.Notices.Entries[0].Tick = 2 * day },
	} {
		spoil()
		_, err := sim.Restore(record)
		contains(t, "the refusal", fmt.Sprint(err), what)
		record = s.Record()
	}
	past := &record.History
	past.Accounts, past.Notices, past.Start.Accounts, past.Checkpoints = state.Accounts{}, state.Notices{}, state.Accounts{}, nil
	old := restored(t, record)
	equal(t, "the log", old.screen(ask{Name: "log"}).String(), "This game was saved by an earlier version, so the log runs only from day 2.")
	equal(t, "food that was used", old.screen(ask{Name: "goods", Filter: "ever"}).sum("used"), 0)
	equal(t, "a replay rebuilds them", cmp.Diff(s.rewound(day).annals(), old.rewound(day).annals()), "")
}

func TestAChainThatWorksButFallsShortSaysSo(t *testing.T) {
	t.Parallel()
	s := (&stage{sim.Setup{Seed: 1, People: 400}}).begin(t)
	chain := func() string { return s.screen(ask{Name: "goods"}).String() }
	farms := slices.DeleteFunc(s.look().Buildings, func(b sim.BuildingReport) bool { return b.Kind != "farmland" })
	equal(t, "it says so of a town that is fed", strings.Contains(chain(), "running out"), false)
	for _, farm := range farms[1:] {
		s.order(bulldoze(farm.X, farm.Y))
	}
	for !strings.Contains(chain(), "Too little is made: the stock is running out") {
		if s.stats().DaysOfFood < 1 {
			t.Fatalf("with a day of food left it says:\n%s", chain())
		}
		for range day / 4 {
			s.Step()
		}
	}
}

func TestTheLogHasThoseWhoLeaveATownThoughNoMessageTellsOfThem(t *testing.T) {
	t.Parallel()
	s := generated(t, "full")
	s.order(setTax(60))
	for s.stats().Gone[protocol.Unhappy] == 0 && s.Tick() < 4*day {
		s.hurry(10 * second)
	}
	left := s.stats().Gone[protocol.Unhappy]
	between(t, "those who have left", left, 1, s.stats().People-150)
	equal(t, "departures in the log", s.screen(ask{Name: "log", Filter: "deaths", Search: "left for a happier"}).Total, left)
	equal(t, "the message", s.notice("left for a happier").Text, "")
}
