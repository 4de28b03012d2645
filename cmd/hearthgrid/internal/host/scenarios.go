package host

import (
	"errors"
	"os"
	"path/filepath"

	"hearthgrid/render"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/scenario"
)

var _ render.ScenarioHost = Host{}

// places are the built-in scenarios that the menu offers to play on from, with no goals. The metropolis takes
// seconds to lay out, so it has a button of its own instead.
var places = []string{"river_village", "river_town"}

// Scenarios describes the built-in challenges, and then the places. It leaves out the player's mods, so that none can spoil the menu.
func (h Host) Scenarios() (list []render.Scenario, err error) {
	for _, name := range append(scenario.Challenges(), places...) {
		game, err := scenario.Builtin(name, scenario.Options{})
		if err != nil {
			return nil, err
		}
		entry := render.Scenario{ID: name, Story: game.Catalog().Story, Thumbnail: game.Summary().Thumbnail, Won: h.hasWon(name)}
		entry.Goals = goalsOf(game)
		list = append(list, entry)
	}
	return list, nil
}

// goalsOf returns a game's goals in the words that the window will use, and uses the game up.
func goalsOf(game *sim.Game) (goals []string) {
	runner := sim.Start(game, sim.Options{Speed: protocol.Paused})
	defer runner.Close()
	for _, target := range runner.Snapshot().Stats.Goals.Targets {
		if target.Text != "" {
			goals = append(goals, target.Text)
		}
	}
	return goals
}

// StartScenario returns a start that opens a built-in scenario, whatever files the working folder holds.
func (h Host) StartScenario(id string) render.Start {
	return func(progress func(protocol.Permille)) (render.Session, error) {
		var opensAt protocol.Tick
		game, err := scenario.Builtin(id, scenario.Options{Progress: progress, LoadMods: h.Mods.rules, Opening: func(at protocol.Tick) { opensAt = at }})
		if err != nil {
			return nil, err
		}
		playUpTo(game, opensAt, progress)
		return h.start(game), nil
	}
}

// playUpTo plays the part of a scenario that is already past when its window opens. It takes
// checkpoints, since the player may well go straight back into it.
func playUpTo(game *sim.Game, opensAt protocol.Tick, progress func(protocol.Permille)) {
	for game.Tick() < opensAt {
		game.Step()
		game.Checkpoint()
		progress(protocol.Permille(game.Tick() * protocol.Tick(protocol.Full) / opensAt))
	}
}

// RememberWin leaves an empty file for a challenge that has been won, so that two windows
// cannot lose each other's wins. A save has no scenario's name, so a game is known by its title and seed.
func (h Host) RememberWin(won *protocol.Catalog) error {
	for _, name := range scenario.Challenges() {
		game, err := scenario.Builtin(name, scenario.Options{})
		if err != nil {
			return err
		}
		if own := game.Catalog(); own.Story.Title != won.Story.Title || own.Seed != won.Seed {
			continue
		}
		if h.Wins == "" {
			return errors.New("there is no folder for the settings")
		}
		if err := os.MkdirAll(h.Wins, 0o755); err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(h.Wins, name), nil, 0o644)
	}
	return nil
}

func (h Host) hasWon(name string) bool {
	_, err := os.Stat(filepath.Join(h.Wins, name))
	return h.Wins != "" && err == nil
}
