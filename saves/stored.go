package saves

import (
	"strings"

	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// These types are the current format. They are apart from those of the simulation
// so that a change there cannot change the format unnoticed.

type header struct {
	Name      string        `msgpack:"name"`
	Seed      int64         `msgpack:"seed"`
	Tick      protocol.Tick `msgpack:"tick"`
	People    int32         `msgpack:"people"`
	Thumbnail thumbnail     `msgpack:"thumbnail"`
	Ruleset   string        `msgpack:"ruleset"`
	Mods      []mod         `msgpack:"mods"`
}

type mod struct {
	Name    string `msgpack:"name"`
	Version string `msgpack:"version"`
}

type thumbnail struct {
	Width  int32  `msgpack:"width"`
	Height int32  `msgpack:"height"`
	Covers []byte `msgpack:"covers"`
}

type history struct {
	Simulation  int32           `msgpack:"simulation"`
	Archive     []moment        `msgpack:"archive"`
	Start       moment          `msgpack:"start"`
	Log         []command       `msgpack:"log"`
	Tables      []string        `msgpack:"tables"`
	Digests     []digest        `msgpack:"digests"`
	Checkpoints []moment        `msgpack:"checkpoints"`
	Deaths      []death         `msgpack:"deaths"`
	Readings    []reading       `msgpack:"readings"`
	Gaps        []gap           `msgpack:"gaps"`
	Dropped     commandCount    `msgpack:"dropped"`
	Marks       []protocol.Tick `msgpack:"marks"`
	Accounts    accounts        `msgpack:"accounts"`
	Notices     notices         `msgpack:"notices"`
}

type gap struct {
	From  protocol.Tick     `msgpack:"from"`
	To    protocol.Tick     `msgpack:"to"`
	Cause protocol.GapCause `msgpack:"cause"`
}

type commandCount struct {
	Given   int64 `msgpack:"given"`
	Refused int64 `msgpack:"refused"`
}

type moment struct {
	Tick     protocol.Tick `msgpack:"tick"`
	Commands int32         `msgpack:"commands"`
	State    []table       `msgpack:"state"`
	Dropped  commandCount  `msgpack:"dropped"`
	Accounts accounts      `msgpack:"accounts"`
}

type digest struct {
	Tick protocol.Tick `msgpack:"tick"`
	Sums []state.Sum   `msgpack:"sums"`
}

type death struct {
	Tick   protocol.Tick     `msgpack:"tick"`
	Person protocol.PersonID `msgpack:"person"`
	Given  string            `msgpack:"given"`
	Family string            `msgpack:"family"`
	Cause  protocol.Reason   `msgpack:"cause"`
	Words  string            `msgpack:"words,omitempty"`
	X      int32             `msgpack:"x"`
	Y      int32             `msgpack:"y"`
}

type reading struct {
	Tick     protocol.Tick     `msgpack:"tick"`
	Stock    []protocol.Amount `msgpack:"stock"` // by good, without the zeros at the end
	Capacity protocol.Power    `msgpack:"capacity"`
	Supplied protocol.Power    `msgpack:"supplied"`
	Wanted   protocol.Power    `msgpack:"wanted"`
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

// convert returns nil for none, as the simulation has it.
func convert[From, To any](from []From, one func(From) To) []To {
	if len(from) == 0 {
		return nil
	}
	to := make([]To, len(from))
	for i, item := range from {
		to[i] = one(item)
	}
	return to
}

func storeHeader(r *state.Record) header {
	s, t := r.Summary, r.Summary.Thumbnail
	mods := convert(r.Mods, func(m state.Mod) mod { return mod(m) })
	return header{s.Name, s.Seed, s.Tick, s.People, thumbnail{t.Width, t.Height, convert(t.Covers, func(c protocol.Cover) byte { return byte(c) })}, r.Ruleset, mods}
}

func loadHeader(h header) (protocol.Summary, error) {
	t := h.Thumbnail
	if min(t.Width, t.Height) < 0 || t.Width > protocol.ThumbnailWidth || t.Height > protocol.ThumbnailHeight || int(t.Width*t.Height) != len(t.Covers) {
		return protocol.Summary{}, damaged("its thumbnail has an impossible size")
	}
	if !isTownName(h.Name) {
		return protocol.Summary{}, damaged("its town has an impossible name")
	}
	covers := convert(t.Covers, func(c byte) protocol.Cover { return protocol.Cover(c) })
	return protocol.Summary{Name: h.Name, Seed: h.Seed, Tick: h.Tick, People: h.People, Thumbnail: protocol.Thumbnail{Width: t.Width, Height: t.Height, Covers: covers}}, nil
}

func storeHistory(h state.History) history {
	return history{
		h.Simulation, convert(h.Archive, storeMoment), storeMoment(h.Start), convert(h.Log, storeCommand), h.Tables,
		convert(h.Digests, func(d state.Digest) digest { return digest(d) }), convert(h.Checkpoints, storeMoment), convert(h.Deaths, storeDeath),
		convert(h.Readings, storeReading), convert(h.Gaps, func(g protocol.Gap) gap { return gap(g) }), commandCount(h.Dropped), h.Marks,
		storeAccounts(h.Accounts), storeNotices(h.Notices),
	}
}

func loadHistory(h history) state.History {
	return state.History{
		Simulation: h.Simulation, Archive: convert(h.Archive, loadMoment), Start: loadMoment(h.Start), Log: convert(h.Log, loadCommand), Tables: convert(h.Tables, strings.Clone),
		Digests:     convert(h.Digests, func(d digest) state.Digest { return state.Digest(d) }),
		Checkpoints: convert(h.Checkpoints, loadMoment), Deaths: convert(h.Deaths, loadDeath), Readings: convert(h.Readings, loadReading),
		Gaps: convert(h.Gaps, func(g gap) protocol.Gap { return protocol.Gap(g) }), Dropped: state.CommandCount(h.Dropped), Marks: h.Marks,
		Accounts: loadAccounts(h.Accounts), Notices: loadNotices(h.Notices),
	}
}

func storeMoment(m state.Moment) moment {
	return moment{m.Tick, m.Commands, convert(m.State, storeTable), commandCount(m.Dropped), storeAccounts(m.Accounts)}
}

func loadMoment(m moment) state.Moment {
	return state.Moment{Tick: m.Tick, Commands: m.Commands, State: convert(m.State, loadTable), Dropped: state.CommandCount(m.Dropped), Accounts: loadAccounts(m.Accounts)}
}

func storeDeath(d protocol.Death) death {
	return death{d.Tick, d.Spot.Person, d.Name.Given, d.Name.Family, d.Cause, d.Words, d.Spot.At.X, d.Spot.At.Y}
}

func loadDeath(d death) protocol.Death {
	return protocol.Death{
		Farewell: protocol.Farewell{Tick: d.Tick, Name: protocol.Name{Given: d.Given, Family: d.Family}, Cause: d.Cause, Words: d.Words},
		Spot:     protocol.Spot{At: protocol.Tile{X: d.X, Y: d.Y}, Person: d.Person},
	}
}

func storeReading(r protocol.Reading) reading {
	stock := r.Held[:]
	for len(stock) > 0 && stock[len(stock)-1] == 0 {
		stock = stock[:len(stock)-1]
	}
	return reading{r.Tick, stock, r.Power.Capacity, r.Power.Supplied, r.Power.Wanted}
}

func loadReading(r reading) protocol.Reading {
	loaded := protocol.Reading{Tick: r.Tick, Power: protocol.PowerBalance{Capacity: r.Capacity, Supplied: r.Supplied, Wanted: r.Wanted}}
	copy(loaded.Held[:], r.Stock)
	copy(loaded.Stock[:], r.Stock) //nolint:staticcheck // Released programs read it.
	return loaded
}

func storeTable(t state.Table) table {
	return table{t.Name, t.Rows, convert(t.Columns, func(c state.Column) column { return column(c) })}
}

func loadTable(t table) state.Table {
	return state.Table{Name: t.Name, Rows: t.Rows, Columns: convert(t.Columns, func(c column) state.Column { return state.Column(c) })}
}
