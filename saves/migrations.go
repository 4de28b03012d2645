package saves

import (
	"cmp"
	"strings"

	"github.com/vmihailenco/msgpack/v5"

	"hearthgrid/sim/state"
)

// migration brings a save of the format before up to one in which a meaning changed.
// Either function may be nil.
type migration struct {
	format int // that it leads to

	// sections rewrites what the reader, which knows only the current format, would not
	// understand. It has types of its own, which never change, and passes over a section
	// that is not there: Peek has only the header.
	sections func(sections) error
	// image rewrites the state, and in turn each stored moment.
	image func(state.Image) (state.Image, error)
}

// migrations are in order of format. A format needs no entry if it only adds tables,
// columns, keys or rules, since whatever a save lacks takes its default.
var migrations = []migration{
	{format: 2, sections: dateTheHistory},
	{format: 3, sections: nameTheDigests},
}

func migrateSections(steps []migration, version int, found sections) error {
	for _, step := range steps {
		if step.format <= version || step.sections == nil {
			continue
		}
		if err := step.sections(found); err != nil {
			return err
		}
	}
	return nil
}

// migrateImages fails only if the state cannot be migrated. A moment that cannot is
// left empty, and the simulation then judges it like any other impossible moment.
func migrateImages(steps []migration, version int, record *state.Record) error {
	past := &record.History
	moments := []*state.Moment{&past.Start}
	for _, list := range [][]state.Moment{past.Checkpoints, past.Archive} {
		for i := range list {
			moments = append(moments, &list[i])
		}
	}
	for _, step := range steps {
		if step.format <= version || step.image == nil {
			continue
		}
		var err error
		record.State, err = step.image(record.State)
		if err != nil {
			return damaged("its state cannot be brought up to format %d: %w", step.format, err)
		}
		for _, m := range moments {
			m.State, err = step.image(m.State)
			if err != nil {
				m.State = nil
			}
		}
	}
	return nil
}

// dateTheHistory leads to format 2, in which a history says which simulation
// recorded it and where it starts. All else that is new there may be left out.
func dateTheHistory(found sections) error {
	if _, there := found["history"]; !there {
		return nil
	}
	var old struct {
		Start msgpack.RawMessage `msgpack:"start"`
		Log   msgpack.RawMessage `msgpack:"log"`
	}
	type start struct {
		Tick     int64              `msgpack:"tick"`
		Commands int32              `msgpack:"commands"`
		State    msgpack.RawMessage `msgpack:"state,omitempty"`
	}
	type dated struct {
		Simulation int32              `msgpack:"simulation"`
		Start      start              `msgpack:"start"`
		Log        msgpack.RawMessage `msgpack:"log,omitempty"`
	}
	err := get(found, "history", &old)
	return cmp.Or(err, put(found, "history", dated{1, start{State: old.Start}, old.Log}))
}

// format2Tables is the order of the sums in a digest of format 2.
const format2Tables = `tick settings ledger policy ground stumps orders chronicle recent people identity position route
	needs choice task load labour home job places building site lot pile stock`

// nameTheDigests leads to format 3, in which a history names the table of each sum.
func nameTheDigests(found sections) error {
	if _, there := found["history"]; !there {
		return nil
	}
	var past struct {
		Simulation  int32              `msgpack:"simulation"`
		Start       msgpack.RawMessage `msgpack:"start,omitempty"`
		Log         msgpack.RawMessage `msgpack:"log,omitempty"`
		Tables      []string           `msgpack:"tables"`
		Digests     msgpack.RawMessage `msgpack:"digests,omitempty"`
		Checkpoints msgpack.RawMessage `msgpack:"checkpoints,omitempty"`
		Deaths      msgpack.RawMessage `msgpack:"deaths,omitempty"`
		Readings    msgpack.RawMessage `msgpack:"readings,omitempty"`
	}
	err := get(found, "history", &past)
	past.Tables = strings.Fields(format2Tables)
	return cmp.Or(err, put(found, "history", past))
}
