package sim_test

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

const kindled = 10 * second

func rebuild(x, y int32) protocol.Command {
	return protocol.Command{Do: protocol.Rebuild, At: xy(x, y)}
}

// terrace is four homes a tile apart, and a storage well away. Fire breaks out in the first.
func terrace() *stage {
	s := meadow(48, 28).with("storage", 36, 18, goods{"wood": 100, "stone": 50, "food": 100}).in("summer").needingOnly()
	for x := int32(4); x < 24; x += 5 {
		s.with("home", x, 4)
	}
	return s.ruled("year.summer.wet_percent = 0").struckBy(protocol.Fire, kindled, xy(5, 5))
}

// throughTheFire plays until it is out, and returns its toll and all that people did meanwhile.
func (s *story) throughTheFire() (toll sim.EventReport, activities []string) {
	s.t.Helper()
	s.until("the fire is out", 2*day, func() bool {
		r := s.look()
		for _, p := range r.Persons {
			if !slices.Contains(activities, p.Activity) {
				activities = append(activities, p.Activity)
			}
			if s.World().InFlames(xy(p.X, p.Y)) && p.Activity != "fleeing" {
				s.t.Fatalf("at tick %d, %+v is in the flames", r.Tick, p)
			}
		}
		return len(r.Events) > 0 && r.Events[0].Over
	})
	return s.look().Events[0], activities
}

func TestWithoutWaterAFireSpreadsAndWithAWellTheNeighboursPutItOut(t *testing.T) {
	t.Parallel()
	lost := int32(0)
	for seed := range int64(5) {
		dry := terrace()
		dry.Seed = seed
		toll, did := dry.begin(t).throughTheFire()
		lost += toll.Lost
		equal(t, "anyone fought it", slices.Contains(did, "fighting_fire"), false)
	}
	between(t, "homes lost in five fires with no water", lost, 10, 20)

	s := terrace().with("well", 9, 11).begin(t)
	toll, did := s.throughTheFire()
	equal(t, "the toll with a well", toll, sim.EventReport{Tick: kindled, Kind: "fire", X: 5, Y: 5, Over: true, Struck: 1})
	for _, activity := range []string{"fetching_water", "carrying_water", "fighting_fire"} {
		equal(t, "someone was "+activity, slices.Contains(did, activity), true)
	}
	equal(t, "the home afterwards", s.at(4, 4).Status, "ok")
	equal(t, "the news", s.told("every building was saved")(), true)
}

func TestSleepersFleeAndNobodyWalksIntoTheFlames(t *testing.T) {
	t.Parallel()
	probe := terrace().needingOnly("sleep")
	probe.Events = nil
	calm := probe.begin(t)
	// One fire finds people on their way to bed, and the other in it.
	for _, activity := range []string{"going_to_bed", "sleeping"} {
		calm.until("someone is "+activity, day, calm.someone(activity))
		caught := calm.doing(activity)[0]
		home, _ := calm.Building(caught.Home)
		setting := terrace().needingOnly("sleep")
		setting.Events[0].Tick, setting.Events[0].At = calm.Tick(), xy(home.X, home.Y)
		s := setting.begin(t)
		_, did := s.throughTheFire()
		if activity == "sleeping" {
			equal(t, "a sleeper fled", slices.Contains(did, "fleeing"), true)
		}
		equal(t, "people", s.look().People.Alive, 8)
	}
}

func TestNobodySleepsInTheStreetBesideAFire(t *testing.T) {
	t.Parallel()
	homeless := func(setting *stage) *story {
		s := setting.sandbox().in("summer").needingOnly("sleep").begin(t)
		s.order(bulldoze(8, 1))
		s.until("someone sleeps rough", day, s.someone("sleeping"))
		return s
	}
	calm := homeless(hamlet(nil))
	sleeper := calm.doing("sleeping")[0]
	s := homeless(hamlet(nil).struckBy(protocol.Fire, calm.Tick()+second, xy(sleeper.X+1, sleeper.Y)))
	s.order(place("sawmill", sleeper.X+1, sleeper.Y))
	s.until("it burns", 3*second, s.says(sleeper.X+1, sleeper.Y, "burning"))
	s.run(3)
	now, _ := s.Person(sleeper.ID)
	equal(t, "the sleeper", now.Activity, "fleeing")
	contains(t, "why nobody fights it", s.statusRows(sleeper.X+1, sleeper.Y), "No water")
}

