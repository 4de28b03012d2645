package sim_test

import (
	"slices"
	"testing"

	"hearthgrid/sim/protocol"
)

func TestPowerIsCountedByNetwork(t *testing.T) {
	s := meadow(60, 16).sandbox().ruled(frozen).with("power_plant", 0, 0).begin(t)
	s.order(drag(place("road", 0, 4), 59, 4))
	zone(s, "residential", 4, 8)
	s.order(place("power_plant", 50, 6))
	stats := s.stats()
	equal(t, "a plant on its own", stats.Stranded, protocol.Stranded{Power: 100, Plant: protocol.Spot{At: xy(52, 8), Building: s.at(50, 6).ID}, Alone: true})
	equal(t, "what is of use", stats.UsablePower(), 100)

	s.order(place("residential", 54, 7))
	equal(t, "with a lot of its own, while nobody is short", s.stats().Stranded, protocol.Stranded{})
	zone(s, "residential", 28, 4)
	stats = s.stats()
	equal(t, "its spare power, while the street is short", stats.Stranded.Power, 90)
	equal(t, "it is alone", stats.Stranded.Alone, false)

	s.order(place("power_line", 50, 5))
	equal(t, "once they are joined", s.stats().Stranded, protocol.Stranded{})
}

func TestTheGhostOfAPlantWarnsOfAGap(t *testing.T) {
	s := avenue(60).begin(t)
	warns := func(x, y int32) bool {
		rows := s.Snapshot(protocol.View{Order: place("power_plant", x, y)}).Preview.Rows
		return slices.ContainsFunc(rows, func(row protocol.Row) bool { return row.Label == "It touches no road or power line" })
	}
	equal(t, "beside the road", warns(20, 5), false)
	equal(t, "one tile from it", warns(20, 6), true)
	s.order(place("power_line", 20, 5))
	equal(t, "with a line ordered in the gap", warns(20, 6), false)
}
