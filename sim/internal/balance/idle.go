package balance

import (
	"fmt"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

func idleUntilWinter(seed int64) (finding, error) {
	return unharmedUntil(seed, "normal", protocol.Winter)
}

func idleOnGentle(seed int64) (finding, error) { return unharmedUntil(seed, "gentle", protocol.Spring) }

func unharmedUntil(seed int64, difficulty string, season protocol.Season) (finding, error) {
	g, err := begin(sim.Setup{Seed: seed}, difficulty)
	if err != nil {
		return finding{}, err
	}
	err = g.leaveAlone(g.stats().Calendar.Until(season))
	return finding{held: g.untimely() == 0, figure: fmt.Sprint(g.untimely())}, err
}

func idleUntilLost(seed int64) (finding, error) {
	g, err := begin(sim.Setup{Seed: seed}, "normal")
	if err != nil {
		return finding{}, err
	}
	err = g.leaveAlone(g.years(3))
	return finding{held: g.stats().People == 0, figure: fmt.Sprint(g.Tick().Day())}, err
}
