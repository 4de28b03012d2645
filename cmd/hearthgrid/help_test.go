package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

func exampleParser() *kong.Kong {
	return must(kong.New(&commandLine{}, parserOptions()...))
}

// exampleOf returns the arguments of the example in a command's help, if it has one.
func exampleOf(command *kong.Node) []string {
	_, rest, _ := strings.Cut(command.Detail, "Example: hearthgrid ")
	line, _, _ := strings.Cut(rest, "\n")
	return strings.Fields(line)
}

func TestEveryCommandsHelpHasAnExampleOfItself(t *testing.T) {
	for _, command := range exampleParser().Model.Leaves(true) {
		args := exampleOf(command)
		if len(args) == 0 {
			t.Errorf("the help of %q has no example", command.Path())
			continue
		}
		if parsed, err := exampleParser().Parse(args); err != nil {
			t.Errorf("the example of %q does not parse: %v", command.Path(), err)
		} else if got := parsed.Selected().Path(); got != command.Path() {
			t.Errorf("the example of %q is one of %q", command.Path(), got)
		}
		help := succeed(t, append(strings.Fields(command.Path()), "--help")...)
		if !strings.Contains(string(help), "Example: hearthgrid "+strings.Join(args, " ")+"\n") {
			t.Errorf("the help of %q does not show its example on one line:\n%s", command.Path(), help)
		}
	}
}

func TestTheExamplesAboutSavesRunOneAfterAnother(t *testing.T) {
	examples, folder := map[string][]string{}, t.TempDir()
	for _, command := range exampleParser().Model.Leaves(true) {
		args := exampleOf(command)
		for i, arg := range args {
			if filepath.Ext(arg) != "" {
				args[i] = filepath.Join(folder, arg)
			}
		}
		examples[command.Path()] = args
	}
	says(t, "7200 (day 2)", examples["run"]...)
	says(t, `"persons"`, examples["inspect"]...)
	says(t, "Wrote", examples["migrate"]...)
	says(t, "Verified", examples["verify"]...)
	says(t, "at tick 3600", examples["rewind"]...)
	finds(t, "tick.value: 3600 → 7200", examples["diff"]...)
}
