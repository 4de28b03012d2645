package sim_test

import (
	"strings"
	"testing"
	"testing/synctest"

	"github.com/google/go-cmp/cmp"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

func (s *story) readings() []protocol.Reading { return s.Record().History.Readings }

func TestReadingsFollowGoodsAndPowerThroughSavesAndBranches(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := hamlet(goods{"stone": 17}).sandbox().begin(t)
		s.run(400)
		s.order(drag(place("road", 20, 20), 35, 20))
		s.order(place("power_plant", 20, 21))
		s.order(place("residential", 26, 21))
		s.run(600)
		all := s.readings()
		equal(t, "readings", len(all), 4)
		equal(t, "stock at first", all[0].Held, stockOf(s.rewound(1).Snapshot(protocol.View{})))
		equal(t, "power before the plant", all[1].Power, protocol.PowerBalance{})
		equal(t, "power after it", all[2].Power, protocol.PowerBalance{Capacity: 100, Supplied: 10, Wanted: 10})

		if diff := cmp.Diff(all, restored(t, s.Record()).Record().History.Readings); diff != "" {
			t.Errorf("after loading:\n%s", diff)
		}
		r := sim.Start(s.Game, sim.Options{})
		defer r.Close()
		r.Seek(350)
		equal(t, "readings on a visit to the past", len(latest(r).Timeline.Readings), 4)
		r.TakeOver()
		if diff := cmp.Diff(all[:2], latest(r).Timeline.Readings); diff != "" {
			t.Errorf("after taking over:\n%s", diff)
		}
	})
}

func stockOf(s *protocol.Snapshot) (stock protocol.Amounts) {
	for g, good := range s.Stats.ByGood {
		stock[g] = good.Stock
	}
	return stock
}

func TestTheReadingsOfALongGameAreFewEvenAndUpToDate(t *testing.T) {
	s := meadow(8, 8).sandbox().begin(t)
	for s.Tick() <= 50*day+300 {
		s.Step()
	}
	all := s.readings()
	between(t, "readings", len(all), 256, 512)
	equal(t, "the latest", all[len(all)-1].Tick, 50*day+300)
	for i, r := range all[:len(all)-1] {
		equal(t, "tick", r.Tick, protocol.Tick(i)*1200)
	}
}

func TestImpossibleReadingsAreRefused(t *testing.T) {
	s := hamlet(nil).begin(t)
	s.run(400)
	for name, spoil := range map[string]func([]protocol.Reading){
		"twice at one tick": func(r []protocol.Reading) { r[1].Tick = r[0].Tick },
		"from the future":   func(r []protocol.Reading) { r[1].Tick = 400 },
		"of negative stock": func(r []protocol.Reading) { r[0].Held[2] = -1 },
		"of negative power": func(r []protocol.Reading) { r[0].Power.Wanted = -1 },
	} {
		record := s.Record()
		spoil(record.History.Readings)
		if _, err := sim.Restore(record); err == nil || !strings.Contains(err.Error(), "readings") {
			t.Errorf("readings %s: got %v", name, err)
		}
	}
}
