package sim_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hearthgrid/sim"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// highStreet is a summer street whose plant needs neither staff nor fuel, in a town with everything unlocked.
func highStreet() *stage {
	s := meadow(64, 28).with("power_plant", 60, 0).in("summer").needingOnly().ranked("city").
		modded("town = { children_percent = 0, retired_percent = 0 }\nbuilding = [{ name = 'power_plant', jobs = 0, burns = 0, upkeep = 0 }]")
	s.Buildings = append(s.Buildings, sim.Founding{Kind: "road", At: xy(0, 4), To: new(xy(63, 4))})
	return s
}

func (s *stage) holding(money protocol.Money) *stage { s.Money = &money; return s }

// parts returns the named parts among some rows, and the gauge that sums them up.
func parts(rows []protocol.Row) (named map[string]int64, sum protocol.Permille) {
	named = map[string]int64{}
	for _, row := range rows {
		if row.Section == protocol.PartSection && row.Form == protocol.ShareRow {
			sum = row.Share
		} else if row.Section == protocol.PartSection && row.Number != 0 {
			named[row.Label] = row.Number
		}
	}
	return named, sum
}

func (s *story) person(id protocol.PersonID) protocol.PersonDetail {
	return s.Snapshot(protocol.View{Person: id}).Person
}

// happinessPart returns a part of the happiness of the first to have come.
func (s *story) happinessPart(title string) int64 {
	named, _ := parts(s.person(1).Rows)
	return named[title]
}

func setTax(percent int32) protocol.Command {
	return protocol.Command{Do: protocol.SetTax, Percent: percent}
}

func TestHappinessIsTheSumOfItsNamedParts(t *testing.T) {
	s := highStreet().lot("residential", 4, 3).with("farm", 40, 8).begin(t)
	s.run(2 * world.Round)
	for _, p := range s.look().Persons {
		named, sum := parts(s.person(p.ID).Rows)
		var total int64
		for _, points := range named {
			total += points
		}
		equal(t, "the sum of the parts", total, int64(sum))
		equal(t, "the report", p.Happiness, sum)
		equal(t, "tax at 10%", named["Tax"], -50)
		if p.Job != 0 {
			equal(t, "a job", named["A job"], 30)
			equal(t, "a way of 38 tiles, 18 more than a short one", named["The way to work"], -54)
		}
	}
	equal(t, "the overlay", s.grade("happiness", 5, 6), protocol.Slight)
	s.order(setTax(50))
	s.run(2 * world.Round)
	equal(t, "tax at 50%", s.happinessPart("Tax"), -250)
	equal(t, "the overlay under that", s.grade("happiness", 5, 6), protocol.Severe)
}

func TestNewcomersComeAsFastAsHappinessDrawsThem(t *testing.T) {
	t.Parallel()
	come := func(tax int32) (arrived, promised int32) {
		s := highStreet().open().with("home", 1, 10).with("storage", 20, 10, goods{"wood": 100}).begin(t)
		s.order(setTax(tax))
		s.run(2 * world.Round)
		promised = s.stats().Happiness.Newcomers
		s.order(drag(place("residential", 2, 5), 50, 7))
		s.run(day * 3 / 2)
		return s.look().People.Alive - 2, promised
	}
	untaxed, promised := come(0)
	between(t, "promised in a day to an untaxed camp", promised, 5, 7)
	between(t, "those who came to it, with the four who were waiting", untaxed, 10, 16)
	taxed, _ := come(25)
	between(t, "those who came under a tax of 25%", taxed, 1, untaxed-4)
	none, promised := come(42)
	equal(t, "those promised to a town that is barely content", promised, 0)
	equal(t, "those who came to it", none, 0)
}

