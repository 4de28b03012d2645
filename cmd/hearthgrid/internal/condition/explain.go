package condition

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/checker"
	"github.com/expr-lang/expr/compiler"
	"github.com/expr-lang/expr/parser"
)

const (
	// mostShown bounds the values that are shown of one term, and the items of one list.
	mostShown = 8
	// recorder is the function that notes a value. No condition can spell its name.
	recorder = "record value"
)

// Value is what a part of a condition came to.
type Value struct {
	Term  string `json:"term"`
	Value string `json:"value"`
}

// term is a part of a condition whose values are recorded.
type term struct {
	text   string
	loop   *ast.BuiltinNode // whose predicate it is in, if any
	values []string
}

// record keeps a value. all() and none() stop at the item that decides them, so there only the last one counts.
func (t *term) record(value string) {
	switch {
	case stopsAtException(t.loop):
		t.values = []string{value}
	case len(t.values) <= mostShown && !slices.Contains(t.values, value):
		t.values = append(t.values, value)
	}
}

func stopsAtException(loop *ast.BuiltinNode) bool {
	return loop != nil && (loop.Name == "all" || loop.Name == "none")
}

// Values evaluates the condition again, and returns what its fields and functions come to.
// If the evaluation fails, it returns those that were reached.
func (c *Condition) Values() (values []Value) {
	var terms []*term
	record := expr.Function(recorder, func(arguments ...any) (any, error) {
		terms[arguments[0].(int)].record(show(arguments[1]))
		return arguments[1], nil
	})
	// The second evaluation also reaches the side of an && or || that the first passes over.
	// It may fail early where one side guards the other, which is why there is a first.
	for _, options := range [][]expr.Option{{record}, {record, expr.DisableShortCircuit()}} {
		config := c.config(options...)
		tree, err := parser.ParseWithConfig(c.text, config)
		if err != nil {
			break
		}
		terms = instrument(&tree.Node)
		// The text has compiled before. The check only gives the compiler the types that it can find.
		_, _ = checker.Check(tree, config)
		program, err := compiler.Compile(tree, config)
		if err != nil {
			break
		}
		_, err = c.run(program, c.fields)
		if err == nil || values == nil {
			values = valuesOf(terms)
		}
	}
	return values
}

func valuesOf(terms []*term) (values []Value) {
	for _, t := range terms {
		if len(t.values) > 0 {
			values = append(values, Value{t.text, joinFirst(t.values)})
		}
	}
	return values
}

// instrument wraps each term of a tree in a call of the recorder, with its index in the result.
func instrument(root *ast.Node) (terms []*term) {
	bound, steps, indexOf := bindingsOf(*root), operands(*root), map[ast.Node]int{}
	for _, node := range nodesOf(*root) {
		loop := bound.loops[node]
		if node == *root || !worthShowing(node, steps[node], loop) {
			continue
		}
		text := node.String()
		index := slices.IndexFunc(terms, func(t *term) bool { return t.text == text && t.loop == loop })
		if index < 0 {
			index, terms = len(terms), append(terms, &term{text: text, loop: loop})
		}
		indexOf[node] = index
	}
	ast.Walk(root, visitor(func(node *ast.Node) {
		if index, found := indexOf[*node]; found {
			*node = &ast.CallNode{Callee: &ast.IdentifierNode{Value: recorder}, Arguments: []ast.Node{&ast.IntegerNode{Value: index}, *node}}
		}
	}))
	return terms
}

func worthShowing(node ast.Node, isStep bool, loop *ast.BuiltinNode) bool {
	switch node.(type) {
	case *ast.PointerNode:
		return !isStep || stopsAtException(loop)
	case *ast.IdentifierNode, *ast.MemberNode, *ast.CallNode, *ast.BuiltinNode:
		return !isStep
	default:
		return false
	}
}

// identifying are the fields that tell one entry of the report's lists from another.
var identifying = []string{"id", "kind", "name", "x", "y", "tick", "do"}

// show writes a value briefly, and on one line.
func show(value any) string {
	switch v := reflect.ValueOf(value); v.Kind() {
	case reflect.Invalid:
		return "nil"
	case reflect.String:
		return strconv.Quote(v.String())
	case reflect.Slice:
		return showList(v)
	case reflect.Map:
		return fmt.Sprintf("a table of %d", v.Len())
	case reflect.Struct:
		return showTable(v)
	default:
		return fmt.Sprint(value)
	}
}

func showList(list reflect.Value) string {
	var items []string
	for i := range min(list.Len(), mostShown+1) {
		item := list.Index(i).Interface()
		if reflect.ValueOf(item).Kind() == reflect.Struct {
			return fmt.Sprintf("a list of %d", list.Len())
		}
		items = append(items, show(item))
	}
	return "[" + joinFirst(items) + "]"
}

func showTable(table reflect.Value) string {
	var fields []string
	names := namesOf(table.Type())
	isEntry := slices.ContainsFunc(names, func(name string) bool { return slices.Contains(identifying, name) })
	for i, name := range names {
		if !isEntry || slices.Contains(identifying, name) {
			fields = append(fields, name+": "+show(table.Field(i).Interface()))
		}
	}
	return "{" + strings.Join(fields, ", ") + "}"
}

func joinFirst(items []string) string {
	if len(items) > mostShown {
		return strings.Join(items[:mostShown], ", ") + ", …"
	}
	return strings.Join(items, ", ")
}
