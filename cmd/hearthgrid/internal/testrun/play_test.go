package testrun

import (
	"errors"
	"path/filepath"
	"testing"

	"hearthgrid/saves"
	"hearthgrid/sim"
)

func TestABrokenInvariantOrACrashFailsWithASaveFromBeforeIt(t *testing.T) {
	const broken = 70
	for cause, breakDown := range map[Cause]func() error{
		Invariant: func() error { return errors.New("goods do not add up") },
		Crash:     func() error { panic("index out of range") },
	} {
		run := test{file: filepath.Join(casesFolder, "no-food-starves.toml"), folder: &saveFolder{path: t.TempDir()}}
		run.load()
		run.playGuarded(func(g *sim.Game) error {
			g.Step()
			if g.Tick() == broken {
				return breakDown()
			}
			return nil
		})
		if r := run.result; r.Outcome != Failed || len(r.Failures) != 1 || r.Failures[0].Cause != cause {
			t.Fatalf("%s: %+v", cause, r)
		}
		failure := run.result.Failures[0]
		save, err := saves.Read(failure.Save)
		if err != nil {
			t.Fatal(err)
		}
		if from := save.Record.Summary.Tick; from > broken || from+failure.Replay < broken {
			t.Errorf("%s: the save is of tick %d, and is to be run for %d", cause, from, failure.Replay)
		}
	}
}
