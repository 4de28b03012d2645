package main

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
)

// linkedInto returns the third-party modules linked into a program, by module path. The runtime and
// the standard library are listed as "go".
func linkedInto(p platform, program string) (map[string]dependency, error) {
	out, err := p.goCommand("env", "GOVERSION", "GOROOT")
	if err != nil {
		return nil, err
	}
	goVersion, goRoot, _ := strings.Cut(strings.TrimSpace(string(out)), "\n")
	if out, err = p.goCommand("list", "-deps", "-json=Dir,Standard,Module", program); err != nil {
		return nil, err
	}
	linked := map[string]dependency{}
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var pkg struct {
			Dir      string
			Standard bool
			Module   struct {
				Path, Version, Dir string
				Main               bool
				Replace            struct{ Path string }
			}
		}
		if err := decoder.Decode(&pkg); err != nil {
			return nil, err
		}
		module := pkg.Module
		if module.Main || strings.HasPrefix(module.Replace.Path, "./") { // These are the game's own code.
			continue
		}
		if pkg.Standard {
			module.Path, module.Version, module.Dir = "go", goVersion, goRoot
		}
		folder, err := filepath.Rel(module.Dir, pkg.Dir)
		if err != nil {
			return nil, err
		}
		linked[module.Path] = dependency{module.Version, os.DirFS(module.Dir), append(linked[module.Path].packages, filepath.ToSlash(folder))}
	}
	return linked, nil
}

// addLinkedInto adds the modules and packages of another program to those of linkedInto.
func addLinkedInto(linked map[string]dependency, p platform, program string) error {
	more, err := linkedInto(p, program)
	for name, module := range more {
		module.packages = append(linked[name].packages, module.packages...)
		linked[name] = module
	}
	return err
}
