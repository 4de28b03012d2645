package saves

import (
	"cmp"

	"github.com/vmihailenco/msgpack/v5"
)

// migrations[n-1] turns the sections of format n into those of format n+1. Each has
// types of its own, which never change, and passes over a section that is not there:
// Peek has only the header.
var migrations = [Version - 1]func(sections) error{dateTheHistory}

func migrate(version int, found sections) error {
	for _, next := range migrations[version-1:] {
		if err := next(found); err != nil {
			return err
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
