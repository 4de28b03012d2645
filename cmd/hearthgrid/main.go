// Hearthgrid is a colony game. This package is its flags and wiring: one file
// for each subcommand.
package main

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/alecthomas/kong"

	"hearthgrid/sim/scenario"
)

type commandLine struct {
	Play    playCommand    `cmd:"" default:"withargs" help:"Open the window: in a game, or with no arguments at the main menu."`
	Run     runCommand     `cmd:"" help:"Run a game with no window and print its report."`
	Inspect inspectCommand `cmd:"" help:"Print a save's format version and report."`
	Bench   benchCommand   `cmd:"" help:"Measure a part of the game."`
}

// console is where a subcommand writes, and what it was started with.
type console struct {
	out  io.Writer
	bare bool // there were no arguments at all
}

func main() {
	var cli commandLine
	context := kong.Parse(&cli, kong.Name("hearthgrid"), kong.Description("A colony game in which every settler is simulated."),
		kong.Vars{"scenarios": strings.Join(scenario.Names(), ", ")}, kong.WithHyphenPrefixedParameters(true))
	if err := context.Run(console{out: os.Stdout, bare: len(os.Args) == 1}); err != nil {
		fmt.Fprintln(os.Stderr, "hearthgrid:", err)
		os.Exit(1)
	}
}
