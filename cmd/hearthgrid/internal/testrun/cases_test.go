package testrun

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"hearthgrid/internal/ruleset"
)

// casesFolder holds the game's own cases of behaviour.
var casesFolder = filepath.FromSlash("../../../../sim/testdata/cases")

var rulesetKey = regexp.MustCompile(`(?im)^\s*ruleset\s*=`)

// Each case is played under every ruleset, unless it names one.
func TestCases(t *testing.T) {
	files, err := Find([]string{casesFolder})
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		options := Options{Rulesets: ruleset.Names(), Workers: 1}
		if rulesetKey.Match(text) {
			options.Rulesets = nil
		}
		t.Run(strings.TrimSuffix(filepath.Base(file), ".toml"), func(t *testing.T) {
			t.Parallel()
			Run([]string{file}, options, func(r Result) {
				if r.Outcome != Passed {
					t.Error(r.Text())
				}
			})
		})
	}
}
