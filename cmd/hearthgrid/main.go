// Hearthgrid is a colony game. This package is its flags and wiring: one file
// for each subcommand.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/alecthomas/kong"

	"hearthgrid/cmd/hearthgrid/internal/startfolder"
	"hearthgrid/sim/remote"
	"hearthgrid/sim/scenario"
)

type commandLine struct {
	Version kong.VersionFlag `help:"Print the version."`

	Play     playCommand     `cmd:"" default:"withargs" help:"Open the window: in a game, or with no arguments at the main menu."`
	Run      runCommand      `cmd:"" help:"Run a game with no window and print its report."`
	Test     testCommand     `cmd:"" help:"Play scenario files, and check what they expect."`
	Serve    serveCommand    `cmd:"" help:"Run a game as a server, for scripts and for other windows."`
	Inspect  inspectCommand  `cmd:"" help:"Print a save's format version and report."`
	Migrate  migrateCommand  `cmd:"" help:"Write a save in the current format, or carry it on under other rules."`
	Diff     diffCommand     `cmd:"" help:"Name the entities, components and fields in which two saves differ."`
	Verify   verifyCommand   `cmd:"" help:"Replay a save's history and confirm it, or name where it first differs."`
	Rewind   rewindCommand   `cmd:"" help:"Write a saved game as it was at an earlier tick."`
	Forecast forecastCommand `cmd:"" help:"Say what will happen in a game, with and without some orders."`
	Picture  pictureCommand  `cmd:"" help:"Draw a save or a scenario to a PNG file, with no display."`
	Mod      modCommand      `cmd:"" help:"Start a mod, or check one."`
	Bench    benchCommand    `cmd:"" help:"Time the simulation, the pathfinder or the drawing."`
}

// console is where a subcommand writes, and what it was started with.
type console struct {
	out  io.Writer
	bare bool // there were no arguments at all
}

// errFound ends a subcommand that has printed a finding.
var errFound = errors.New("something was found")

func parserOptions() []kong.Option {
	return append(decimalFlags(), kong.Name("hearthgrid"), kong.Description("A colony game in which every settler is simulated."),
		kong.Vars{"scenarios": strings.Join(scenario.Names(), ", "), "version": versionText(), "address": remote.DefaultAddress},
		kong.WithHyphenPrefixedParameters(true))
}

func main() {
	startfolder.Restore()
	var cli commandLine
	context := kong.Parse(&cli, parserOptions()...)
	if err := context.Run(console{out: os.Stdout, bare: len(os.Args) == 1}); err != nil {
		if !errors.Is(err, errFound) {
			fmt.Fprintln(os.Stderr, "hearthgrid:", err)
		}
		os.Exit(1)
	}
}
