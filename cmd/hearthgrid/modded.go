package main

import (
	"fmt"
	"strings"

	"hearthgrid/assets/mods"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/scenario"
)

// modFlag is the flag of whatever starts a game.
type modFlag struct {
	Mods []string `name:"mod" sep:"none" placeholder:"PATH" help:"Use a mod, which is a folder or a zip. It may be repeated, and the later wins."`
}

// stack loads the mods, and fails if anything is wrong with one.
func (f modFlag) stack() (*mods.Stack, error) {
	if len(f.Mods) == 0 {
		return &mods.Stack{}, nil
	}
	stack, err := mods.Load(mods.LoadOptions{Paths: f.Mods, Judge: judgeRules})
	if err != nil {
		return nil, err
	}
	return stack, firstFinding(stack.Reports)
}

// layOut starts a game under the mods' rules, behind a progress bar.
func (f modFlag) layOut(start func(scenario.Options) (*sim.Game, error)) (*sim.Game, error) {
	stack, err := f.stack()
	if err != nil {
		return nil, err
	}
	making := newProgress("Laying out", int64(protocol.Full))
	defer making.close()
	return start(scenario.Options{Progress: making.share, Mods: ruleFiles(stack.Rules)})
}

func firstFinding(reports []mods.Report) error {
	for _, r := range reports {
		if n := len(r.Findings); n > 1 {
			return fmt.Errorf("%w (and %d more, which `hearthgrid mod check` lists)", r.Findings[0], n-1)
		} else if n == 1 {
			return r.Findings[0]
		}
	}
	return nil
}

func ruleFiles(files []mods.RuleFile) (layers []sim.RuleFile) {
	for _, file := range files {
		layers = append(layers, sim.RuleFile(file))
	}
	return layers
}

// judgeRules starts a small game, which also finds rules that leave no room for the camp.
func judgeRules(files []mods.RuleFile) (cast mods.Cast, err error) {
	const smallest = 64
	game, err := sim.New(sim.Setup{Size: smallest, Mods: ruleFiles(files)})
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

// modded makes the window's games under the mods that are on.
type modded struct {
	shelf *mods.Shelf // nil for none
}

func (m modded) rules() []sim.RuleFile {
	if m.shelf == nil {
		return nil
	}
	return ruleFiles(m.shelf.State().Rules)
}

func (m modded) create(setup sim.Setup) (*sim.Game, error) {
	setup.Mods = m.rules()
	return sim.New(setup)
}

func (m modded) builtin(name string, options scenario.Options) (*sim.Game, error) {
	options.Mods = m.rules()
	return scenario.Builtin(name, options)
}
