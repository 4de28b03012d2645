package mods

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"

	"hearthgrid/internal/tomlfile"
)

// gameVersion is what a mod's game_version is compared with. Its middle number rises with each release that
// lets mods do more.
const gameVersion = "1.0.0"

// mostDependencies is the limit for one mod.
const mostDependencies = 100

// locator puts a file and a line in front of a mistake, as tomlfile.File does.
type locator interface {
	At(path string, err error) error
}

// requirements is what a mod.toml asks of the game and of other mods.
type requirements struct {
	file locator
	game versionRange
	mods []dependency
}

type dependency struct {
	name     string
	versions versionRange
	key      string // its path in the file
}

// versionRange is such as ">=1.2, <2". Its zero value allows any version, or none.
type versionRange struct {
	text        string
	constraints *semver.Constraints
}

func parseRange(value any) (versionRange, error) {
	text := textOf(value)
	if text == "" || text == "*" || value == true {
		return versionRange{}, nil
	}
	constraints, err := semver.NewConstraint(text)
	if err != nil {
		return versionRange{}, fmt.Errorf(`%q is not a range of versions, such as ">=1.2" or ">=1.2, <2"`, text)
	}
	constraints.IncludePrerelease = true
	return versionRange{text, constraints}, nil
}

func (r versionRange) allows(version string) bool {
	parsed, err := semver.NewVersion(version)
	return r.constraints == nil || err == nil && r.constraints.Check(parsed)
}

// requirements returns those that can be understood, even if there is a mistake in others.
func (given *manifest) requirements(file locator) (requirements, error) {
	var mistakes tomlfile.Mistakes
	required := requirements{file: file}
	var err error
	if required.game, err = parseRange(given.GameVersion); err != nil {
		mistakes = append(mistakes, file.At("game_version", fmt.Errorf("game_version: %w", err)))
	}
	listed := listDependencies(given.Depends)
	if len(listed) > mostDependencies {
		return required, file.At("depends", fmt.Errorf("it depends on more than the limit of %d mods", mostDependencies))
	}
	for _, l := range listed {
		d := dependency{name: oneLine(l.name), key: l.key}
		if d.name == "" {
			mistakes = append(mistakes, file.At(l.key, errors.New(`depends names other mods, as in depends = { apiary = ">=1.0" }`)))
			continue
		}
		if d.versions, err = parseRange(l.versions); err != nil {
			mistakes = append(mistakes, file.At(l.key, fmt.Errorf("depends on %q: %w", d.name, err)))
		}
		required.mods = append(required.mods, d)
	}
	return required, mistakes.OrNil()
}

// listedDependency is one as the file has it. Its name is empty if it has the wrong form.
type listedDependency struct {
	key, name string
	versions  any
}

// nameAndRange splits such as "Apiary >= 1.0", "apiary@1" and "Apiary 1.2".
var nameAndRange = regexp.MustCompile(`^(.*?)(?:@(.*)|([<>=~^].*|!=.*)|\s(v?\d+\.[\dxX*].*))?$`)

func listDependencies(depends any) (listed []listedDependency) {
	switch depends := depends.(type) {
	case nil:
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(depends)) {
			listed = append(listed, listedDependency{"depends." + name, name, depends[name]})
		}
	case []any:
		for i, item := range depends {
			listed = append(listed, readListed(fmt.Sprint("depends.", i), item))
		}
	default:
		listed = append(listed, readListed("depends", depends))
	}
	return listed
}

func readListed(key string, item any) listedDependency {
	l := listedDependency{key: key}
	switch item := item.(type) {
	case string:
		parts := nameAndRange.FindStringSubmatch(oneLine(item))
		l.name, l.versions = parts[1], cmp.Or(parts[2], parts[3], parts[4])
	case map[string]any:
		for field, value := range item {
			switch strings.ToLower(field) {
			case "name":
				l.name = textOf(value)
			case "version":
				l.versions = value
			default:
				return listedDependency{key: key}
			}
		}
	}
	return l
}
