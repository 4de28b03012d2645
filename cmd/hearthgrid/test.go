package main

import (
	"errors"
	"io"
	"os"
	"slices"

	"hearthgrid/cmd/hearthgrid/internal/output"
	"hearthgrid/cmd/hearthgrid/internal/savestore"
	"hearthgrid/cmd/hearthgrid/internal/testrun"
	"hearthgrid/internal/ruleset"
	"hearthgrid/sim"
)

type testCommand struct {
	Paths      []string `arg:"" name:"path" sep:"none" help:"Scenario files with [[expect]] tables, or folders of them."`
	JSON       bool     `help:"Print the results as JSON."`
	JUnit      string   `name:"junit" placeholder:"OUT" help:"Also write the results here, as JUnit XML."`
	Saves      string   `placeholder:"DIR" help:"Keep the saves of failures in this folder (default: a new temporary one)."`
	Rulesets   []string `name:"ruleset" placeholder:"NAME" help:"In place of each file's own: classic or full. With classic,full each file is played under both."`
	Difficulty string   `placeholder:"NAME" help:"In place of each file's own: gentle, normal or harsh."`
	modFlag
	parallel
}

func (testCommand) Help() string {
	return "Example: hearthgrid test tests --junit results.xml"
}

func (c testCommand) Run(to console) error {
	options, err := c.options()
	if err != nil {
		return err
	}
	files, err := testrun.Find(c.Paths)
	if err != nil {
		return err
	}
	var junit *os.File
	if c.JUnit != "" {
		if junit, err = createText("--junit", c.JUnit); err != nil {
			return err
		}
	}
	var unwritten error
	say := func(text string) {
		if !c.JSON && unwritten == nil {
			_, unwritten = io.WriteString(to.out, text)
		}
	}
	results := testrun.Run(files, options, func(r testrun.Result) { say(r.Text()) })
	say(results.Summary())
	if c.JSON {
		unwritten = output.JSON(to.out, results)
	}
	if err := errors.Join(unwritten, writeJUnit(junit, results)); err != nil || results.Failed == 0 {
		return err
	}
	return errFound
}

func (c testCommand) options() (testrun.Options, error) {
	options := testrun.Options{Difficulty: c.Difficulty, Mods: c.Mods, Workers: c.workers(), SaveFolder: c.Saves, LoadSave: loadSave}
	for _, typed := range c.Rulesets {
		name, err := ruleset.Choose(typed)
		if err != nil {
			return options, err
		}
		if !slices.Contains(options.Rulesets, name) {
			options.Rulesets = append(options.Rulesets, name)
		}
	}
	if c.Difficulty != "" {
		if _, err := sim.Difficulty(c.Difficulty); err != nil {
			return options, err
		}
	}
	return options, c.check()
}

func loadSave(path string) (*sim.Game, error) {
	game, _, err := savestore.Load(path)
	return game, err
}

// writeJUnit fills and closes a file, unless that is nil.
func writeJUnit(file *os.File, results testrun.Results) error {
	if file == nil {
		return nil
	}
	text, err := results.JUnit()
	if err == nil {
		_, err = file.Write(text)
	}
	return errors.Join(err, file.Close())
}
