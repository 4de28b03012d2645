package orders

import (
	"testing"

	"hearthgrid/sim/protocol"
)

func TestTheVerbsAndTheHandlersMatch(t *testing.T) {
	for _, verb := range protocol.Verbs() {
		if handlers[verb].apply == nil {
			t.Errorf("%s has no handler; register one in an init function of this package", verb)
		}
	}
	if len(handlers) > len(protocol.Verbs()) {
		t.Error("a verb has a handler but no row in protocol/command.go")
	}
}
