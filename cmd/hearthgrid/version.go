package main

import (
	"fmt"

	"hearthgrid/saves"
	"hearthgrid/sim"
)

// versionText is the answer to --version.
func versionText() string {
	return fmt.Sprintf("hearthgrid (save format %d, simulation %d)", saves.Version, sim.Version)
}
