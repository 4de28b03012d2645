package saves

import (
	"bytes"
	"cmp"
	"errors"
	"io"

	"github.com/vmihailenco/msgpack/v5"

	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// These types are the stored form. They are apart from those of the simulation
// so that a change there cannot change the format unnoticed.

type header struct {
	Seed   int64         `msgpack:"seed"`
	Tick   protocol.Tick `msgpack:"tick"`
	People int32         `msgpack:"people"`
}

type history struct {
	Start []table   `msgpack:"start"`
	Log   []command `msgpack:"log"`
}

type table struct {
	Name    string   `msgpack:"name"`
	Rows    int32    `msgpack:"rows"`
	Columns []column `msgpack:"columns"`
}

type column struct {
	Name  string     `msgpack:"name"`
	Type  state.Type `msgpack:"type"`
	Width int32      `msgpack:"width"`
	Data  []byte     `msgpack:"data"`
}

type command struct {
	Tick     protocol.Tick     `msgpack:"tick"`
	Do       protocol.Verb     `msgpack:"do"`
	Kind     string            `msgpack:"kind,omitempty"`
	X        int32             `msgpack:"x,omitempty"`
	Y        int32             `msgpack:"y,omitempty"`
	Drag     bool              `msgpack:"drag,omitempty"`
	ToX      int32             `msgpack:"to_x,omitempty"`
	ToY      int32             `msgpack:"to_y,omitempty"`
	Facing   protocol.Facing   `msgpack:"facing,omitempty"`
	Priority protocol.Priority `msgpack:"priority,omitempty"`
	Active   bool              `msgpack:"active,omitempty"`
	Good     string            `msgpack:"good,omitempty"`
	Amount   protocol.Amount   `msgpack:"amount,omitempty"`
	Refusal  string            `msgpack:"refusal,omitempty"`
}

func encode(r *state.Record) ([]byte, error) {
	var sections []section
	err := errors.Join(
		put(&sections, "header", header(r.Summary)),
		put(&sections, "rules", string(r.Rules)),
		put(&sections, "state", convert(r.State, storeTable)),
		put(&sections, "pending", convert(r.Pending, storeCommand)),
		put(&sections, "history", history{convert(r.Start, storeTable), convert(r.Log, storeCommand)}),
	)
	if err != nil {
		return nil, err
	}
	return pack(Version, sections)
}

func decode(r io.Reader) (Save, error) {
	version, sections, err := unpack(r)
	if err != nil {
		return Save{}, err
	}
	var (
		summary header
		rules   string
		tables  []table
		pending []command
		past    history
	)
	err = cmp.Or(
		get(sections, "header", &summary), get(sections, "rules", &rules), get(sections, "state", &tables),
		get(sections, "pending", &pending), get(sections, "history", &past),
	)
	if err != nil {
		return Save{}, err
	}
	return Save{version, &state.Record{
		Summary: state.Summary(summary), Rules: []byte(rules),
		State: convert(tables, loadTable), Pending: convert(pending, loadCommand),
		Start: convert(past.Start, loadTable), Log: convert(past.Log, loadCommand),
	}}, nil
}

func put[T any](sections *[]section, name string, value T) error {
	var data bytes.Buffer
	e := msgpack.NewEncoder(&data)
	e.UseCompactInts(true)
	err := e.Encode(value)
	*sections = append(*sections, section{name, data.Bytes()})
	return err
}

func get[T any](sections map[string][]byte, name string, into *T) error {
	data, found := sections[name]
	if !found {
		return damaged("it has no %s section", name)
	}
	c, items := newCursor(data), mostItems
	if c.vet(0, &items); c.rest.Len() > 0 {
		c.note(errors.New("it goes on past its end"))
	}
	if c.err == nil {
		d := msgpack.NewDecoder(bytes.NewReader(data))
		d.DisallowUnknownFields(true)
		c.note(d.Decode(into))
	}
	if c.err != nil {
		return damaged("its %s section cannot be read: %w", name, c.err)
	}
	return nil
}

func convert[From, To any](from []From, one func(From) To) []To {
	to := make([]To, len(from))
	for i, item := range from {
		to[i] = one(item)
	}
	return to
}

func storeTable(t state.Table) table {
	return table{t.Name, t.Rows, convert(t.Columns, func(c state.Column) column { return column(c) })}
}

func loadTable(t table) state.Table {
	return state.Table{Name: t.Name, Rows: t.Rows, Columns: convert(t.Columns, func(c column) state.Column { return state.Column(c) })}
}

func storeCommand(t protocol.TimedCommand) command {
	c := t.Command
	return command{t.Tick, c.Do, c.Kind, c.At.X, c.At.Y, c.Drag, c.To.X, c.To.Y, c.Facing, c.Priority, c.Active, c.Good, c.Amount, t.Refusal}
}

func loadCommand(c command) protocol.TimedCommand {
	return protocol.TimedCommand{Tick: c.Tick, Refusal: c.Refusal, Command: protocol.Command{
		Do: c.Do, Kind: c.Kind, At: protocol.Tile{X: c.X, Y: c.Y}, Drag: c.Drag, To: protocol.Tile{X: c.ToX, Y: c.ToY},
		Facing: c.Facing, Priority: c.Priority, Active: c.Active, Good: c.Good, Amount: c.Amount,
	}}
}
