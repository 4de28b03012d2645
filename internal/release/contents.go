package main

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
)

// pack returns a platform's archive, with the browser client's files in it, and its name.
func pack(p platform, version string, web []file) (name string, archive []byte, err error) {
	documents, err := manual(os.DirFS("."))
	if err != nil {
		return "", nil, err
	}
	linked, err := linkedInto(p, game)
	if err != nil {
		return "", nil, err
	}
	if err := addLinkedInto(linked, browser, webClient); err != nil {
		return "", nil, err
	}
	licences, err := notices(linked)
	if err != nil {
		return "", nil, err
	}
	binary, err := p.build(version)
	if err != nil {
		return "", nil, err
	}
	art, err := readIcon(os.DirFS("."))
	if err != nil {
		return "", nil, err
	}
	program, err := p.forDesktop(binary, version, art)
	if err != nil {
		return "", nil, err
	}
	top, files := fmt.Sprintf("hearthgrid-%s-%s-%s", version, p.os, p.arch), slices.Concat(documents, licences, web, program)
	if p.os == "windows" {
		archive, err = zipArchive(top, files)
		return top + ".zip", archive, err
	}
	archive, err = tarArchive(top, files)
	return top + ".tar.gz", archive, err
}

// manual returns the README, docs and examples, less the hidden files that
// editors and file managers leave among them.
func manual(source fs.FS) (files []file, err error) {
	for _, top := range []string{"README.md", "docs", "examples"} {
		err := fs.WalkDir(source, top, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || strings.Contains(path, "/.") {
				return err
			}
			data, err := fs.ReadFile(source, path)
			files = append(files, file{path: path, data: data})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}
