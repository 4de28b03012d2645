package sim_test

import (
	"strings"
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/internal/nav"
	"hearthgrid/sim/protocol"
)

const lava = "\n[[ground]]\nname = 'lava'\nmark = 'L'\nblocks = true\nspacing = 24\nradius = 4\n"

func TestTheManualsGroundTakesRoadsButNoBuildingsAndOutlastsThem(t *testing.T) {
	rows := "mmmmMMMM........\n" + strings.Repeat("mmmmmmmm.......L\n", 15)
	s := scenarioWith(t, "sandbox = true\nmap = '''\n"+rows+"'''", worldExample(t, "Add a kind of ground")+lava)
	equal(t, "the report", s.FullReport().Ground[1], "mmmmmmmm.......L")
	equal(t, "a mark in the other case", s.AddedGroundAt(xy(5, 0)), "marsh")
	s.refuse(place("well", 3, 3), "cannot be built on the marsh at 3,3")
	s.refuse(place("road", 15, 3), "blocked by the lava at 15,3")

	pace := func(x int32) nav.Pace { return s.World().Grid.Pace(xy(x, 3)) }
	s.order(place("road", 3, 3))
	equal(t, "the paces of marsh, a road on it, grass and lava", [...]nav.Pace{pace(2), pace(3), pace(9), pace(15)}, [...]nav.Pace{20, 5, 9, nav.Blocked})
	s.keepsItsModInASave()
	s.order(bulldoze(3, 3))
	equal(t, "once the road has gone", s.AddedGroundAt(xy(3, 3)), "marsh")
	equal(t, "its pace", pace(3), 20)
	equal(t, "the minimap", s.Snapshot(protocol.View{Minimap: true}).Minimap.Covers[0], protocol.FirstAddedCover)
}

func TestSlowGroundDelaysPeopleAndGroundThatBlocksKeepsThemOut(t *testing.T) {
	across := func(ground string) *story {
		s := hamlet(goods{"wood": 20, "stone": 20}).fertilise(protocol.FirstAddedGround, xy(14, 0), xy(29, 27)).
			modded("[[ground]]\nname = 'moor'\nmark = 'm'\n" + ground).begin(t)
		s.order(place("well", 33, 3))
		return s
	}
	plain, slow, barred := across(""), across("step = 27"), across("blocks = true")
	plain.until("the well is built", day, plain.built(33, 3))
	slow.until("the well is built", day, slow.built(33, 3))
	between(t, "the time over slow ground", float64(slow.Tick())/float64(plain.Tick()), 1.3, 3)
	barred.run(slow.Tick())
	equal(t, "the well beyond the barrier", barred.at(33, 3).Status, "unreachable")
}

func TestAnAddedGroundSetsTheYieldOfAField(t *testing.T) {
	t.Parallel()
	loam := hamlet(nil).in("spring").fertilise(protocol.FirstAddedGround, xy(8, 8), xy(20, 20)).modded("ground = [{ name = 'loam', mark = 'l', yield_percent = 200 }]")
	between(t, "loam against grass", harvest(t, loam)/harvest(t, hamlet(nil).in("spring")), 1.5, 2.1)
}

func TestAddedGroundsAreGeneratedWithoutChangingTheRestOfTheMap(t *testing.T) {
	mods := []sim.RuleFile{{Name: "grounds", Text: []byte(worldExample(t, "Add a kind of ground") + lava)}}
	for _, setup := range []sim.Setup{{Seed: 1, Size: 96}, {Seed: 2, Size: 96, Ruleset: "full"}, {Seed: 3, People: 200}, {Seed: 4, People: 200, Ruleset: "full"}} {
		plain := (&stage{setup}).begin(t)
		setup.Mods = mods
		s := (&stage{setup}).begin(t)
		before, after := strings.Join(plain.FullReport().Ground, ""), strings.Join(s.FullReport().Ground, "")
		if !strings.Contains(after, "m") || !strings.Contains(after, "L") {
			t.Errorf("seed %d has %d tiles of marsh and %d of lava", setup.Seed, strings.Count(after, "m"), strings.Count(after, "L"))
		}
		for i := range before {
			if before[i] != after[i] && !strings.ContainsRune(".,:T", rune(before[i])) {
				t.Fatalf("on seed %d, %c has become %c", setup.Seed, before[i], after[i])
			}
		}
		equal(t, "the buildings", len(s.look().Buildings), len(plain.look().Buildings))
		s.run(30)
	}
}
