package main

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"hearthgrid/saves"
	"hearthgrid/sim"
)

// release is the tag or commit, which the Makefile has the linker fill in. Go's
// own stamp is only a fallback, as a user's settings may switch it off.
var release string

// versionText is the answer to --version.
func versionText() string {
	info, _ := debug.ReadBuildInfo()
	return fmt.Sprintf("hearthgrid %s (save format %d, simulation %d, %s/%s)",
		releaseName(release, info), saves.Version, sim.Version, runtime.GOOS, runtime.GOARCH)
}

func releaseName(linked string, info *debug.BuildInfo) string {
	switch {
	case linked != "":
		return linked
	case info != nil && info.Main.Version != "" && info.Main.Version != "(devel)":
		return info.Main.Version // a tag, or a pseudo-version that ends in the commit
	default:
		return "devel"
	}
}
