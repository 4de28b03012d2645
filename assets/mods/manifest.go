package mods

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"hearthgrid/internal/tomlfile"
)

// maxTextLength is the most characters kept of a mod's name, version, author or description.
const maxTextLength = 200

// describe starts a mod's Report, from its mod.toml alone. The mod is named after
// its folder or zip, unless that says otherwise.
func (m *mod) describe() Report {
	var given struct {
		Name        string `toml:"name"`
		Version     any    `toml:"version"` // people write 1 and 1.2 as often as "1.2.0"
		Author      string `toml:"author"`
		Description string `toml:"description"`
	}
	err := m.manifest.err
	if err == nil {
		_, err = tomlfile.Decode(m.manifest.path, m.manifest.data, &given)
	}
	if given.Version == nil {
		given.Version = ""
	}
	return Report{
		Path: m.path, Findings: slices.Concat(tomlfile.Each(m.err), tomlfile.Each(err)),
		Name: oneLine(cmp.Or(given.Name, nameOf(m.path))), Version: oneLine(fmt.Sprint(given.Version)),
		Author: oneLine(given.Author), Description: oneLine(given.Description),
	}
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