func TestTheUnhappyAreWarnedOfAndThenLeaveUnlessThingsMend(t *testing.T) {
	t.Parallel()
	begin := func() *story {
		s := highStreet().open().lot("residential", 4, 3).lot("residential", 7, 3).begin(t)
		s.order(setTax(55))
		s.run(day)
		equal(t, "the warning", s.alert(protocol.AlertUnhappy).Count, 16)
		equal(t, "those who have left within their patience", s.look().People.Left, 0)
		return s
	}
	s := begin()
	s.until("someone has left", 3*day, s.told("left for a happier town"))
	equal(t, "deaths", s.look().People.Died, 0)
	between(t, "those who have left", s.look().People.Left, 1, 8)

	s = begin()
	s.order(setTax(0))
	s.run(day)
	equal(t, "those who have left after a tax cut", s.look().People.Left, 0)
	equal(t, "the warning after it", s.alert(protocol.AlertUnhappy).Count, 0)
}

func TestAShortSharpTaxCostsMoreHappinessThanASteadyOneThatRaisesAsMuch(t *testing.T) {
	t.Parallel()
	const span = 5 * day
	tax := func(percent int32, lasts protocol.Tick) (raised protocol.Money, felt protocol.Points) {
		s := highStreet().lot("residential", 4, 3).with("school", 12, 8).holding(1000).begin(t)
		s.order(setTax(percent))
		for ; s.Tick() < span; s.Step() {
			if s.Tick() == lasts {
				s.order(setTax(0))
			}
			if s.Tick()%(day/24) == 1 {
				felt -= protocol.Points(s.happinessPart("Tax"))
			}
		}
		return s.look().Budget.Taxes, felt
	}
	steady, steadilyFelt := tax(10, span)
	sharp, sharplyFelt := tax(100, span/10)
	between(t, "what the sharp one raises", sharp, steady-4, steady+4)
	between(t, "how much more it is felt", float64(sharplyFelt)/float64(steadilyFelt), 2.5, 5)
}

func TestWaresAreMadeCarriedSoldByStaffAndUsedUp(t *testing.T) {
	t.Parallel()
	s := highStreet().lot("residential", 4, 3).lot("residential", 7, 3).lot("commercial", 13, 1).lot("industrial", 30, 3).
		with("storage", 20, 10, goods{"planks": 20, "stone": 20}).modded("town.level_percent = 0\nbuilding = [{ name = 'industrial', batch = 600 }]").begin(t)
	s.until("the shop says that it has none", second*3, s.says(13, 5, "sold_out"))
	s.until("a shopper sets out", day, s.someone("going_to_visit"))
	equal(t, "what they are doing", s.person(s.doing("going_to_visit")[0].ID).Doing, "Running out of wares: going to the shop")
	s.until("all ten jobs are of use", day, func() bool { return s.Report().People.Useful == 10 && s.look().People.Employed == 10 })
	s.until("everyone has wares", day, func() bool { return s.look().Goods["wares"].Consumed == 16*3 })
	equal(t, "what they add", s.happinessPart("Wares"), 100)

	made := s.look().Goods
	equal(t, "planks used, one for each twelve batches of three", made["planks"].Consumed, (made["wares"].Produced/3+11)/12)
	between(t, "tools from the same works", made["tools"].Produced, 4, 4*made["planks"].Consumed)
}

func TestAnAmenityNeedsStaffStockRoomAndReach(t *testing.T) {
	t.Parallel()
	drunk := func(tavern protocol.Tile, stock goods, rules string) (ale int64, mostAtOnce int) {
		s := highStreet().lot("residential", 1, 3).lot("residential", 4, 3).with("tavern", tavern.X, tavern.Y, stock).modded(rules).begin(t)
		s.watch(day*3/4, func() { mostAtOnce = max(mostAtOnce, len(s.doing("visiting"))+len(s.doing("going_to_visit"))) })
		return s.look().Goods["ale"].Consumed, mostAtOnce
	}
	const narrow = "building = [{ name = 'tavern', visitors = 2 }]"
	ale, most := drunk(xy(10, 10), goods{"ale": 30}, narrow)
	equal(t, "ale drunk by sixteen", ale, 16)
	equal(t, "the most served at once by two staff", most, 4)
	_, most = drunk(xy(10, 10), nil, narrow)
	equal(t, "visitors with no ale", most, 0)
	ale, _ = drunk(xy(10, 10), goods{"ale": 30}, "work.commute = 2")
	equal(t, "ale drunk with no staff", ale, 0)
	ale, _ = drunk(xy(36, 10), goods{"ale": 30}, "people.explore = 1\nbuilding = [{ name = 'tavern', reach = 10 }]")
	equal(t, "ale drunk out of reach, by the staff alone", ale, 2)
}

