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
