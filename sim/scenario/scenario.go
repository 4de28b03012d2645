// Package scenario starts games from scenario files, which docs/scenarios.md
// describes, and holds the built-in ones. It imports sim, and those of its
// parts that can check a value before there is a game.
package scenario

import (
	"bytes"
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"hearthgrid/internal/tomlfile"
	"hearthgrid/sim"
	"hearthgrid/sim/internal/mapgen"
	"hearthgrid/sim/internal/notation"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/protocol"
)

// largestFile holds the largest drawn map even as UTF-16, with room to spare.
const largestFile = 64 << 20

//go:embed builtin/*.toml
var builtins embed.FS

// Names returns the names of the built-in scenarios.
func Names() []string {
	entries, _ := fs.ReadDir(builtins, "builtin") // embedded, so it is there
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = strings.TrimSuffix(entry.Name(), ".toml")
	}
	return names
}

// Options says how to start a scenario. Its zero value will do.
type Options struct {
	Progress func(done protocol.Permille) // as in sim.Setup
	Mods     []sim.RuleFile               // likewise, after the scenario's own; it may name what they add

	Ruleset    string // in place of the scenario's, unless it is empty
	Difficulty string // likewise

	// Opening is told the scenario's opens_at, which is the tick to play up to before a player takes over. It may be nil.
	Opening func(at protocol.Tick)

	// LoadMods returns the rules of the mods that the scenario lists, which are folders or
	// zips. It is called even if there are none, with the ruleset that the game will have.
	// If it is nil, a scenario that lists mods is refused.
	LoadMods func(ruleset string, paths []string) ([]sim.RuleFile, error)

	// LoadSave opens the save that a test starts from. If it is nil, a file that names one is refused.
	LoadSave func(path string) (*sim.Game, error)
}

// Builtin starts a built-in scenario.
func Builtin(name string, options Options) (*sim.Game, error) {
	i, err := tomlfile.Choose("scenario", name, Names())
	if err != nil {
		return nil, err
	}
	text, err := builtins.ReadFile("builtin/" + Names()[i] + ".toml")
	if err != nil {
		return nil, err
	}
	return Parse(name, text, options)
}

// Load starts the scenario in a file.
func Load(path string, options Options) (*sim.Game, error) {
	text, err := readFile(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, text, options)
}

func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	text, err := io.ReadAll(io.LimitReader(file, largestFile+1))
	return text, errors.Join(err, file.Close())
}

// document is a scenario file. A nil field was not given.
type document struct {
	Save *string `toml:"save"`

	Ruleset    *string      `toml:"ruleset"`
	Difficulty *string      `toml:"difficulty"`
	Mods       []string     `toml:"mods"`
	Rules      *rules.Rules `toml:"rules"` // only so that its keys and types are checked

	Title       string          `toml:"title"`
	Description string          `toml:"description"`
	Won         string          `toml:"won"`
	Lost        string          `toml:"lost"`
	Rank        string          `toml:"rank"`
	Money       *protocol.Money `toml:"money"`
	OpensAt     protocol.Tick   `toml:"opens_at"`
	Goals       []goal          `toml:"goal"`

	Seed         int64         `toml:"seed"`
	Size         *int32        `toml:"size"`
	Map          *string       `toml:"map"`
	People       *int32        `toml:"people"`
	Sandbox      bool          `toml:"sandbox"`
	Newcomers    *bool         `toml:"newcomers"`
	Season       string        `toml:"season"`
	Hazards      *bool         `toml:"hazards"`
	Events       []event       `toml:"event"`
	Needs        *[]string     `toml:"needs"`
	Buildings    []building    `toml:"building"`
	Commands     []command     `toml:"command"`
	Expectations []expectation `toml:"expect"`
}

// command is a [[command]]: the keys of any written command, and one that only tests read.
type command struct {
	notation.Command
	refused *refusal
}

type building struct {
	Kind   *string            `toml:"kind"`
	X      *int32             `toml:"x"`
	Y      *int32             `toml:"y"`
	ToX    *int32             `toml:"to_x"`
	ToY    *int32             `toml:"to_y"`
	Level  protocol.Level     `toml:"level"`
	Facing *string            `toml:"facing"`
	Stock  rules.NamedAmounts `toml:"stock"`
}

// Parse starts the scenario in text. A mistake is named with name and its line, and
// the paths of its mods are relative to the folder in name.
func Parse(name string, text []byte, options Options) (*sim.Game, error) {
	s, err := start(name, text, options)
	if err != nil {
		return nil, err
	}
	return s.game, nil
}

// started is a game, and what it was made from.
type started struct {
	game     *sim.Game
	file     *tomlfile.File
	doc      *document
	commands []protocol.TimedCommand // in the order of the file
}

