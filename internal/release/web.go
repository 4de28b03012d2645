package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"hearthgrid/internal/webpage"
)

const (
	webClient = "./cmd/hearthgrid/internal/webclient"
	webFolder = "web" // in an archive
)

var browser = platform{"js", "wasm"}

// buildWeb returns the files of the browser client, below a folder.
func buildWeb(folder string) (files []file, err error) {
	goRoot, err := browser.goCommand("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	for _, name := range webpage.Names() {
		var data []byte
		switch name {
		case webpage.Program:
			data, err = browser.compile(webClient, "-s -w")
		case webpage.Runtime:
			data, err = os.ReadFile(filepath.Join(strings.TrimSpace(string(goRoot)), "lib", "wasm", name))
		default:
			data, err = fs.ReadFile(webpage.Sources(), name)
		}
		if err != nil {
			return nil, fmt.Errorf("the browser client: %w", err)
		}
		files = append(files, file{path: path.Join(folder, name), data: data})
	}
	return files, nil
}

// writeWeb builds the browser client into a folder, for `serve --web`.
func writeWeb(folder string) error {
	files, err := buildWeb(filepath.ToSlash(folder))
	if err != nil {
		return err
	}
	err = os.MkdirAll(folder, 0o755)
	for _, f := range files {
		err = errors.Join(err, os.WriteFile(f.path, f.data, f.mode()))
	}
	return err
}
