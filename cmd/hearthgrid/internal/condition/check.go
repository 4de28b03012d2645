package condition

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/builtin"

	"hearthgrid/internal/tomlfile"
)

var errUncheckable = errors.New("cannot be checked")

// checkNames finds a name that the report does not have, or that cannot be checked.
func (s *schema) checkNames(root ast.Node, bound bindings) error {
	callees := map[ast.Node]bool{}
	for _, node := range nodesOf(root) {
		if call, isCall := node.(*ast.CallNode); isCall {
			callees[call.Callee] = true
		}
	}
	for _, node := range nodesOf(root) {
		var err error
		switch n := node.(type) {
		case *ast.IdentifierNode:
			if callees[n] {
				err = checkFunction(n.Value)
			} else if bound.variables[n] == nil {
				err = s.checkField(s.report, n.Value)
			}
		case *ast.MemberNode:
			err = s.checkMember(n)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func checkFunction(name string) error {
	if _, found := helperNamed(name); found {
		return nil
	}
	var names []string
	for _, h := range helpers {
		names = append(names, h.name)
	}
	for _, standard := range builtin.Names {
		if !slices.Contains(disabled, standard) {
			names = append(names, standard)
		}
	}
	return tomlfile.Unknown("function", name, names)
}

func (s *schema) checkField(table reflect.Type, name string) error {
	if _, found := fieldNamed(table, name); found {
		return nil
	}
	return tomlfile.Unknown(cmp.Or(s.vocabularies[s.paths[table]].what, "field"), name, namesOf(table))
}

func (s *schema) checkMember(member *ast.MemberNode) error {
	table := member.Node.Type()
	name, named := member.Property.(*ast.StringNode)
	switch {
	case named && table.Kind() == reflect.Struct:
		return s.checkField(table, name.Value)
	case table.Kind() == reflect.Struct:
		return fmt.Errorf("in %s, the key must be written out, so that it can be checked", member)
	case named && table.Kind() == reflect.Slice:
		return fmt.Errorf("%s is a list, so it has no %q; use an index, or a function such as all or count", member.Node, name.Value)
	case named:
		return fmt.Errorf("%q %w as a field of %s, which is %s", name.Value, errUncheckable, member.Node, s.describe(table))
	case table.Kind() != reflect.Slice && member.Property.Type().Kind() != reflect.Int:
		return fmt.Errorf("the key in %s %w", member, errUncheckable)
	default:
		return nil
	}
}

// checkComparisons finds one whose answer is the same in every game, because one side can never be the other.
func (s *schema) checkComparisons(root ast.Node, bound bindings) error {
	for _, node := range nodesOf(root) {
		comparison := asComparison(node)
		if comparison == nil {
			continue
		}
		for _, left := range bound.sources(comparison.Left) {
			for _, right := range bound.sources(comparison.Right) {
				if err := s.checkComparison(comparison, left, right); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// comparingFunctions are the library's functions that do what an operator does.
var comparingFunctions = map[string]string{"hasPrefix": "startsWith", "hasSuffix": "endsWith", "indexOf": "contains", "lastIndexOf": "contains"}

// asComparison returns a node as an operator with two sides, or nil if it is nothing like one.
func asComparison(node ast.Node) *ast.BinaryNode {
	switch n := node.(type) {
	case *ast.BinaryNode:
		return n
	case *ast.BuiltinNode:
		if operator := comparingFunctions[n.Name]; operator != "" && len(n.Arguments) == 2 {
			return &ast.BinaryNode{Operator: operator, Left: n.Arguments[0], Right: n.Arguments[1]}
		}
	}
	return nil
}

// checkComparison checks one of the sources of each side.
func (s *schema) checkComparison(comparison *ast.BinaryNode, left, right ast.Node) error {
	key, keyed := left.(*ast.StringNode)
	switch table := comparison.Right.Type(); {
	case comparison.Operator == "in" && table.Kind() == reflect.Struct:
		if keyed {
			if err := s.checkField(table, key.Value); err != nil {
				return err
			}
		}
		return fmt.Errorf("%s has every key, at 0 if there is none of it; compare the amount instead", comparison.Right)
	case slices.Contains([]string{"==", "!=", "in"}, comparison.Operator):
		return cmp.Or(s.checkValue(left, right), s.checkValue(right, left))
	default:
		return s.checkPattern(comparison.Operator, left, right)
	}
}

// checkValue fails if field is one of the report, and literal is something that it can never be.
func (s *schema) checkValue(field, literal ast.Node) error {
	path := s.pathOf(field)
	kind := field.Type().Kind()
	if path == "" || kind == reflect.Slice || kind == reflect.Struct {
		return nil
	}
	switch value := literal.(type) {
	case *ast.NilNode:
		return fmt.Errorf("%s is never nil; a number that the report leaves out is 0", field)
	case *ast.StringNode:
		if kind != reflect.String {
			return fmt.Errorf("%s is not text, so it is never %s", field, literal)
		}
		if codes, coded := s.vocabularies[path]; coded && !slices.Contains(codes.words, value.Value) {
			return tomlfile.Unknown(codes.what, value.Value, codes.words)
		}
	}
	return nil
}

// checkPattern fails if a code is matched against a pattern that fits none.
func (s *schema) checkPattern(operator string, field, literal ast.Node) error {
	matches := map[string]func(code, pattern string) bool{
		"contains": strings.Contains, "startsWith": strings.HasPrefix, "endsWith": strings.HasSuffix,
		"matches": func(code, pattern string) bool {
			matched, err := regexp.MatchString(pattern, code)
			return err == nil && matched
		},
	}[operator]
	codes, coded := s.vocabularies[s.pathOf(field)]
	pattern, isText := literal.(*ast.StringNode)
	if matches == nil || !coded || !isText || slices.ContainsFunc(codes.words, func(code string) bool { return matches(code, pattern.Value) }) {
		return nil
	}
	return fmt.Errorf("no %s %s %s (valid: %s)", codes.what, operator, literal, strings.Join(codes.words, ", "))
}

// pathOf returns the path through the report of the field that a node reads, or "" if it reads none.
func (s *schema) pathOf(node ast.Node) string {
	var field reflect.StructField
	switch n := node.(type) {
	case *ast.IdentifierNode:
		field, _ = fieldNamed(s.report, n.Value)
	case *ast.MemberNode:
		if name, named := n.Property.(*ast.StringNode); named {
			field, _ = fieldNamed(n.Node.Type(), name.Value)
		}
	case *ast.CallNode:
		h, _ := helperNamed(n.Callee.String())
		return h.path
	}
	return field.Tag.Get("path")
}
