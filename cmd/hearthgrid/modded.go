package main

import (
	"hearthgrid/sim"
	"hearthgrid/sim/scenario"
)

// modded makes the window's games under the mods that are on.
type modded struct{}

func (modded) create(setup sim.Setup) (*sim.Game, error) { return sim.New(setup) }

func (modded) builtin(name string, options scenario.Options) (*sim.Game, error) {
	return scenario.Builtin(name, options)
}
