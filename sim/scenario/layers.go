package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hearthgrid/internal/ruleset"
	"hearthgrid/internal/tomlfile"
	"hearthgrid/sim"
	"hearthgrid/sim/internal/rules"
)

// layers is what a scenario lays over its ruleset, and the rules that result.
type layers struct {
	difficulty []byte
	mods       []sim.RuleFile // the scenario's mods, the caller's, and then its [rules]
	rules      *rules.Rules
}

func readLayers(name string, file *tomlfile.File, doc *document, options Options) (l layers, err error) {
	rulesetName, difficulty := ruleset.Classic, "normal"
	// The file's own values are checked even if the caller overrides them.
	if doc.Ruleset != nil {
		rulesetName, err = ruleset.Choose(*doc.Ruleset)
		if err != nil {
			return l, file.At("ruleset", err)
		}
	}
	if doc.Difficulty != nil {
		difficulty = *doc.Difficulty
		if _, err := sim.Difficulty(difficulty); err != nil {
			return l, file.At("difficulty", err)
		}
	}
	if l.rules, err = rules.Ruleset(cmp.Or(options.Ruleset, rulesetName)); err != nil {
		return l, err
	}
	if l.difficulty, err = sim.Difficulty(cmp.Or(options.Difficulty, difficulty)); err != nil {
		return l, err
	}
	if l.rules, err = l.rules.Override("the difficulty", l.difficulty); err != nil {
		return l, err
	}
	listed, err := loadMods(name, file, doc.Mods, l.rules.RulesetName(), options)
	if err != nil {
		return l, err
	}
	l.mods = slices.Concat(listed, options.Mods)
	if l.rules, err = l.rules.With(l.mods); err != nil || doc.Rules == nil {
		return l, err
	}
	var own sim.RuleFile
	l.rules, own, err = l.rules.WithEmbedded(name, file)
	l.mods = append(l.mods, own)
	return l, err
}

func loadMods(name string, file *tomlfile.File, listed []string, rulesetName string, options Options) ([]sim.RuleFile, error) {
	if options.LoadMods == nil && len(listed) > 0 {
		return nil, file.At("mods", errors.New("the scenario has mods, but scenario.Options has no LoadMods to read them with"))
	} else if options.LoadMods == nil {
		return nil, nil
	}
	var paths []string
	for i, typed := range listed {
		path, err := modPath(filepath.Dir(name), typed)
		if err != nil {
			return nil, file.At(fmt.Sprint("mods.", i), err)
		}
		paths = append(paths, path)
	}
	return options.LoadMods(rulesetName, paths)
}

// pathFrom resolves a path that a file in a folder gives. It takes either kind of slash, so that a
// scenario plays on every system.
func pathFrom(folder, typed string) string {
	path := filepath.FromSlash(strings.ReplaceAll(strings.TrimSpace(typed), `\`, "/"))
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(folder, path)
}

func modPath(folder, typed string) (string, error) {
	if strings.TrimSpace(typed) == "" {
		return "", errors.New("a mod's path is empty")
	}
	path := pathFrom(folder, typed)
	_, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("there is no mod at %s; give a folder or a zip, relative to this file", path)
	}
	return path, err
}
