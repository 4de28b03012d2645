package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/alecthomas/kong"

	"hearthgrid/cmd/hearthgrid/internal/benchreport"
	"hearthgrid/cmd/hearthgrid/internal/savediff"
	"hearthgrid/cmd/hearthgrid/internal/testrun"
	"hearthgrid/cmd/hearthgrid/internal/verdict"
	"hearthgrid/internal/apirecord"
	"hearthgrid/sim/bench"
	"hearthgrid/sim/protocol"
)

func TestAPIOfTheCommandLine(t *testing.T) {
	parser, err := kong.New(&commandLine{}, parserOptions()...)
	if err != nil {
		t.Fatal(err)
	}
	apirecord.Check(t, "commands", commandFacts("hearthgrid", parser.Model.Node))
}

func commandFacts(path string, command *kong.Node) (facts []string) {
	var required, alternatives []string // Just one of the alternatives has to be given.
	describe := func(name string, value *kong.Value) {
		facts = append(facts, fmt.Sprintf("%s %s %s", path, name, valueType(value.Target.Type())))
		if value.HasDefault {
			facts = append(facts, fmt.Sprintf("%s %s defaults to %s", path, name, value.Default))
		}
		for choice := range strings.FieldsFuncSeq(value.Enum, func(r rune) bool { return r == ',' }) {
			facts = append(facts, fmt.Sprintf("%s %s may be %s", path, name, strings.TrimSpace(choice)))
		}
		if value.Required && value.Flag != nil && len(value.Flag.Xor) > 0 {
			alternatives = append(alternatives, name)
		} else if value.Required {
			required = append(required, name)
		}
	}
	for i, argument := range command.Positional {
		describe(fmt.Sprintf("<%d:%s>", i+1, argument.Name), argument)
	}
	for _, flag := range command.Flags {
		describe("--"+flag.Name, flag.Value)
		if flag.Short != 0 {
			facts = append(facts, fmt.Sprintf("%s --%s is also -%c", path, flag.Name, flag.Short))
		}
		for _, variable := range flag.Envs {
			facts = append(facts, fmt.Sprintf("%s --%s is also $%s", path, flag.Name, variable))
		}
	}
	// One line for each set that is enough, since requiring one more breaks every script.
	enough := func(names ...string) {
		facts = append(facts, fmt.Sprintf("%s is a command that requires %v", path, slices.Sorted(slices.Values(slices.Concat(required, names)))))
	}
	for _, name := range alternatives {
		enough(name)
	}
	if len(alternatives) == 0 {
		enough()
	}
	if command.DefaultCmd != nil {
		facts = append(facts, path+" defaults to "+command.DefaultCmd.Name)
	}
	for _, child := range command.Children {
		facts = append(facts, commandFacts(path+" "+child.Name, child)...)
	}
	return facts
}

func valueType(t reflect.Type) string {
	switch {
	case t == reflect.TypeFor[time.Duration]():
		return "duration"
	case t.Kind() == reflect.Pointer:
		return valueType(t.Elem())
	case t.Kind() == reflect.Slice:
		return "repeated " + valueType(t.Elem())
	default:
		return t.Kind().String()
	}
}

func TestAPIOfJSONOutput(t *testing.T) {
	apirecord.Check(t, "report", slices.Concat(
		apirecord.JSON[report]("report"),
		apirecord.JSON[benchreport.Town]("bench town"),
		apirecord.JSON[benchreport.Frames]("bench frames"),
		apirecord.JSON[forecasts]("forecast"),
		apirecord.JSON[savediff.Result]("diff"),
		apirecord.JSON[verdict.Result]("verify"),
		apirecord.JSON[testrun.Results]("test"),
		pathsFacts(t),
		codeFacts(),
	))
}

// codeFacts lists the words that scripts match a report's status and activity against.
func codeFacts() (facts []string) {
	for reason := range protocol.ReasonCount {
		facts = append(facts, "status "+reason.String())
	}
	for activity := range protocol.ActivityCount {
		facts = append(facts, "activity "+activity.String())
	}
	return facts
}

// pathsFacts reads the keys from real output, whose type has no name.
func pathsFacts(t *testing.T) (facts []string) {
	var out bytes.Buffer
	if err := benchreport.PathsJSON(&out, &bench.PathsResult{Routes: []bench.PathsRoute{{Length: 1}}}); err != nil {
		t.Fatal(err)
	}
	var object map[string]json.RawMessage
	if err := json.Unmarshal(out.Bytes(), &object); err != nil {
		t.Fatal(err)
	}
	for key, value := range object {
		switch {
		case json.Unmarshal(value, new(float64)) == nil:
			facts = append(facts, "bench paths ."+key+" number")
		case json.Unmarshal(value, new([]float64)) == nil:
			facts = append(facts, "bench paths ."+key+" list of number")
		default:
			t.Errorf("%s is %s, for which this test has no word", key, value)
		}
	}
	return facts
}
