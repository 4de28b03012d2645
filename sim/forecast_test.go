package sim_test

import (
	"strings"
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

func (s *story) forecast(ticks protocol.Tick, orders ...protocol.Command) *sim.Future {
	s.t.Helper()
	future, err := s.Forecast(ticks, orders, nil)
	if err != nil {
		s.t.Fatal(err)
	}
	return future
}

func wordsOf(turns []protocol.TurningPoint) string {
	var words []string
	for _, turn := range turns {
		words = append(words, strings.TrimSuffix(turn.Text+". "+turn.Detail, ". "))
	}
	return strings.Join(words, " | ")
}

func (s *story) whatIf(ticks protocol.Tick, orders ...protocol.Command) string {
	var words []string
	for _, difference := range s.forecast(ticks, orders...).Differences(s.forecast(ticks)) {
		words = append(words, difference.Text)
	}
	return strings.Join(words, " | ")
}

// lean is two settlers who have three days of food, and wood for a farm.
func lean() *stage { return hamlet(goods{"food": 12, "wood": 20}).feeling(protocol.Hunger) }

func TestAForecastFamineComesOnItsTickAndLeavesTheGameAlone(t *testing.T) {
	t.Parallel()
	s := lean().begin(t)
	before := s.Hash()
	turns := s.forecast(8 * day).TurningPoints
	equal(t, "the game", s.Hash(), before)
	equal(t, "the forecast", wordsOf(turns), "Food runs out on day 3 | 2 people starve from day 5 | The colony is lost on day 5")
	for s.PartialReport("people.died").People.Died == 0 {
		s.Step()
	}
	equal(t, "the tick of the first death", turns[1].Tick, s.Tick()-1)
	equal(t, "its place", turns[1].At, s.notice("starved").Spot.At)
}

// windy is a terrace whose fire spreads next door.
func windy() *stage {
	s := terrace()
	s.Seed = 1
	return s
}

func TestEachKindOfTroubleIsForeseenInWords(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		stage *stage
		ticks protocol.Tick
		want  string
	}{
		"fire":        {windy(), day, "Fire at the home on day 1. 2 buildings catch fire, and 2 burn down"},
		"fire, saved": {terrace().with("well", 9, 11), day, "Fire at the home on day 1. 1 building catches fire, and none burns down"},
		"cold":        {hamlet(goods{"wood": 6}).in("winter").needingOnly("warmth"), 3 * day, "Firewood runs out on day 2. 1 building goes without | 2 people freeze to death from day 3"},
		"thirst":      {hamlet(nil).feeling(protocol.Thirst), 5 * day, "2 people die of thirst from day 4"},
		"drought":     {hamlet(nil).in("summer").needingOnly().struckBy(protocol.Drought, day, xy(0, 0)), 2 * day, "Drought on day 2. It lasts until day"},
		"money":       {highStreet().lot("residential", 4, 3).with("school", 12, 8).with("park", 16, 8).holding(30), 2 * day, "Money runs out on day 1"},
		"power":       {heatedStreet(8, goods{"coal": 1}), 2 * day, "The power fails on day 1. 8 buildings go without"},
	} {
		s := c.stage.begin(t)
		s.run(2 * second) // A plant has no stoker at first.
		contains(t, name, wordsOf(s.forecast(c.ticks).TurningPoints), c.want)
	}
	toll, _ := windy().begin(t).throughTheFire()
	equal(t, "the fire as it is played", [...]int32{toll.Struck, toll.Lost}, [...]int32{2, 2})
	fed := hamlet(goods{"food": 100, "wood": 100}).in("autumn").needingOnly("hunger", "warmth").begin(t)
	equal(t, "a hamlet that is provided for", wordsOf(fed.forecast(6*day).TurningPoints), "")
}

func TestWhatIfSaysWhatAnOrderChangesAndWhatItDoesNot(t *testing.T) {
	t.Parallel()
	s := lean().begin(t)
	contains(t, "a farm", s.whatIf(8*day, place("farm", 14, 2)),
		"With this farm the colony lives on; without it the colony is lost on day 5 | With this farm nobody starves; without it 2 do | With this farm food lasts; without it food runs out on day 3")
	equal(t, "a road", s.whatIf(8*day, place("road", 14, 2)), "The colony is lost on day 5 either way | Food runs out on day 3 either way")
	equal(t, "a road, before any of that", s.whatIf(day, place("road", 14, 2)), "This road makes little difference by day 1")

	_, err := s.Forecast(day, []protocol.Command{place("farm", 14, 2), place("farm", 15, 3)}, nil)
	contains(t, "a refusal", err.Error(), "order 2, place, is refused: overlaps the farm")
}

func TestWhatIfSaysWhatAnOrderSavesEvenInAColonyThatIsLost(t *testing.T) {
	t.Parallel()
	s := windy().needingOnly("hunger")
	s.Buildings[0].Stock = goods{"food": 8}
	burning := s.begin(t)
	burning.run(kindled + 2*second)
	said := burning.whatIf(5*day, bulldoze(9, 4))
	contains(t, "the first thing said", strings.Split(said, " | ")[0], "colony is lost")
	contains(t, "the firebreak", said, "1 building burns down; without it 2 do")
	equal(t, "it goes through the causes of death", strings.Contains(said, "starve"), false)
}

func TestWhatIfCountsOnlyWhatABurningFireHasYetToTake(t *testing.T) {
	t.Parallel()
	s := windy().begin(t)
	s.run(kindled + 2*second)
	contains(t, "a firebreak", s.whatIf(day, bulldoze(9, 4)), "With this demolition 1 building burns down; without it 2 do")
}
