package rules

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"hearthgrid/internal/tomlfile"
)

// mostMistakes limits how long checking a file can take, because each mistake needs a search for its
// line.
const mostMistakes = 100

// locator puts a file and a line in front of a mistake, as tomlfile.File does.
type locator interface {
	At(path string, err error) error
}

// checker collects the mistakes in one file.
type checker struct {
	file     locator
	mistakes tomlfile.Mistakes
	paths    []string // of the mistakes, each ending in a dot
	unknown  []string // the names that have been reported as unknown
}

// report adds each mistake in err at a dotted path. It does nothing if err is nil.
func (a *checker) report(path string, err error) {
	for _, mistake := range tomlfile.Each(err) {
		if len(a.mistakes) == mostMistakes {
			return
		}
		a.paths = append(a.paths, path+".")
		name := unknownName.FindString(mistake.Error())
		if name == "" || !slices.Contains(a.unknown, name) {
			a.mistakes, a.unknown = append(a.mistakes, a.file.At(path, mistake)), append(a.unknown, name)
		}
	}
}

// unknownName matches the words of tomlfile.Unknown for something that a file can define. If its
// definition is missing or misspelt, that is one mistake however often it is used.
var unknownName = regexp.MustCompile(`unknown (good|kind|need|amenity|rank|season|hazard|ground) "[^"]+"`)

// validSoFar reports whether no mistake has been found at or under a path. A check that depends on
// other values calls it first, so that one mistake is not reported as two.
func (a *checker) validSoFar(path string) bool {
	return len(a.mistakes) < mostMistakes && !slices.ContainsFunc(a.paths, func(p string) bool { return strings.HasPrefix(p, path+".") })
}

// mistakeList collects the mistakes from several independent checks.
type mistakeList tomlfile.Mistakes

func (f *mistakeList) addIf(wrong bool, words string) {
	if wrong {
		*f = append(*f, errors.New(words))
	}
}

// errWith returns the mistakes, and those in last, as one error. It returns nil if there are none.
func (f mistakeList) errWith(last error) error {
	return tomlfile.Mistakes(append(f, tomlfile.Each(last)...)).OrNil()
}
