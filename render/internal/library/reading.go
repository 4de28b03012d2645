package library

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"strings"

	"hearthgrid/internal/blueprint"
	"hearthgrid/internal/tomlfile"
)

// Texts returns the names of the text files at the top of a folder, or none if it cannot be read.
func Texts(folder fs.FS) []string {
	files, _ := textsIn(folder)
	return files
}

func textsIn(folder fs.FS) (files []string, err error) {
	all, err := fs.ReadDir(folder, ".")
	for _, file := range all {
		if name := file.Name(); !file.IsDir() && name[0] != '.' && strings.EqualFold(filepath.Ext(name), extension) {
			files = append(files, name)
		}
	}
	return files, err
}

// read reads one file. A blueprint that does not name itself is named after its file.
func read(folder fs.FS, file string) Entry {
	text, err := readText(folder, file)
	return Entry{File: file, Name: nameOf(text, strings.TrimSuffix(file, filepath.Ext(file))), Text: text, Problem: err}
}

func nameOf(text, otherwise string) string {
	name := []rune(cmp.Or(blueprint.NameIn(text), blueprint.CleanLine(otherwise)))
	return string(name[:min(len(name), blueprint.MaxName)])
}

func readText(folder fs.FS, name string) (string, error) {
	// Opening a pipe would wait for ever.
	if info, err := fs.Stat(folder, name); err != nil {
		return "", err
	} else if !info.Mode().IsRegular() {
		return "", errors.New("it is not an ordinary file")
	}
	file, err := folder.Open(name)
	if err != nil {
		return "", err
	}
	const longest = 4 * blueprint.MaxBytes // UTF-16 and CRLF each take up to twice the room.
	data, err := io.ReadAll(io.LimitReader(file, longest+1))
	if err := cmp.Or(err, file.Close()); err != nil {
		return "", err
	}
	if len(data) > longest {
		return "", blueprint.ErrTooLong
	}
	text, err := tomlfile.Clean(name, data)
	if len(text) > blueprint.MaxBytes {
		return "", blueprint.ErrTooLong
	}
	return string(text), err
}
