package apirecord

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// exports returns a fact for all that another module can use of the one at root.
// A constant whose name matches growing is listed without its value, and an array
// field without its length.
func exports(root string, growing *regexp.Regexp) ([]string, error) {
	if err := watchSources(root); err != nil {
		return nil, err
	}
	module, packages, err := publicPackages(root)
	if err != nil {
		return nil, err
	}
	s := surface{module: module, growing: growing, seen: map[*types.TypeName]bool{}}
	for _, pkg := range packages {
		for _, name := range pkg.Scope().Names() {
			if token.IsExported(name) {
				s.object(pkg.Scope().Lookup(name))
			}
		}
	}
	return s.facts, nil
}

// watchSources opens every folder. Go's test cache notices a change in a folder
// that the test opened, but not in one that only a subprocess read.
func watchSources(root string) error {
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != root && strings.HasPrefix(entry.Name(), ".") {
			return filepath.SkipDir
		}
		return err
	})
}

// publicPackages reads the compiler's export data, which the build cache already
// holds, as checking the types of Ebitengine from source takes far longer.
func publicPackages(root string) (module string, packages []*types.Package, err error) {
	var stderr bytes.Buffer
	list := exec.Command("go", "list", "-export", "-json=ImportPath,Name,Export,Module", "./...")
	list.Dir, list.Stderr = root, &stderr
	out, err := list.Output()
	if err != nil {
		return "", nil, fmt.Errorf("go list: %w\n%s", err, &stderr)
	}
	files := map[string]string{}
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(files[path]) })
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var listed struct {
			ImportPath, Name, Export string
			Module                   struct{ Path string }
		}
		if err := decoder.Decode(&listed); err != nil {
			return "", nil, err
		}
		onlyTests := listed.Export == ""
		if onlyTests || listed.Name == "main" || slices.Contains(strings.Split(listed.ImportPath, "/"), "internal") {
			continue
		}
		module, files[listed.ImportPath] = listed.Module.Path, listed.Export
		pkg, err := compiled.Import(listed.ImportPath)
		if err != nil {
			return "", nil, err
		}
		packages = append(packages, pkg)
	}
	return module, packages, nil
}
