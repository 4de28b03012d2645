package rules

import (
	"errors"
	"fmt"
	"slices"

	"hearthgrid/internal/tomlfile"
)

// checkAdditions reports each building that a layer amends though the rules lack it. Such an entry is most
// likely misspelt, or meant for another mod, and every key that it leaves out would be one more mistake.
func (r *Rules) checkAdditions(listed []Kind, file locator) error {
	a := &checker{file: file}
	for i := range listed {
		k, path := &listed[i], kindPath(i)
		switch near, isNear := tomlfile.Nearest(k.Name, r.kindNames); {
		case k.Name == "":
			a.report(path, errors.New("a building needs a name"))
		case k.Shape != "", slices.ContainsFunc(listed[:i], func(other Kind) bool { return other.Name == k.Name }):
		case k.Replace:
			a.report(path+".replace", fmt.Errorf("building %q: it replaces the whole building, so it needs a shape and all the rest", k.Name))
		case slices.Contains(r.kindNames, k.Name):
		case isNear && k.Size == 0:
			a.report(path+".name", fmt.Errorf("unknown building %q; did you mean %q? To add a building, give it a shape", k.Name, near))
		default:
			a.report(path, fmt.Errorf("building %q: the rules have none of that name, and to add one it needs a shape", k.Name))
		}
	}
	return a.mistakes.OrNil()
}
