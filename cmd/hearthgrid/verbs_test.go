package main

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"hearthgrid/internal/commandkey"
	"hearthgrid/saves"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/remote"
	"hearthgrid/sim/scenario"
)

const emptySandbox = "size = 64\nsandbox = true\n"

// sampleCommand gives every key that a verb takes a value that is not zero. It also returns each
// key with its value as a literal, which TOML and JSON write alike. A new verb needs no entry here.
func sampleCommand(verb protocol.Verb) (c protocol.Command, literals [][2]string) {
	c = protocol.Command{Do: verb, Drag: slices.Contains(verb.Keys(), commandkey.ToX), Undoable: slices.Contains(verb.Keys(), commandkey.Undoable)}
	literals = [][2]string{{commandkey.Do, strconv.Quote(string(verb))}}
	for i, key := range commandkey.UsedBy(c) {
		field, literal := key.In(&c), strconv.Itoa(i+1)
		switch {
		case key.OneOf == commandkey.Facings:
			field.SetUint(uint64(protocol.East))
			literal = `"east"`
		case field.Kind() == reflect.String:
			text := map[commandkey.List]string{commandkey.Kinds: "road", commandkey.Goods: "wood", commandkey.NoList: "Größe \"村\"\nand more"}[key.OneOf]
			field.SetString(text)
			literal = strconv.Quote(text)
		case field.Kind() == reflect.Bool:
			field.SetBool(true)
			literal = "true"
		default:
			field.Set(reflect.ValueOf(i + 1).Convert(key.Type))
		}
		literals = append(literals, [2]string{key.Name, literal})
	}
	return c, literals
}

func expectCommands(t *testing.T, where string, got []protocol.TimedCommand, want ...protocol.Command) {
	t.Helper()
	if !slices.EqualFunc(got, want, func(a protocol.TimedCommand, b protocol.Command) bool { return a.Command == b }) {
		t.Errorf("%s has %+v, want %+v", where, got, want)
	}
}

func TestEveryVerbPassesThroughAScenarioASaveAndDiff(t *testing.T) {
	dir := t.TempDir()
	run := func(t *testing.T, name, text, ticks string) (string, saves.Save) {
		source, path := filepath.Join(dir, name+".toml"), filepath.Join(dir, name+".hgsave")
		if err := os.WriteFile(source, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		succeed(t, "run", source, "--ticks", ticks, "--save", path)
		save, err := saves.Read(path)
		if err != nil {
			t.Fatal(err)
		}
		return path, save
	}
	without, _ := run(t, "without", emptySandbox, "1")
	for _, verb := range protocol.Verbs() {
		t.Run(string(verb), func(t *testing.T) {
			want, literals := sampleCommand(verb)
			text := emptySandbox + "[[command]]\ntick = 3\n"
			for _, pair := range literals {
				text += fmt.Sprintf("%s = %s\n", pair[0], pair[1])
			}
			before, save := run(t, string(verb), text, "1")
			expectCommands(t, "the list of commands to come", save.Record.Pending, want)

			out, _ := program("diff", without, before).Output() // it exits 1, as the saves differ
			if line := "absent → tick 3 " + commandkey.Format(want); !strings.Contains(string(out), line) {
				t.Errorf("diff printed %s, without %q", out, line)
			}

			after := filepath.Join(dir, "after.hgsave")
			succeed(t, "run", before, "--ticks", "5", "--save", after)
			succeed(t, "verify", after)
			save, err := saves.Read(after)
			if err != nil {
				t.Fatal(err)
			}
			expectCommands(t, "the log", save.Record.History.Log, want)
		})
	}
}

func TestEveryVerbPassesOverTheNetwork(t *testing.T) {
	for _, verb := range protocol.Verbs() {
		t.Run(string(verb), func(t *testing.T) {
			runner, url := serveEmptySandbox(t)
			want, literals := sampleCommand(verb)
			var members []string
			for _, pair := range literals {
				members = append(members, fmt.Sprintf("%q: %s", pair[0], pair[1]))
			}
			response, err := http.Post(url+"/v1/commands", "application/json", strings.NewReader("{"+strings.Join(members, ", ")+"}"))
			if err != nil {
				t.Fatal(err)
			}
			_ = response.Body.Close() // the log shows whether the command arrived

			client, err := remote.Connect(t.Context(), remote.ClientOptions{URL: url})
			if err != nil {
				t.Fatal(err)
			}
			defer client.Close()
			client.Send(want)
			client.Watch(protocol.View{Order: want})
			var log []protocol.TimedCommand
			deadline := time.Now().Add(time.Minute) // only ends a test that has gone wrong
			for len(log) < 2 || client.Snapshot().Preview.Order != want {
				if time.Now().After(deadline) {
					t.Fatalf("the log has %+v, and the preview is of %+v", log, client.Snapshot().Preview.Order)
				}
				time.Sleep(5 * time.Millisecond)
				if err := runner.Do(func(g *sim.Game) { log = g.Record().History.Log }); err != nil {
					t.Fatal(err)
				}
			}
			expectCommands(t, "the server's log", log, want, want)
		})
	}
}

// serveEmptySandbox serves a game on a free loopback port until the test ends.
func serveEmptySandbox(t *testing.T) (runner *sim.Runner, url string) {
	game, err := scenario.Parse("sandbox.toml", []byte(emptySandbox), scenario.Options{})
	if err != nil {
		t.Fatal(err)
	}
	server, err := remote.Listen(remote.ServerOptions{Address: "0"})
	if err != nil {
		t.Fatal(err)
	}
	runner = sim.Start(game, sim.Options{})
	ctx, stop := context.WithCancel(t.Context())
	served := make(chan error)
	go func() { served <- server.Serve(ctx, runner) }()
	t.Cleanup(func() {
		stop()
		if err := <-served; err != nil {
			t.Error(err)
		}
		runner.Close()
	})
	return runner, server.URL()
}
