package host

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	"hearthgrid/assets/mods"
	"hearthgrid/cmd/hearthgrid/internal/modrules"
	"hearthgrid/render"
	"hearthgrid/sim"
	"hearthgrid/sim/scenario"
)

// modScenarioPrefix starts the ID of a mod's scenario, and no built-in one's.
const modScenarioPrefix = "mod-"

func isFromMod(id string) bool { return strings.HasPrefix(id, modScenarioPrefix) }

// idOf returns an ID that can name a file, whatever the mod is called. It outlasts a new version of the mod.
func idOf(file mods.Document) string {
	sum := sha256.Sum256([]byte(file.Mod + "\n" + file.Name))
	return fmt.Sprintf("%s%x", modScenarioPrefix, sum[:8])
}

// modScenarios describes those of the mods that are on. One that will not start is listed with the cause.
func (h Host) modScenarios() (list []render.Scenario) {
	stack := h.Mods.stack()
	for _, file := range stack.Scenarios {
		entry := render.Scenario{ID: idOf(file)}
		if game, err := modrules.StartScenario(file, scenario.Options{LoadMods: modrules.Always(stack.Rules)}); err == nil {
			entry = h.describe(entry.ID, game)
		} else {
			entry.Problem = shortened(err, file.ModPath)
		}
		if entry.Mod = file.Mod; entry.Story.Title == "" {
			entry.Story.Title = file.Name
		}
		list = append(list, entry)
	}
	return list
}

// startScenario starts a built-in scenario or a mod's.
func (h Host) startScenario(id string, options scenario.Options) (*sim.Game, error) {
	if !isFromMod(id) {
		return scenario.Builtin(id, options)
	}
	files := h.Mods.stack().Scenarios
	i := slices.IndexFunc(files, func(file mods.Document) bool { return idOf(file) == id })
	if i < 0 {
		return nil, errors.New("that scenario's mod no longer has it, or is switched off")
	}
	return modrules.StartScenario(files[i], options)
}
