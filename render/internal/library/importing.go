package library

import (
	"cmp"
	"fmt"
	"io/fs"

	"hearthgrid/internal/blueprint"
	"hearthgrid/sim/protocol"
)

// ImportFiles keeps those of some files that are blueprints for a game with the given kinds. It returns the
// last that it kept, and an error that names the first that it did not.
func (f Folder) ImportFiles(from fs.FS, files []string, kinds []protocol.Kind) (last Entry, err error) {
	if len(files) > maxFiles {
		return Entry{}, errFull
	}
	entries, err := f.List()
	if err != nil {
		return Entry{}, err
	}
	var first error
	refused := 0
	for _, file := range files {
		entry := read(from, file)
		_, mistake := blueprint.Parse(entry.Text, kinds)
		if err = cmp.Or(entry.Problem, mistake); err == nil {
			entry, err = f.add(entry, entries)
		}
		if err != nil {
			first, refused = cmp.Or(first, fmt.Errorf("%s: %w", file, err)), refused+1
			continue
		}
		last, entries = entry, append(entries, entry)
	}
	switch refused {
	case 0:
		return last, nil
	case 1:
		return last, fmt.Errorf("could not keep %w", first)
	default:
		return last, fmt.Errorf("could not keep %d of the %d files, such as %w", refused, len(files), first)
	}
}

// add keeps a blueprint from elsewhere, with a number after its name if another has that. One that the
// library has already is not kept twice.
func (f Folder) add(entry Entry, others []Entry) (Entry, error) {
	text, err := blueprint.Renamed(entry.Text, entry.Name)
	if err != nil {
		return Entry{}, err
	}
	for _, other := range others {
		if other.Text == text {
			return other, nil
		}
	}
	if len(others) >= maxFiles {
		return Entry{}, errFull
	}
	return f.write(Entry{Text: text}, FreeName(others, entry.Name))
}