func start(name string, text []byte, options Options) (*started, error) {
	if len(text) > largestFile {
		return nil, fmt.Errorf("%s: larger than the limit of %d MiB", name, largestFile>>20)
	}
	var doc document
	file, err := decode(name, text, &doc)
	if err != nil {
		return nil, err
	}
	if len(bytes.TrimSpace(file.Text())) == 0 {
		return nil, fmt.Errorf("%s: the file is empty", name)
	}
	if doc.Save != nil {
		game, err := resume(name, file, &doc, options)
		if err != nil {
			return nil, err
		}
		return &started{game: game, file: file, doc: &doc}, nil
	}
	r := reader{file: file}
	layers, err := readLayers(name, file, &doc, options)
	if err != nil {
		return nil, err
	}
	r.rules = layers.rules
	setup := r.setup(&doc)
	if r.err != nil {
		return nil, r.err
	}
	setup.Progress = options.Progress
	setup.Ruleset, setup.Rules, setup.Mods = layers.rules.RulesetName(), layers.difficulty, layers.mods
	game, err := sim.New(setup)
	if founding, ok := errors.AsType[*sim.FoundingError](err); ok {
		return nil, file.At(fmt.Sprintf("building.%d", founding.Index), err)
	} else if event, ok := errors.AsType[*sim.EventError](err); ok {
		return nil, file.At(fmt.Sprintf("event.%d", event.Index), err)
	} else if goal, ok := errors.AsType[*sim.GoalError](err); ok {
		return nil, file.At(r.goalKeys[goal.Index], err)
	} else if err != nil {
		return nil, file.At("map", err)
	}
	if options.Opening != nil {
		options.Opening(doc.OpensAt)
	}
	return &started{game, file, &doc, setup.Commands}, nil
}

// reader turns a document into a Setup, and keeps the first mistake.
type reader struct {
	file  *tomlfile.File
	rules *rules.Rules
	err   error

	goalKeys []string // the path in the file of each of the Setup's goals
}

func (r *reader) fail(path string, err error) {
	if r.err == nil && err != nil {
		r.err = r.file.At(path, err)
	}
}

// required returns a value that the table at path has to give.
func required[T any](r *reader, path, key string, value *T) (given T) {
	if value == nil {
		r.fail(path, fmt.Errorf("%s is missing", key))
		return given
	}
	return *value
}

func (r *reader) setup(doc *document) sim.Setup {
	setup := sim.Setup{Seed: doc.Seed, Sandbox: doc.Sandbox, NoNewcomers: doc.Newcomers != nil && !*doc.Newcomers}
	switch {
	case doc.Size != nil && doc.Map != nil:
		r.fail("size", errors.New("give either size or map, not both"))
	case doc.People != nil && (doc.Size != nil || doc.Map != nil):
		r.fail("people", errors.New("a generated town makes its own map, so give neither size nor map"))
	case doc.People != nil:
		setup.People = *doc.People
		r.fail("people", mapgen.CheckPeople(setup.People))
	case doc.Size != nil:
		setup.Size = *doc.Size
		r.fail("size", mapgen.CheckSize(setup.Size))
	case doc.Map != nil:
		setup.Map = r.terrain(*doc.Map)
	}
	if doc.Needs != nil {
		setup.OnlyNeeds = append([]string{}, *doc.Needs...)
		for i, name := range *doc.Needs {
			_, err := r.rules.NeedNamed(name)
			r.fail(fmt.Sprintf("needs.%d", i), err)
		}
	}
	setup.Season, setup.NoHazards = doc.Season, doc.Hazards != nil && !*doc.Hazards
	_, err := r.rules.StartingSeason(doc.Season)
	r.fail("season", err)
	r.opening(doc, &setup)
	for i, e := range doc.Events {
		setup.Events = append(setup.Events, r.event(fmt.Sprintf("event.%d", i), e))
	}
	for i, b := range doc.Buildings {
		setup.Buildings = append(setup.Buildings, r.founding(fmt.Sprintf("building.%d", i), b))
	}
	for i, c := range doc.Commands {
		setup.Commands = append(setup.Commands, r.command(fmt.Sprintf("command.%d", i), c.Command))
	}
	return setup
}

func (r *reader) founding(path string, b building) sim.Founding {
	founding := sim.Founding{Kind: r.kind(path, b.Kind), At: r.tile(path, b.X, b.Y), Facing: r.facing(path, b.Facing), Stock: b.Stock}
	founding.Level, founding.To = b.Level, notation.FarEnd(founding.At, b.ToX, b.ToY)
	_, err := r.rules.Count(b.Stock)
	r.fail(path+".stock", err)
	return founding
}

func (r *reader) command(path string, c notation.Command) protocol.TimedCommand {
	order, mistake := c.Read(notation.Names{Kinds: r.rules.KindNames(), Goods: r.rules.GoodNames()})
	if mistake != nil {
		r.fail(strings.TrimSuffix(path+"."+mistake.Key, "."), mistake)
	}
	tick := *cmp.Or(c.Tick(), new(protocol.Tick))
	if tick < 0 {
		r.fail(path+".tick", fmt.Errorf("tick is %d; it must be 0 or more", tick))
	}
	return protocol.TimedCommand{Tick: tick, Command: order}
}

func (r *reader) kind(path string, name *string) string {
	kind, err := r.rules.KindNamed(required(r, path, "kind", name))
	r.fail(path+".kind", err)
	return r.rules.Kinds[kind].Name
}

func (r *reader) tile(path string, x, y *int32) protocol.Tile {
	return protocol.Tile{X: required(r, path, "x", x), Y: required(r, path, "y", y)}
}

func (r *reader) facing(path string, name *string) protocol.Facing {
	facing, err := notation.Facing(name)
	r.fail(path+".facing", err)
	return facing
}
