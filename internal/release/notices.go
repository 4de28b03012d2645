package main

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
)

const noticeFolder = "licences"

// A module must have a licence at its top. A notice is any file that has to go with its code.
var (
	licenceName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying)(-\w+)?(\.txt|\.md)?$`)
	noticeName  = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying|copyright|notice|patents|authors|ofl)\b`)
)

// dependency is a module, or Go itself.
type dependency struct {
	version  string
	source   fs.FS
	packages []string // the folders in source that are linked
}

// notices returns the dependencies' notices, and an index of them.
func notices(linked map[string]dependency) ([]file, error) {
	files, err := fontNotices(linked)
	if err != nil {
		return nil, err
	}
	index := []byte("This program contains the following. Their notices are in the folders of the same names.\n\n")
	for _, name := range slices.Sorted(maps.Keys(linked)) {
		found, err := linked[name].notices(path.Join(noticeFolder, name))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		files = append(files, found...)
		index = fmt.Appendf(index, "%s %s\n", name, linked[name].version)
	}
	return append(files, file{path: path.Join(noticeFolder, "README.txt"), data: index}), nil
}

func (d dependency) notices(into string) (files []file, err error) {
	licensed := false
	for _, folder := range d.folders() {
		entries, err := fs.ReadDir(d.source, folder)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			name := entry.Name()
			if entry.IsDir() || path.Ext(name) == ".go" || !noticeName.MatchString(name) {
				continue
			}
			data, err := fs.ReadFile(d.source, path.Join(folder, name))
			if err != nil {
				return nil, err
			}
			files = append(files, file{path: path.Join(into, folder, name), data: data})
			licensed = licensed || folder == "." && licenceName.MatchString(name)
		}
	}
	if !licensed {
		return nil, fmt.Errorf("%s has no licence file, so it cannot be shipped", d.version)
	}
	return files, nil
}

// folders returns each linked package and every folder above it, since code
// that a module took from elsewhere keeps its notice beside it.
func (d dependency) folders() []string {
	folders := []string{"."}
	for _, folder := range d.packages {
		for ; !slices.Contains(folders, folder); folder = path.Dir(folder) {
			folders = append(folders, folder)
		}
	}
	return folders
}
