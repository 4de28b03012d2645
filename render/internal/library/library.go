// Package library is the player's blueprints: a folder with a text file for each, which outlives any
// game. It imports internal/blueprint, tomlfile, playerfiles and sim/protocol.
package library

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"hearthgrid/internal/blueprint"
	"hearthgrid/render/internal/playerfiles"
	"hearthgrid/sim/protocol"
)

const (
	extension = ".txt"
	// maxFiles is the most blueprints in a library, which docs/blueprints.md states.
	maxFiles = 2000
)

var (
	errNoFolder = errors.New("there is no folder to keep blueprints in")
	errFull     = fmt.Errorf("the library may hold at most %d blueprints", maxFiles)
)

// Folder is the path of a library. It need not exist until a blueprint is kept.
type Folder string

// Entry is one blueprint as text. Whether that suits a game's buildings is for blueprint.Parse to say.
type Entry struct {
	File    string // its name in the folder; empty for one that is shipped or not yet kept
	Name    string
	Text    string
	Mod     string // the one that it comes with, if any
	Problem error  // why the file cannot be read
}

// Shipped returns the blueprints that come with the game, but for any that need a kind which it lacks.
func Shipped(kinds []protocol.Kind) (entries []Entry) {
	for _, shipped := range blueprint.AllShipped() {
		if design, err := blueprint.Parse(shipped.Text(), kinds); err == nil {
			entries = append(entries, Entry{Name: design.Name, Text: shipped.Text()})
		}
	}
	return entries
}

// Path returns where one of the library's files is.
func (f Folder) Path(file string) string { return filepath.Join(string(f), file) }

// List returns the blueprints in the order of their names. It may return some along with an error.
func (f Folder) List() (entries []Entry, err error) {
	if f == "" {
		return nil, nil
	}
	folder := playerfiles.Folder(string(f))
	files, err := textsIn(folder)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, fmt.Errorf("cannot read the blueprints in %s: %w", f, err)
	case len(files) > maxFiles:
		files, err = files[:maxFiles], fmt.Errorf("%w; the rest in %s are left out", errFull, f)
	}
	for _, file := range files {
		entries = append(entries, read(folder, file))
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	return entries, err
}

// Keep writes a blueprint under a name that no other has. One that is already in the library is renamed, and
// keeps its file until the new one is safely written.
func (f Folder) Keep(entry Entry, name string) (Entry, error) {
	others, err := f.List()
	if err := cmp.Or(entry.Problem, err); err != nil {
		return Entry{}, err
	}
	others = slices.DeleteFunc(others, func(other Entry) bool { return other.File == entry.File })
	name = blueprint.CleanLine(name)
	if hasName(others, name) {
		return Entry{}, fmt.Errorf("there is already a blueprint called “%s”", name)
	}
	if len(others) == maxFiles {
		return Entry{}, errFull
	}
	kept, err := f.write(entry, name)
	if err == nil && entry.File != "" && entry.File != kept.File {
		err = f.Delete(entry.File)
	}
	return kept, err
}

// FreeName returns a name, with a number after it if that is needed to tell it from some blueprints.
func FreeName(others []Entry, name string) string {
	stem := []rune(name)
	for n := 2; hasName(others, name); n++ {
		number := fmt.Sprint(" ", n)
		name = blueprint.CleanLine(string(stem[:min(len(stem), blueprint.MaxName-len(number))]) + number)
	}
	return name
}

func hasName(entries []Entry, name string) bool {
	return slices.ContainsFunc(entries, func(e Entry) bool { return strings.EqualFold(e.Name, name) })
}

func (f Folder) write(entry Entry, name string) (Entry, error) {
	if f == "" {
		return Entry{}, errNoFolder
	}
	text, err := blueprint.Renamed(entry.Text, name)
	if err != nil {
		return Entry{}, err
	}
	file := f.fileFor(name, entry.File)
	if err := playerfiles.Write(f.Path(file), []byte(text)); err != nil {
		return Entry{}, fmt.Errorf("cannot keep the blueprint: %w", err)
	}
	return Entry{File: file, Name: name, Text: text}, nil
}

// fileFor returns a file for a name: the blueprint's own, or one that is not in use. It has only the name's
// letters and digits, and its prefix keeps it clear of the names that Windows takes for devices.
func (f Folder) fileFor(name, own string) string {
	words := strings.FieldsFunc(strings.ToLower("blueprint "+name), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.Nd) })
	stem := strings.Join(words, "-")
	file := stem + extension
	for n := 2; file != own && playerfiles.Exists(f.Path(file)); n++ {
		file = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
	return file
}

// Delete removes one of the library's files.
func (f Folder) Delete(file string) error {
	if f == "" {
		return errNoFolder
	}
	return playerfiles.Remove(f.Path(file))
}
