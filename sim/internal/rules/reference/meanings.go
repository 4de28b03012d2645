package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"strings"
)

// fieldName is a field of a named struct type.
type fieldName struct{ owner, field string }

// meanings holds the comment above each field, on one line.
type meanings map[fieldName]string

// readMeanings reads the comments of the fields of every struct type in a package's folder.
func readMeanings(folder string) (meanings, error) {
	paths, err := filepath.Glob(filepath.Join(folder, "*.go"))
	if err != nil {
		return nil, err
	}
	found := meanings{}
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		for node := range ast.Preorder(file) {
			if spec, ok := node.(*ast.TypeSpec); ok {
				found.add(spec)
			}
		}
	}
	return found, nil
}

func (m meanings) add(spec *ast.TypeSpec) {
	fields, isStruct := spec.Type.(*ast.StructType)
	if !isStruct {
		return
	}
	for _, field := range fields.Fields.List {
		for _, name := range field.Names {
			m[fieldName{spec.Name.Name, name.Name}] = strings.Join(strings.Fields(field.Doc.Text()), " ")
		}
	}
}
