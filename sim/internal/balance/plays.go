package balance

import (
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

func calendar(game *sim.Game) protocol.Calendar {
	return game.Snapshots()(protocol.View{}).Stats.Calendar
}

func year(game *sim.Game) protocol.Tick {
	return calendar(game).Length * protocol.Tick(protocol.SeasonCount)
}

func anyoneAlive(game *sim.Game) bool {
	for range game.People() {
		return true
	}
	return false
}

// leaveAlone plays a game with no orders for a time, or until nobody is left.
func leaveAlone(game *sim.Game, span protocol.Tick) error {
	for end := game.Tick() + span; game.Tick() < end && anyoneAlive(game); {
		game.Step()
	}
	return game.Check()
}

func idleUntilWinter(seed int64) (finding, error) {
	return unharmedUntil(seed, "normal", protocol.Winter)
}

func idleOnGentle(seed int64) (finding, error) { return unharmedUntil(seed, "gentle", protocol.Spring) }

func unharmedUntil(seed int64, difficulty string, season protocol.Season) (finding, error) {
	game, err := begin(sim.Setup{Seed: seed}, difficulty)
	if err != nil {
		return finding{}, err
	}
	err = leaveAlone(game, calendar(game).Until(season))
	lost := untimely(game)
	return finding{held: lost == 0, figure: lost}, err
}

func idleUntilLost(seed int64) (finding, error) {
	game, err := begin(sim.Setup{Seed: seed}, "normal")
	if err != nil {
		return finding{}, err
	}
	err = leaveAlone(game, 3*year(game))
	return finding{held: !anyoneAlive(game), figure: game.Tick().Day()}, err
}

func idleTown(seed int64) (finding, error) {
	const people = 2000
	game, err := begin(sim.Setup{Seed: seed, People: people, NoHazards: true}, "normal")
	if err != nil {
		return finding{}, err
	}
	err = leaveAlone(game, 2*year(game))
	// Newcomers would hide any number of deaths, so the losses are counted as well.
	alive := int(game.Report().People.Alive)
	return finding{held: alive*10 >= people*9 && untimely(game)*10 <= people, figure: alive}, err
}

func mayorOn(difficulty string) func(int64) (finding, error) {
	return func(seed int64) (finding, error) {
		game, err := begin(sim.Setup{Seed: seed}, difficulty)
		if err != nil {
			return finding{}, err
		}
		game.SetMayor(true)
		reached := reach(game, Milestone{People: Town.People, ByDay: int(6 * year(game) / protocol.TicksPerDay)})
		return finding{held: reached, figure: game.Tick().Day()}, game.Check()
	}
}
