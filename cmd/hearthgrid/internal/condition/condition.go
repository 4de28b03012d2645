// Package condition compiles and evaluates conditions over a game's full report, which
// docs/testing.md describes. Every name and code in one is checked when it is compiled.
// It imports sim, saves, ruleset and tomlfile.
package condition

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strings"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/checker"
	"github.com/expr-lang/expr/compiler"
	"github.com/expr-lang/expr/conf"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/vm"

	"hearthgrid/saves"
	"hearthgrid/sim"
)

// memoryBudget is how many list items one evaluation may make. The library's own limit is
// less than the people of the largest town.
const memoryBudget = 20_000_000

// disabled are the library's functions that read the clock, or whose results have no
// names that could be checked.
var disabled = []string{"now", "date", "duration", "timezone", "get", "fromJSON", "toJSON", "fromPairs", "merge", "$env"}

// nilFailure matches the ways in which the library fails on the result of a search that found nothing.
var nilFailure = regexp.MustCompile(`<nil>|is nil|zero Value`)

// Condition is a true-or-false question about one game. It is not safe for concurrent use.
type Condition struct {
	text    string
	game    *sim.Game
	schema  *schema
	fields  []string // the paths through the report that it reads
	needed  []string // the least of those that gives its answer
	program *vm.Program
	machine vm.VM
}

// Compile checks a condition against a game's goods, buildings and needs. Its error is one line.
func Compile(text string, game *sim.Game) (*Condition, error) {
	if strings.TrimSpace(text) == "" {
		return nil, errors.New("the condition is empty")
	}
	c := &Condition{text: text, game: game, schema: newSchema(game), machine: vm.VM{MemoryBudget: memoryBudget}}
	config := c.config()
	tree, err := parser.ParseWithConfig(text, config)
	if mistake, found := errors.AsType[*file.Error](err); found {
		return nil, fmt.Errorf("%s, at character %d of the condition", mistake.Message, mistake.From+1)
	} else if err != nil {
		return nil, err
	}
	// The checker gives every node its type even if it finds a mistake. The names are checked
	// first, because that error can say which are valid. A name that merely cannot be checked
	// comes after the checker's mistake, which is the likely cause.
	result, typeErr := checker.Check(tree, config)
	bound := bindingsOf(tree.Node)
	if err := c.schema.checkNames(tree.Node, bound); err != nil && (typeErr == nil || !errors.Is(err, errUncheckable)) {
		return nil, err
	}
	if typeErr != nil {
		return nil, c.plain(typeErr)
	}
	if err := c.schema.checkComparisons(tree.Node, bound); err != nil {
		return nil, err
	}
	if result.Kind() != reflect.Bool {
		return nil, fmt.Errorf("the condition must be true or false, but it is %s; compare it with something", c.schema.describe(result))
	}
	c.fields = fieldsRead(tree.Node, bound)
	c.needed = c.schema.narrowed(c.fields, tree.Node)
	if c.program, err = compiler.Compile(tree, config); err != nil {
		return nil, c.plain(err)
	}
	return c, nil
}

func (c *Condition) config(more ...expr.Option) *conf.Config {
	config := conf.New(reflect.New(c.schema.report).Interface())
	for _, option := range append(c.helperOptions(), more...) {
		option(config)
	}
	for _, name := range disabled {
		config.Disabled[name] = true
		delete(config.Builtins, name)
	}
	return config
}

// Holds evaluates the condition on the game as it is now. The error says why it has no
// answer, such as that it asks about a building that is not there.
func (c *Condition) Holds() (bool, error) {
	result, err := c.run(c.program, c.needed)
	if err != nil {
		return false, c.plain(err)
	}
	holds, isBool := result.(bool)
	if !isBool {
		return false, fmt.Errorf("the condition came to %s, which is neither true nor false", show(result))
	}
	return holds, nil
}

func (c *Condition) run(program *vm.Program, fields []string) (any, error) {
	report := c.game.PartialReport(fields...)
	report.FormatVersion = saves.Version
	return c.machine.Run(program, mirrorOf(report, c.schema.report).Addr().Interface())
}

// plain returns an error of the library as one line that names no Go type.
func (c *Condition) plain(err error) error {
	located, found := errors.AsType[*file.Error](err)
	if !found {
		return err
	}
	message := c.schema.withoutGoTypes(located.Message)
	if c.program != nil && nilFailure.MatchString(message) {
		return errors.New("a search found nothing, so there is no value to read")
	}
	return errors.New(message)
}
