package balance

import (
	"fmt"
	"io"

	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// yearsToLargeTown is the time that the mayor has, and for which the sprawler tries.
const yearsToLargeTown = 6

func mayorOn(difficulty string) func(int64) (finding, error) {
	return func(seed int64) (finding, error) {
		g, err := begin(sim.Setup{Seed: seed}, difficulty)
		if err != nil {
			return finding{}, err
		}
		g.SetMayor(true)
		reached := g.playUntil(g.years(yearsToLargeTown), func() bool { return g.hasRank("large_town") })
		return finding{held: reached, figure: fmt.Sprint(g.Tick().Day(), "/", g.Commands())}, g.Check()
	}
}

const (
	metropolisMap    = 1024 // tiles a side
	metropolisOrders = 1500
	// metropolisYears only ends a game that has stalled.
	metropolisYears = 15
)

// metropolis has the mayor play until it has won. As that takes long, it tells of each promotion on the way.
func metropolis(news io.Writer) func(int64) (finding, error) {
	return func(seed int64) (finding, error) {
		start := processorSeconds()
		g, err := begin(sim.Setup{Seed: seed, Size: metropolisMap}, "normal")
		if err != nil {
			return finding{}, err
		}
		g.SetMayor(true)
		end, reached := g.years(metropolisYears), true
		standing := func() string {
			return fmt.Sprintf("day %d, %d people, %d lost, %d orders, %d s of processor time",
				g.Tick().Day(), g.stats().People, g.untimely(), g.Commands(), processorSeconds()-start)
		}
		for _, rank := range g.catalog.Ranks[1:] {
			if reached = g.playUntil(end, func() bool { return g.hasRank(rank.Name) }); !reached {
				break
			}
			if _, err := fmt.Fprintf(news, "Seed %d, %s: %s\n", seed, rank.Name, standing()); err != nil {
				return finding{}, err
			}
		}
		won := reached && g.playUntil(end, func() bool { return g.stats().Goals.Outcome == protocol.Won })
		return finding{held: won && g.Commands() <= metropolisOrders, figure: standing()}, g.Check()
	}
}