func TestAnAvenueOrAWideGapStopsAFire(t *testing.T) {
	t.Parallel()
	lost := func(gap int32, between string) int32 {
		s := meadow(24, 16).sandbox().with("home", 4, 4).with("home", 8+gap, 4).in("summer").needingOnly().
			ruled("hazards.fire.spreads = 1000").struckBy(protocol.Fire, 0, xy(5, 5)).begin(t)
		s.order(drag(place(between, 8, 0), 8, 15))
		toll, _ := s.throughTheFire()
		return toll.Lost
	}
	equal(t, "homes lost across two tiles with a road", lost(2, "road"), 2)
	equal(t, "across an avenue", lost(2, "avenue"), 1)
	equal(t, "across three tiles with a road", lost(3, "road"), 1)
}

func TestAFireStationsCrewTravelsToAFireThatNobodyLivesNear(t *testing.T) {
	t.Parallel()
	outskirts := func() *stage {
		return meadow(64, 20).with("home", 1, 1).with("home", 6, 1).with("sawmill", 42, 8).in("summer").needingOnly().struckBy(protocol.Fire, kindled, xy(43, 9))
	}
	setting := outskirts().with("fire_station", 10, 8)
	s := setting.begin(t)
	s.order(activate(42, 8, false))
	s.until("the crew is on its way", 2*kindled, s.someone("carrying_water"))
	between(t, "where they set out", s.doing("carrying_water")[0].X, 0, 20)
	toll, _ := s.throughTheFire()
	equal(t, "lost with a station", toll.Lost, 0)

	s = outskirts().with("well", 10, 8).begin(t)
	s.order(activate(42, 8, false))
	toll, _ = s.throughTheFire()
	equal(t, "lost without", toll.Lost, 1)
}

func TestBucketsThatSaveALowLotLoseATallOneAndTheNewsSaysWhy(t *testing.T) {
	t.Parallel()
	for level, lost := range map[protocol.Level]int32{1: 0, 3: 1} {
		s := heatedStreet(3, goods{"coal": 24}).in("summer").lot("residential", 20, level).with("well", 21, 12).struckBy(protocol.Fire, 0, xy(21, 6)).begin(t)
		toll, _ := s.throughTheFire()
		equal(t, "lots lost", toll.Lost, lost)
		contains(t, "the alarm", s.notice("has broken out").Text, "from a spark indoors")
		equal(t, "buckets are blamed", s.told("buckets were not enough")(), lost > 0)
	}
}

func TestRuinsKeepTheirPlanAndAreRebuiltInOneOrder(t *testing.T) {
	t.Parallel()
	s := terrace().begin(t)
	before := s.look().Buildings
	s.refuse(rebuild(4, 4), "nothing has burnt down")
	toll, _ := s.throughTheFire()
	equal(t, "where the last loss began", s.notice("Fire has destroyed").Origin, protocol.Origin{Known: true, Tick: kindled, At: xy(5, 5)})
	contains(t, "why", s.notice("Fire has destroyed").Text, "no water was near")
	s.run(10 * second)
	equal(t, "a ruin's status", s.at(4, 4).Status, "ruined")
	equal(t, "the alert", s.alert(protocol.AlertRuins).Count, toll.Lost)
	equal(t, "wood used before any order", s.look().Goods["wood"].Consumed, 0)

	s.order(drag(rebuild(0, 0), 47, 27))
	s.until("all is rebuilt", 2*day, func() bool { return s.look().Sites == 0 })
	for _, was := range before {
		now := s.at(was.X, was.Y)
		equal(t, "the building", now.ID == was.ID && now.Kind == was.Kind && now.State == "built", true)
	}
	s.until("everyone is housed again", day, func() bool { return s.look().People.Homeless == 0 })
}

func TestABurntLotStaysEmptyUntilItIsRebuilt(t *testing.T) {
	t.Parallel()
	setting := heatedStreet(1, goods{"coal": 24}).in("summer").sandbox().lot("residential", 20, 3).struckBy(protocol.Fire, 0, xy(21, 6))
	s := setting.begin(t)
	s.throughTheFire()
	s.run(60 * second)
	lot := s.at(20, 5)
	equal(t, "the lot", [...]string{lot.State, lot.Status}, [...]string{"ruined", "ruined"})
	equal(t, "the homeless", s.look().People.Homeless, 8)
	equal(t, "the alert", s.alert(protocol.AlertRuins).Count, 1)
	s.order(rebuild(21, 6))
	s.until("people live there again", day, func() bool { return s.at(20, 5).Residents > 0 })
}

