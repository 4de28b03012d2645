package host

import (
	"errors"
	"os"
	"path/filepath"

	"hearthgrid/cmd/hearthgrid/internal/modrules"
	"hearthgrid/render"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/scenario"
)

var _ render.ScenarioHost = Host{}

// places are the built-in scenarios that the menu offers to play on from, with no goals. The metropolis takes
// seconds to lay out, so it has a button of its own instead.
var places = []string{"river_village", "river_town"}

// Scenarios describes the built-in challenges, the places, and then the mods' own. It describes the built-in
// ones without the mods, so that none can spoil the menu.
func (h Host) Scenarios() (list []render.Scenario, err error) {
	for _, name := range append(scenario.Challenges(), places...) {
		game, err := scenario.Builtin(name, scenario.Options{})
		if err != nil {
			return nil, err
		}
		list = append(list, h.describe(name, game))
	}
	return append(list, h.modScenarios()...), nil
}

// describe uses the game up.
func (h Host) describe(id string, game *sim.Game) render.Scenario {
	entry := render.Scenario{ID: id, Story: game.Catalog().Story, Thumbnail: game.Summary().Thumbnail, Won: h.hasWon(id)}
	entry.Goals = goalsOf(game)
	return entry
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

// StartScenario returns a start that opens one of those, whatever files the working folder holds.
func (h Host) StartScenario(id string) render.Start {
	return func(progress func(protocol.Permille)) (render.Session, error) {
		var opensAt protocol.Tick
		game, err := h.startScenario(id, scenario.Options{Progress: progress, LoadMods: h.Mods.rules, Opening: func(at protocol.Tick) { opensAt = at }})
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
	ids, stack := scenario.Challenges(), h.Mods.stack()
	for _, file := range stack.Scenarios {
		ids = append(ids, idOf(file))
	}
	for _, name := range ids {
		var options scenario.Options
		isMods := isFromMod(name)
		if isMods {
			options.LoadMods = modrules.Always(stack.Rules)
		}
		game, err := h.startScenario(name, options)
		if err != nil && isMods { // The menu shows what is wrong with it.
			continue
		} else if err != nil {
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
