package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"hearthgrid/internal/tomlfile"
	"hearthgrid/sim"
)

// keysBesideASave are those that lay out no game, and so can be in a file that starts from a save.
var keysBesideASave = []string{"save", "ruleset", "difficulty", "mods", "rules", "title", "description", "expect"}

// resume opens the save that a file names. If the file or the options give any rules, the game goes on under those.
func resume(name string, file *tomlfile.File, doc *document, options Options) (*sim.Game, error) {
	for field, value := range reflect.ValueOf(*doc).Fields() {
		if key := field.Tag.Get("toml"); !value.IsZero() && !slices.Contains(keysBesideASave, key) {
			return nil, file.At("save", fmt.Errorf("a save is a whole game, so %q does not go with it", key))
		}
	}
	if options.LoadSave == nil {
		return nil, file.At("save", errors.New("only `hearthgrid test` starts from a save that a file names; give the save itself"))
	} else if strings.TrimSpace(*doc.Save) == "" {
		return nil, file.At("save", errors.New("the save's path is empty"))
	}
	game, err := options.LoadSave(pathFrom(filepath.Dir(name), *doc.Save))
	if err != nil {
		return nil, file.At("save", err)
	}
	to := sim.Migration{Ruleset: options.Ruleset, Difficulty: options.Difficulty}
	if doc.Ruleset == nil {
		options.Ruleset = cmp.Or(options.Ruleset, game.PartialReport().Ruleset)
	}
	layers, err := readLayers(name, file, doc, options)
	if err != nil {
		return nil, err
	}
	if doc.Difficulty != nil {
		to.Difficulty = cmp.Or(to.Difficulty, *doc.Difficulty)
	}
	if doc.Ruleset == nil && to.Ruleset == "" && to.Difficulty == "" && len(layers.mods) == 0 {
		return game, nil
	}
	to.Ruleset, to.Mods = layers.rules.RulesetName(), layers.mods
	for _, mod := range game.Mods() {
		if !slices.ContainsFunc(to.Mods, func(given sim.RuleFile) bool { return given.Mod == mod.Name }) {
			return nil, file.At("save", fmt.Errorf("it was played with the mod %q, which the new rules would drop; list it in mods", mod.Name))
		}
	}
	game, _, err = game.Migrate(to)
	if err != nil {
		return nil, file.At("save", fmt.Errorf("it cannot go on under these rules: %w", err))
	}
	return game, nil
}