func TestWhatABurningStoreHoldsIsCountedAsBurnt(t *testing.T) {
	s := hamlet(goods{"planks": 80}).in("summer").needingOnly().struckBy(protocol.Fire, 0, xy(2, 2)).begin(t)
	s.throughTheFire()
	planks := s.look().Goods["planks"]
	between(t, "planks burnt", planks.Burnt, 70, 80)
	equal(t, "planks left", planks.Total, 80-planks.Burnt)
}

// tinderbox is bakeries that are soon to catch fire by chance.
func tinderbox() *stage {
	s := hamlet(goods{"flour": 100, "wood": 100}).with("bakery", 8, 10).with("bakery", 20, 10).underFullRules().needingOnly()
	return s.ruled("hazards.often_percent = 1000\n[hazards.fire]\nonset = { people = 2 }\nstarts = 1000")
}

func (s *story) firstEvent(limit protocol.Tick) (event sim.EventReport) {
	for s.Tick() < limit && len(s.PartialReport("events").Events) == 0 {
		for range second {
			s.Step()
		}
	}
	if events := s.look().Events; len(events) > 0 {
		return sim.EventReport{Tick: events[0].Tick, Kind: events[0].Kind, X: events[0].X, Y: events[0].Y}
	}
	return event
}

func TestAfterARewindTheSameFireComesUnlessItsCauseIsGone(t *testing.T) {
	t.Parallel()
	s := tinderbox().begin(t)
	fire := s.firstEvent(season)
	equal(t, "what came", fire.Kind, "fire")
	rewound := func(orders ...protocol.Command) sim.EventReport {
		game, err := s.Rewind(max(fire.Tick-20*second, 0), nil)
		if err != nil {
			t.Fatal(err)
		}
		again := &story{game, t}
		for _, c := range orders {
			again.order(c)
		}
		return again.firstEvent(fire.Tick + second)
	}
	equal(t, "after building elsewhere", rewound(place("well", 30, 22)), fire)
	equal(t, "after demolishing it", rewound(bulldoze(fire.X, fire.Y)), sim.EventReport{})

	off := tinderbox()
	off.NoHazards = true
	equal(t, "with hazards off", off.begin(t).firstEvent(2*fire.Tick), sim.EventReport{})
}

func TestTheRiskOfFireBuildsOverDaysAndShowsOnTheOverlay(t *testing.T) {
	t.Parallel()
	s := hamlet(nil).with("storage", 20, 10).in("summer").needingOnly().ruled("[[building]]\nname = 'storage'\nfire_risk = 900").begin(t)
	s.run(day / 8)
	equal(t, "at first", s.grade("fire_risk", 21, 11), protocol.Slight)
	s.run(2 * day)
	equal(t, "after two days", s.grade("fire_risk", 21, 11), protocol.Severe)
	equal(t, "a home", s.grade("fire_risk", 9, 2), protocol.Slight)
}

func TestAHazardSlowsAFastGameOnce(t *testing.T) {
	for name, setting := range map[string]*stage{
		"a spreading fire":  terrace(),
		"an announced snap": hamlet(nil).in("summer").needingOnly().struckBy(protocol.ColdSnap, 2*day+kindled, protocol.Tile{}),
		"sickness":          hamlet(nil).in("summer").needingOnly().struckBy(protocol.Sickness, kindled, xy(9, 2)),
	} {
		synctest.Test(t, func(t *testing.T) {
			r := sim.Start(setting.begin(t).Game, sim.Options{Speed: protocol.Faster})
			defer r.Close()
			time.Sleep(2 * time.Second)
			equal(t, "the speed after "+name, latest(r).Pace.Speed, protocol.Normal)
			r.SetSpeed(protocol.Faster)
			time.Sleep(60 * time.Second)
			equal(t, "brakes for "+name, latest(r).Pace.Brakes, 1)
			equal(t, "it has struck", latest(r).Tick > 2*day+kindled, true)
		})
	}
}
