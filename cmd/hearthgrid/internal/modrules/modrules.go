// Package modrules joins mods to the simulation, as neither imports the other: it checks
// their rules by starting a game, and says what those rules need sprites for.
package modrules

import (
	"fmt"
	"slices"
	"strings"

	"hearthgrid/assets"
	"hearthgrid/assets/mods"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// Loader reads mods once, for a game with no window.
type Loader struct {
	Given  []string                // the paths on the command line
	Paths  []string                // of all the mods, after Load
	Sheets map[string]assets.Sheet // all the art after Load; nil if there are no mods

	Reports []mods.Report   // after Load
	Rules   []mods.RuleFile // likewise
}

// Load returns the rules of a scenario's mods and then of the given ones. It fails if
// anything is wrong with one under the ruleset.
func (l *Loader) Load(ruleset string, listed []string) ([]sim.RuleFile, error) {
	paths := slices.Concat(listed, l.Given)
	if len(paths) == 0 {
		return nil, nil
	}
	stack, err := mods.Load(mods.LoadOptions{Paths: paths, Judge: Judge(ruleset)})
	if err != nil {
		return nil, err
	}
	l.Paths, l.Sheets, l.Reports, l.Rules = paths, stack.Sheets, stack.Reports, stack.Rules
	return Layers(stack.Rules), FirstFinding(stack.Reports)
}

// FirstFinding returns the first thing that is wrong with some mods, if anything is.
func FirstFinding(reports []mods.Report) error {
	for _, r := range reports {
		if n := len(r.Findings); n > 1 {
			return fmt.Errorf("%w (and %d more, which `hearthgrid mod check` lists)", r.Findings[0], n-1)
		} else if n == 1 {
			return r.Findings[0]
		}
	}
	return nil
}

// Layers returns mods' rule files as the simulation takes them.
func Layers(files []mods.RuleFile) (layers []sim.RuleFile) {
	for _, file := range files {
		layers = append(layers, sim.RuleFile(file))
	}
	return layers
}

// Judge returns what checks mods' rules on top of a ruleset.
func Judge(ruleset string) mods.Judge {
	return func(files []mods.RuleFile) (mods.Cast, error) { return castOf(ruleset, files) }
}

func smallGame(ruleset string, files []mods.RuleFile) (*sim.Game, error) {
	const smallest = 64
	return sim.New(sim.Setup{Size: smallest, Ruleset: ruleset, Mods: Layers(files)})
}

// castOf starts a small game, which also finds rules that leave no room for the camp.
func castOf(ruleset string, files []mods.RuleFile) (cast mods.Cast, err error) {
	cast.Clashes, cast.Overrides = sim.Overlap(ruleset, Layers(files))
	game, err := smallGame(ruleset, files)
	if err != nil {
		if last := len(files) - 1; last >= 0 && !strings.HasPrefix(err.Error(), files[last].Name) {
			err = fmt.Errorf("%s: no game can start under these rules: %w", files[last].Name, err)
		}
		return cast, err
	}
	catalog := game.Catalog()
	cast.UnusedGoods = game.UnusedGoods()
	for _, good := range catalog.Goods {
		cast.Goods = append(cast.Goods, good.Name)
	}
	for _, need := range catalog.Needs {
		cast.Needs = append(cast.Needs, need.Name)
	}
	for _, season := range catalog.Seasons {
		cast.Weather = append(cast.Weather, season.Name)
	}
	for _, hazard := range catalog.AddedHazards {
		cast.Weather = append(cast.Weather, hazard.Name)
	}
	for _, ground := range catalog.AddedGrounds {
		cast.Grounds = append(cast.Grounds, ground.Name)
	}
	cast.Depths = map[string]int{}
	for _, kind := range catalog.Kinds {
		cast.Buildings = append(cast.Buildings, mods.Building{Name: kind.Name, Size: int(kind.Size), Form: formOf(kind)})
		if kind.Depth != 0 {
			cast.Depths[kind.Name] = int(kind.Depth)
		}
	}
	return cast, nil
}

func formOf(kind protocol.Kind) mods.Form {
	switch {
	case kind.Shape == protocol.ShapeTile || kind.Shape == protocol.ShapeDistrict:
		return mods.Paving
	case kind.Shape == protocol.ShapeRoom:
		return mods.Room
	case kind.Shape == protocol.ShapeField:
		return mods.Field
	case kind.Zone != protocol.NoZone:
		return mods.Lot
	case kind.Jobs > 0 || kind.Supplies > 0 || kind.Reach > 0:
		return mods.Workshop
	default:
		return mods.Plain
	}
}
