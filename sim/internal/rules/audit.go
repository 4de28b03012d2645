package rules

import (
	"errors"
	"slices"
	"strings"

	"hearthgrid/internal/tomlfile"
)

// mostMistakes bounds the time that a file takes, as each is a search for its line.
const mostMistakes = 100

// locator puts a file and a line in front of a mistake, as tomlfile.File does.
type locator interface {
	At(path string, err error) error
}

// audit collects the mistakes in one file.
type audit struct {
	file     locator
	mistakes tomlfile.Mistakes
	paths    []string // of the mistakes, each ending in a dot
}

// report adds whichever mistakes err stands for, at a dotted path.
func (a *audit) report(path string, err error) {
	for _, mistake := range tomlfile.Each(err) {
		if len(a.mistakes) < mostMistakes {
			a.mistakes, a.paths = append(a.mistakes, a.file.At(path, mistake)), append(a.paths, path+".")
		}
	}
}

// sound reports whether nothing is wrong so far at or under a path. A check that
// rests on other values asks it first, so that one mistake is not reported as two.
func (a *audit) sound(path string) bool {
	return len(a.mistakes) < mostMistakes && !slices.ContainsFunc(a.paths, func(p string) bool { return strings.HasPrefix(p, path+".") })
}

// faults collects the mistakes that checks independent of each other find.
type faults tomlfile.Mistakes

func (f *faults) when(so bool, words string) {
	if so {
		*f = append(*f, errors.New(words))
	}
}

// and returns the faults, with one more unless that is nil.
func (f faults) and(last error) error {
	return tomlfile.Mistakes(append(f, tomlfile.Each(last)...)).OrNil()
}