func TestSkillGrowsWithSchoolingAndPracticeAndSpeedsWork(t *testing.T) {
	t.Parallel()
	s := highStreet().lot("residential", 4, 3).lot("residential", 7, 3).with("school", 12, 8).holding(1000).modded("town.children_percent = 40").begin(t)
	s.run(day)
	for _, p := range s.look().Persons {
		if p.Age < 16 {
			between(t, "a pupil's skill", int32(p.Skill), 20, 40)
			contains(t, "their story", storyOf(s.person(p.ID)), "Day 1: first went to school")
		} else if p.Job == 0 && p.Age > 16 {
			equal(t, "the skill of someone who has never worked", p.Skill, 0)
		}
	}

	harvest := func(practice string) int64 {
		s := highStreet().with("home", 1, 10).with("farm", 7, 10).with("storage", 13, 10).modded("skill.practice = " + practice).begin(t)
		s.run(day)
		return s.look().Goods["food"].Produced
	}
	between(t, "a master's harvest against a novice's", float64(harvest("1"))/float64(harvest("0")), 1.1, 1.3)
}

func storyOf(p protocol.PersonDetail) string {
	var lines []string
	for _, row := range p.Rows {
		if row.Section == protocol.StorySection {
			lines = append(lines, row.Label)
		}
	}
	return strings.Join(lines, "\n")
}

func TestFamiliesAgreeBothWays(t *testing.T) {
	s := highStreet().lot("residential", 4, 3).lot("residential", 7, 4).lot("residential", 10, 5).modded("town.children_percent = 30").begin(t)
	opposite, met := map[string]string{"Partner": "Partner", "Parent": "Child", "Child": "Parent", "Sibling": "Sibling"}, map[string]bool{}
	for _, p := range s.look().Persons {
		for _, relative := range s.person(p.ID).Family {
			met[relative.Relation] = true
			theirs := s.person(relative.ID)
			equal(t, p.Name+" is in the family of "+relative.Name.String(), slices.ContainsFunc(theirs.Family, func(r protocol.Relative) bool {
				return r.ID == p.ID && r.Relation == opposite[relative.Relation]
			}), true)
			if relative.Relation == "Parent" {
				between(t, "the years between parent and child", theirs.Age-p.Age, 6, 60)
			}
		}
	}
	equal(t, "kinds of relative", len(met), len(opposite))
}

func rename(person protocol.PersonID, name string) protocol.Command {
	return protocol.Command{Do: protocol.Rename, Person: person, Name: name}
}

func TestATypedNameStaysAsItWasTypedUnderAnyRules(t *testing.T) {
	s := hamlet(nil).feeling(protocol.Hunger).ruled("needs.hunger = { span = 300, fatal = 300 }").begin(t)
	for _, name := range []string{"Ада", `=1+1 <b>"%s" ../x`, "de la  Cruz", strings.Repeat("𠮷", protocol.LongestName)} {
		s.order(rename(1, " "+name+"\r\n"))
		s.order(rename(0, name))
		loaded := restored(t, s.Record())
		equal(t, "the person", loaded.look().Persons[0].Name, name)
		equal(t, "in the inspector", loaded.person(1).Name.String(), name)
		equal(t, "the town", loaded.Summary().Name, name)
	}
	s.refuse(rename(1, " "), "empty")
	s.refuse(rename(1, "a\x1b[2Jb"), "control characters")
	s.refuse(rename(1, "a\xffb"), "one line of text")
	s.refuse(rename(0, strings.Repeat("a", protocol.LongestName+1)), "the limit is 60")
	s.refuse(rename(9, "Nobody"), "no person 9")

	s.order(rename(1, "Old Tom"))
	s.until("their death is told by that name", day, s.told("Old Tom starved"))
}

