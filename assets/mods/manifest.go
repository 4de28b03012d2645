package mods

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"hearthgrid/internal/tomlfile"
)

// maxTextLength is the most characters kept of each of the texts in a mod.toml.
const maxTextLength = 200

// manifest is a mod.toml. People write the versions 1 and 1.2 as often as "1.2.0".
type manifest struct {
	Name        string `toml:"name"`
	Version     any    `toml:"version"`
	Author      string `toml:"author"`
	Description string `toml:"description"`
	URL         string `toml:"url"`
	License     string `toml:"license"` //nolint:misspell // The key is spelt as in other manifests.
	GameVersion any    `toml:"game_version"`
	Depends     any    `toml:"depends" comment:"The mods that it builds on, as in ['Apiary >=1.0']."` // or a table of ranges by name
}

// describe starts a mod's Report, from its mod.toml alone. The mod is named after
// its folder or zip, unless that says otherwise.
func (m *mod) describe() (Report, requirements) {
	var given manifest
	var required requirements
	err := m.manifest.err
	if err == nil {
		var file *tomlfile.File
		if file, err = tomlfile.Decode(m.manifest.path, m.manifest.data, &given); err == nil {
			required, err = given.requirements(file)
		} else {
			required = given.salvage(m.manifest)
		}
	}
	report := Report{
		Path: m.path, Findings: slices.Concat(tomlfile.Each(m.err), tomlfile.Each(err)),
		Name: oneLine(cmp.Or(strings.TrimSpace(given.Name), nameOf(m.path))), Version: textOf(given.Version),
		Author: oneLine(given.Author), Description: oneLine(given.Description), URL: oneLine(given.URL), License: oneLine(given.License),
	}
	for _, d := range required.mods {
		report.Depends = append(report.Depends, strings.TrimSpace(d.name+" "+d.versions.text))
	}
	return report, required
}

// salvage reads what it can of a file with a mistake, so that the mistake does not also cost the
// mod its name and its place in the order.
func (given *manifest) salvage(f file) requirements {
	text, _ := tomlfile.Clean(f.path, f.data)
	_ = toml.Unmarshal(text, given) // The mistake is reported already.
	required, _ := given.requirements(wholeFile(f.path))
	return required
}

// wholeFile is a locator that knows no lines.
type wholeFile string

func (name wholeFile) At(_ string, err error) error { return fmt.Errorf("%s: %w", name, err) }

func textOf(value any) string {
	if value == nil {
		return ""
	}
	return oneLine(fmt.Sprint(value))
}

func nameOf(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}
	return strings.TrimSuffix(filepath.Base(path), ".zip")
}

func oneLine(text string) string {
	return fmt.Sprintf("%.*s", maxTextLength, strings.Join(strings.Fields(text), " "))
}
