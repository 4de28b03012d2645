package orders

import (
	"slices"
	"testing"

	"hearthgrid/internal/commandkey"
	"hearthgrid/sim/protocol"
)

func TestTheVerbsAndTheHandlersMatch(t *testing.T) {
	for _, verb := range protocol.Verbs() {
		if handlers[verb].apply == nil {
			t.Errorf("%s has no handler; register one in an init function of this package", verb)
		}
		if takes := slices.Contains(verb.Keys(), commandkey.Undoable); takes != (handlers[verb].note != nil) {
			t.Errorf("%s must have a note in its handler if and only if it takes the key undoable", verb)
		}
	}
	if len(handlers) > len(protocol.Verbs()) {
		t.Error("a verb has a handler but no row in protocol/command.go")
	}
}
