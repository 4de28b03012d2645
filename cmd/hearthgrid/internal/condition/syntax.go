package condition

import (
	"reflect"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"
)

// visitor lets a function be an ast.Visitor.
type visitor func(*ast.Node)

func (v visitor) Visit(node *ast.Node) { v(node) }

// nodesOf lists a tree, with each node after those within it.
func nodesOf(root ast.Node) (nodes []ast.Node) {
	if root == nil {
		return nil
	}
	ast.Walk(&root, visitor(func(node *ast.Node) { nodes = append(nodes, *node) }))
	return nodes
}

// bindings says what gives a value to the names that are not the report's.
type bindings struct {
	variables map[ast.Node]ast.Node         // the value of each use of a `let`
	loops     map[ast.Node]*ast.BuiltinNode // the innermost call, such as all(), whose predicate a node is in
}

func bindingsOf(root ast.Node) bindings {
	b := bindings{map[ast.Node]ast.Node{}, map[ast.Node]*ast.BuiltinNode{}}
	// Inner scopes come first, so a node that is bound already stays so.
	for _, node := range nodesOf(root) {
		switch scope := node.(type) {
		case *ast.VariableDeclaratorNode:
			for _, use := range nodesOf(scope.Expr) {
				if name, isName := use.(*ast.IdentifierNode); isName && name.Value == scope.Name && b.variables[use] == nil {
					b.variables[use] = scope.Value
				}
			}
		case *ast.BuiltinNode:
			for _, inner := range nodesOf(predicateOf(scope)) {
				if b.loops[inner] == nil {
					b.loops[inner] = scope
				}
			}
		}
	}
	return b
}

// predicateOf returns the body of a call's predicate, or nil if it has none.
func predicateOf(call *ast.BuiltinNode) ast.Node {
	for _, argument := range call.Arguments {
		if predicate, found := argument.(*ast.PredicateNode); found {
			return predicate.Node
		}
	}
	return nil
}

// selectors are the library's functions that return items of their first argument.
var selectors = []string{"filter", "find", "findLast", "first", "last", "take", "sort", "sortBy", "reverse", "uniq", "flatten"}

// sources follows a value, or the items of a list, back to the fields and literals that they come from.
func (b bindings) sources(node ast.Node) (found []ast.Node) {
	seen := map[ast.Node]bool{}
	for queue := []ast.Node{node}; len(queue) > 0; queue = queue[1:] {
		next := queue[0]
		if seen[next] {
			continue
		}
		seen[next] = true
		origins := b.origins(next)
		if len(origins) == 0 {
			found = append(found, next)
		}
		queue = append(queue, origins...)
	}
	return found
}

// origins returns the nodes whose values a node passes on, or none if it makes its own.
func (b bindings) origins(node ast.Node) (from []ast.Node) {
	switch n := node.(type) {
	case *ast.IdentifierNode:
		if value := b.variables[n]; value != nil {
			from = []ast.Node{value}
		}
	case *ast.PointerNode:
		if loop := b.loops[n]; loop != nil && n.Name == "" {
			from = loop.Arguments[:1]
		}
	case *ast.MemberNode:
		if _, named := n.Property.(*ast.StringNode); !named {
			from = []ast.Node{n.Node}
		}
	case *ast.ChainNode:
		from = []ast.Node{n.Node}
	case *ast.ArrayNode:
		from = n.Nodes
	case *ast.ConditionalNode:
		from = []ast.Node{n.Exp1, n.Exp2}
	case *ast.SliceNode:
		if n.Node.Type().Kind() == reflect.Slice { // A part of a text is another text.
			from = []ast.Node{n.Node}
		}
	case *ast.BuiltinNode:
		switch {
		case n.Name == "map":
			from = []ast.Node{predicateOf(n)}
		case n.Name == "concat":
			from = n.Arguments
		case slices.Contains(selectors, n.Name):
			from = n.Arguments[:min(1, len(n.Arguments))]
		}
	}
	return from
}

// operands returns the nodes that are only a step on the way to a value: the `people` of
// `people.alive`, and the name of a function.
func operands(root ast.Node) map[ast.Node]bool {
	steps := map[ast.Node]bool{}
	for _, node := range nodesOf(root) {
		switch n := node.(type) {
		case *ast.MemberNode:
			steps[n.Node] = true
		case *ast.CallNode:
			steps[n.Callee] = true
		}
	}
	return steps
}

// fieldsRead returns the paths through the report that a condition names, as sim.Game.PartialReport takes them.
func fieldsRead(root ast.Node, bound bindings) (fields []string) {
	paths := map[ast.Node]string{}
	for _, node := range nodesOf(root) {
		switch n := node.(type) {
		case *ast.IdentifierNode:
			if _, isHelper := helperNamed(n.Value); !isHelper && bound.variables[n] == nil {
				paths[n] = n.Value
			}
		case *ast.MemberNode:
			if name, named := n.Property.(*ast.StringNode); named && paths[n.Node] != "" {
				paths[n] = paths[n.Node] + "." + name.Value
				delete(paths, n.Node)
			}
		}
	}
	for _, path := range paths {
		fields = append(fields, path)
	}
	slices.Sort(fields)
	return slices.Compact(fields)
}

// narrowed replaces each list of persons or buildings among some fields with the parts of its
// entries that a checked condition names. The id is always one, so that no two entries look equal.
func (s *schema) narrowed(fields []string, root ast.Node) (narrow []string) {
	var parts []string
	for _, node := range nodesOf(root) {
		if call, found := node.(*ast.BuiltinNode); found && call.Name == "string" {
			return fields // it may be given a whole entry
		}
		parts = append(parts, s.pathOf(node))
	}
	for _, field := range fields {
		if field != "persons" && field != "buildings" {
			narrow = append(narrow, field)
			continue
		}
		narrow = append(narrow, field+".id")
		for _, part := range parts {
			if strings.HasPrefix(part, field+".") {
				narrow = append(narrow, part)
			}
		}
	}
	return narrow
}
