package render

import (
	"errors"
	"slices"
	"testing"
)

// savedSlots is a session that only notes where it is saved.
type savedSlots struct {
	Session
	slots []Slot
}

func (s *savedSlots) Save(slot Slot) error {
	s.slots = append(s.slots, slot)
	return nil
}

func TestTheGameIsSavedOnceIfTheEngineFailsOrPanics(t *testing.T) {
	failure := errors.New("the device was lost")
	for name, c := range map[string]struct {
		loop      func(*rescuer) error
		err       error
		panicking bool
		saved     []Slot
	}{
		"it ends well": {loop: func(*rescuer) error { return nil }},
		"it fails":     {loop: func(*rescuer) error { return failure }, err: failure, saved: []Slot{LatestSlot}},
		"it panics":    {loop: func(*rescuer) error { panic(failure) }, panicking: true, saved: []Slot{LatestSlot}},
		"a frame panics": {
			loop:      func(r *rescuer) error { defer r.rescueOnPanic(); panic(failure) },
			panicking: true, saved: []Slot{LatestSlot},
		},
		"it fails at the menu": {loop: func(r *rescuer) error { r.protect(nil); return failure }, err: failure},
	} {
		t.Run(name, func(t *testing.T) {
			var r rescuer
			var session savedSlots
			var err error
			r.protect(&session)
			defer func() {
				if panicked := recover() != nil; panicked != c.panicking || !errors.Is(err, c.err) || !slices.Equal(session.slots, c.saved) {
					t.Errorf("panicked: %v; error: %v; saved to %v", panicked, err, session.slots)
				}
			}()
			err = r.guard(func() error { return c.loop(&r) })
		})
	}
}
