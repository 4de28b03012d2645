package saves

import (
	"bytes"
	"cmp"
	"errors"
	"slices"

	"github.com/vmihailenco/msgpack/v5"

	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

func encode(r *state.Record) ([]byte, error) {
	made := sections{}
	err := errors.Join(
		put(made, "header", storeHeader(r)),
		put(made, "rules", string(r.Rules)),
		put(made, "state", convert(r.State, storeTable)),
		put(made, "pending", convert(r.Pending, storeCommand)),
		put(made, "history", storeHistory(r.History)),
	)
	if err != nil {
		return nil, err
	}
	return packReadable(convert(sectionOrder, func(name string) section { return section{name, made[name]} }))
}

// sectionOrder begins with the header, so that Peek need read no further.
var sectionOrder = []string{"header", "rules", "state", "pending", "history"}

// decode knows only the current format.
func decode(found sections) (*state.Record, error) {
	var (
		head    header
		rules   string
		tables  []table
		pending []command
		past    history
	)
	if err := get(found, "header", &head); err != nil {
		return nil, err
	}
	summary, err := loadHeader(head)
	err = cmp.Or(err, get(found, "rules", &rules), get(found, "state", &tables), get(found, "pending", &pending), get(found, "history", &past))
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(past.Readings, func(r reading) bool { return len(r.Stock) > protocol.GoodLimit }) {
		return nil, damaged("a reading has more than %d goods", protocol.GoodLimit)
	}
	return &state.Record{
		Summary: summary, Ruleset: head.Ruleset, Mods: loadMods(head.Mods), Rules: []byte(rules),
		State: convert(tables, loadTable), Pending: convert(pending, loadCommand), History: loadHistory(past),
	}, nil
}

func decodeHeader(found sections) (Header, error) {
	var h header
	if err := get(found, "header", &h); err != nil {
		return Header{}, err
	}
	summary, err := loadHeader(h)
	return Header{Summary: summary, Ruleset: h.Ruleset, Mods: loadMods(h.Mods)}, err
}

func loadMods(stored []mod) []state.Mod {
	return convert(stored, func(m mod) state.Mod { return state.Mod(m) })
}

func put[T any](in sections, name string, value T) error {
	var data bytes.Buffer
	e := msgpack.NewEncoder(&data)
	e.UseCompactInts(true)
	err := e.Encode(value)
	in[name] = data.Bytes()
	return err
}

func get[T any](from sections, name string, into *T) error {
	data, found := from[name]
	if !found {
		return damaged("it has no %s section", name)
	}
	d := msgpack.NewDecoder(bytes.NewReader(data))
	d.DisallowUnknownFields(true)
	if err := d.Decode(into); err != nil {
		return unreadable(name, err)
	}
	return nil
}
