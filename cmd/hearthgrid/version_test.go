package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"testing"

	"hearthgrid/saves"
	"hearthgrid/sim"
)

func TestVersionNamesTheFormatsAndThePlatform(t *testing.T) {
	info, _ := debug.ReadBuildInfo()
	want := fmt.Sprintf("hearthgrid %s (save format %d, simulation %d, %s/%s)\n",
		releaseName("", info), saves.Version, sim.Version, runtime.GOOS, runtime.GOARCH)
	if got := string(succeed(t, "--version")); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestVersionIsTheMostExactOneKnown(t *testing.T) {
	const pseudo = "v0.0.0-20260102030405-0123456789ab+dirty"
	stamped := func(version string) *debug.BuildInfo { return &debug.BuildInfo{Main: debug.Module{Version: version}} }
	for _, c := range []struct {
		linked string
		info   *debug.BuildInfo
		want   string
	}{
		{"v2.0.0", stamped(pseudo), "v2.0.0"},
		{"", stamped("v1.2.0"), "v1.2.0"},
		{"", stamped(pseudo), pseudo},
		{"", stamped("(devel)"), "devel"},
		{"", stamped(""), "devel"},
		{"", nil, "devel"},
	} {
		if got := releaseName(c.linked, c.info); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