// bustling is a small town in which all of town life happens within a minute or two.
func bustling() *stage {
	s := borough().in("summer").ranked("city").holding(60).open().with("trading_post", 15, 24).with("park", 16, 30).with("school", 16, 34).
		with("tavern", 32, 17, goods{"ale": 30}).with("monument", 40, 40)
	s.Buildings[1].Level = 3
	s.Story, s.Goals = protocol.Story{Title: "Bustle"}, []sim.Goal{{Measure: protocol.MeasureStock, Of: "wares", Need: 9, Day: 2}}
	return s.modded(`
		migration = { patience = 0, leave_below = 620, leaves_percent = 100, newcomers = 200 }
		appeal = { declines = 0, slack = 0 }
		trade = { interval = 60, stay = 30, contract = { chance_percent = 100, within = 1500 } }
		town.level_percent = 50
		people = { step = 3, road_step = 2 }
		amenity = [{ name = "ale", every = 960, lasts = 960 }, { name = "wares", every = 960, lasts = 960 }]
		building = [
			{ name = "industrial", batch = 60, inputs_last = 2 },
			{ name = "school", upkeep = 2000 },
			{ name = "power_plant", jobs = 0, burns = 0 },
			{ name = "monument", cost = { stone = 2 }, labour = 30, stage_money = 1, rank = "camp", finishes_at = "city" },
			{ name = "residential", appeal_needed = [0, 0, 380, 400, 420] },
		]`)
}

// anyDecree draws an order about tax, trade or a name.
func anyDecree(t *rapid.T, good string) protocol.Command {
	amount := func(label string) protocol.Amount { return protocol.Amount(rapid.Int32Range(-1, 150).Draw(t, label)) }
	return rapid.SampledFrom([]protocol.Command{
		standingOrder(good, 0, amount("sell above")), standingOrder(good, amount("buy below"), protocol.NeverSell), {Do: protocol.AcceptContract}, {Do: protocol.DropContract},
		setTax(rapid.Int32Range(0, 101).Draw(t, "tax")), rename(protocol.PersonID(rapid.IntRange(0, 9).Draw(t, "person")), rapid.String().Draw(t, "name")),
	}).Draw(t, "decree")
}

func TestTheManualsAmenityWorksAsAMod(t *testing.T) {
	mod := worldExample(t, "Add an amenity")
	s := highStreet().lot("residential", 4, 2).sandbox().modded(mod).begin(t)
	s.order(place("bandstand", 10, 8))
	s.until("someone has heard music", day/2, func() bool { return s.Tick()%second == 0 && s.happinessPart("Music") == 40 })
	hamlet(nil).modded(mod).begin(t).order(place("bandstand", 20, 10))
}

func TestAModFromBeforeTownLifeStillLoadsUnderIt(t *testing.T) {
	highStreet().modded(`building = [
		{ name = "tavern", beds = 2 },
		{ name = "industrial", takes = { tools = 1 }, makes = { planks = 4 } },
		{ name = "residential", materials = [{ wood = 1 }, { wood = 1 }, { wood = 1 }] },
	]`).with("tavern", 10, 10).lot("residential", 4, 3).lot("industrial", 20, 2).begin(t).run(world.Round)
}

func TestMistakesInTheRulesOfTownLifeAreNamed(t *testing.T) {
	for mod, want := range map[string]string{
		"building = [{ name = 'well', rank = 'vilage' }]":                      `unknown rank "vilage"`,
		"building = [{ name = 'well', offers = 'ale' }]":                       "needs jobs, visitors and a reach",
		"\n[[amenity]]\nname = 'park'\nlasts = 1000":                           `modded:2: amenity "park": lasts is below every`,
		"\n\n[[rank]]\nname = 'town'\nachieve = { standing = { palace = 1 } }": `modded:3: rank "town": unknown kind "palace"`,
		"money.closing_order = ['well']":                                       "a well has no staff",
		"happiness.job.missed = 2000":                                          "happiness.job.missed is 2000",
	} {
		_, err := sim.New(hamlet(nil).underFullRules().modded(mod).Setup)
		contains(t, mod, fmt.Sprint(err), want)
	}
}
