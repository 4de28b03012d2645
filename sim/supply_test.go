package sim_test

import (
	"slices"
	"strings"
	"testing"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// statusRows returns the simulation's own lines about a building's status, as the inspector shows them.
func (s *story) statusRows(x, y int32) string {
	var labels []string
	for _, row := range s.Snapshot(protocol.View{Building: s.at(x, y).ID}).Building.Rows {
		if row.Section == protocol.StatusSection {
			labels = append(labels, row.Label)
		}
	}
	return strings.Join(labels, " | ")
}

func TestTheInspectorFollowsAChainAsItChanges(t *testing.T) {
	s := hamlet(goods{"planks": 20}).with("toolmaker", 14, 1).begin(t)
	s.order(place("farmland", 2, 12))
	s.run(30 * second)
	equal(t, "the farmland", s.statusRows(2, 12), "For tools, the toolmaker at 14, 1 waits for stone. | Nothing here makes stone. Order: quarry.")
	contains(t, "the toolmaker", s.statusRows(14, 1), "Gets materials first, as tools cannot wait")
	s.order(activate(14, 1, false))
	s.run(second)
	equal(t, "the farmland", s.statusRows(2, 12), "For tools, the toolmaker at 14, 1 says: paused by you.")
	equal(t, "the paused toolmaker", s.statusRows(14, 1), "")
}

func TestALotSaysWhyItIsLastInLineForPower(t *testing.T) {
	s := hamlet(nil).with("residential", 20, 20).begin(t)
	equal(t, "the lot", s.statusRows(20, 20), "Last in line for power. No road near enough")
}

func TestOneLoadLaysAWholeStretch(t *testing.T) {
	s := hamlet(goods{"stone": 20}).begin(t)
	s.order(drag(place("road", 20, 12), 25, 12))
	s.watch(20*second, func() {
		between(t, "stone left in the storage", s.at(1, 1).Stock["stone"], 14, 20)
		between(t, "people at work on it", len(s.doing("fetching"))+len(s.doing("delivering"))+len(s.doing("building")), 0, 1)
	})
	s.until("the road is laid", 10*second, func() bool { return s.look().Sites == 0 })
}

func TestAStretchOutlivesAnyOfItsTilesBeingCancelledOrPaused(t *testing.T) {
	for tile := range int32(3) {
		for wait := protocol.Tick(20); wait < 500; wait += 70 {
			s := hamlet(goods{"stone": 6}).begin(t)
			s.order(drag(place("road", 10, 10), 15, 10))
			s.run(wait)
			if s.at(10+2*tile, 10).Kind == "road" {
				s.order(activate(10+2*tile, 10, false))
				s.run(5)
				s.order(bulldoze(10+2*tile, 10))
			}
			s.until("the rest is laid", 60*second, func() bool { return s.look().Sites == 0 })
			between(t, "stone used", s.look().Goods["stone"].Consumed, 5, 6)
		}
	}
}

func TestInATownBuildersTakeTheWorkNearestToThem(t *testing.T) {
	s := meadow(90, 20).ruled("[work]\nfar_lookers = 1").with("storage", 40, 1, goods{"stone": 100}).with("home", 1, 1).with("home", 84, 1).begin(t)
	for x := int32(30); x < 58; x += 2 {
		s.order(place("well", x, 18))
	}
	s.order(place("well", 2, 8))
	s.order(place("well", 86, 8))
	s.until("both wells that were ordered last stand", 90*second, func() bool { return s.built(2, 8)() && s.built(86, 8)() })
	waiting := slices.DeleteFunc(s.look().Buildings, func(b sim.BuildingReport) bool { return b.State == "built" })
	between(t, "wells ordered earlier that still wait", len(waiting), 8, 14)
}

func TestInATownFarGoodsAreBroughtBySomeoneBesideThem(t *testing.T) {
	t.Parallel()
	for wait := protocol.Tick(0); wait < 12*second; wait += 2*second + 7 {
		s := meadow(200, 12).ruled("[work]\nfar_lookers = 1").with("storage", 1, 1, goods{"stone": 6}).with("home", 8, 1).with("home", 190, 1).begin(t)
		s.run(wait)
		s.order(place("well", 196, 8))
		const oneWay = 195 * 9
		s.until("the well stands", oneWay*3/2, s.built(196, 8))
	}
}
