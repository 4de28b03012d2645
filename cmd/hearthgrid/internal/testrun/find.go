package testrun

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"hearthgrid/internal/tomlfile"
)

// Find returns the files that paths name, each once. A folder stands for the scenarios at
// any depth within it, in order of name. A path that is not there, or has none, is an error.
func Find(paths []string) (files []string, err error) {
	seen := map[string]bool{}
	for _, path := range paths {
		found, err := scenariosAt(path)
		if err != nil {
			return nil, err
		}
		for _, file := range found {
			absolute, err := filepath.Abs(file)
			if err != nil {
				return nil, err
			}
			if !seen[absolute] {
				seen[absolute], files = true, append(files, file)
			}
		}
	}
	return files, nil
}

func scenariosAt(path string) (files []string, err error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.IsDir() && !isTOML(path):
		return nil, fmt.Errorf("%s is not a scenario; give a .toml file, or a folder of them", path)
	case !info.IsDir():
		return []string{path}, nil
	}
	// The separator makes the walk follow a path that is a link to a folder.
	root := path + string(filepath.Separator)
	err = filepath.WalkDir(root, func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || file == root:
			return err
		case strings.HasPrefix(entry.Name(), ".") && entry.IsDir():
			return fs.SkipDir
		case !strings.HasPrefix(entry.Name(), ".") && !entry.IsDir() && isTOML(file) && !belongsToMod(file):
			files = append(files, file)
		}
		return nil
	})
	if err == nil && len(files) == 0 {
		err = fmt.Errorf("there is no scenario (.toml) in %s", path)
	}
	return files, err
}

func isTOML(path string) bool { return strings.EqualFold(filepath.Ext(path), ".toml") }

var expectKey = regexp.MustCompile(`(?im)^[\s\[]*expect\s*[\]=]`)

// belongsToMod tells the files of a mod that lies among the tests from a test that has one of their names.
func belongsToMod(path string) bool {
	if name := strings.ToLower(filepath.Base(path)); name != "rules.toml" && name != "mod.toml" {
		return false
	}
	// A file that cannot be read counts as a test, which then reports the cause.
	data, err := os.ReadFile(path)
	if err != nil {
		return false
	}
	text, err := tomlfile.Clean(path, data)
	return err == nil && !expectKey.Match(text)
}
