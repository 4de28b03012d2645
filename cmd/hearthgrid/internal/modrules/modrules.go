// Package modrules joins mods to the simulation, as neither imports the other: it checks
// their rules by starting a game, and says what those rules need sprites for.
package modrules

import (
	"fmt"
	"strings"

	"hearthgrid/assets/mods"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// Load reads the mods, and fails if anything is wrong with one.
func Load(paths []string) (*mods.Stack, error) {
	if len(paths) == 0 {
		return &mods.Stack{}, nil
	}
	stack, err := mods.Load(mods.LoadOptions{Paths: paths, Judge: Judge})
	if err != nil {
		return nil, err
	}
	return stack, FirstFinding(stack.Reports)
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

// Judge starts a small game, which also finds rules that leave no room for the camp.
func Judge(files []mods.RuleFile) (cast mods.Cast, err error) {
	const smallest = 64
	game, err := sim.New(sim.Setup{Size: smallest, Mods: Layers(files)})
	if err != nil {
		if last := len(files) - 1; last >= 0 && !strings.HasPrefix(err.Error(), files[last].Name) {
			err = fmt.Errorf("%s: no game can start under these rules: %w", files[last].Name, err)
		}
		return cast, err
	}
	catalog := game.Catalog()
	for _, good := range catalog.Goods {
		cast.Goods = append(cast.Goods, good.Name)
	}
	for _, kind := range catalog.Kinds {
		cast.Buildings = append(cast.Buildings, mods.Building{Name: kind.Name, Size: int(kind.Size), Form: formOf(kind)})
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
