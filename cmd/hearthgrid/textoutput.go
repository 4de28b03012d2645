package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"hearthgrid/saves"
)

// createText opens the file that a flag names for writing, so that a bad path is found before a long
// run. It refuses the name of a scenario or a save, which a slip on the command line would destroy.
func createText(flag, path string) (*os.File, error) {
	if extension := strings.ToLower(filepath.Ext(path)); extension == ".toml" || extension == saves.Extension {
		return nil, fmt.Errorf("%s cannot write to %s: that is the name of a scenario or a save", flag, path)
	}
	file, err := os.Create(path)
	if err != nil {
		return nil, fmt.Errorf("%s cannot write to %s: %w", flag, path, cmp.Or(errors.Unwrap(err), err))
	}
	return file, nil
}

// samePath reports whether two paths lead to one file, which need not exist yet.
func samePath(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	if errFirst == nil && errSecond == nil {
		return os.SameFile(first, second)
	}
	absoluteA, errFirst := filepath.Abs(a)
	absoluteB, errSecond := filepath.Abs(b)
	return errFirst == nil && errSecond == nil && absoluteA == absoluteB
}
