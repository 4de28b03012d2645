// Package orders checks and carries out the player's commands. Each verb registers its
// handler in the file that implements it. Where a verb has a preview, one function decides
// what the command would do and why not, so that the preview and the order always agree.
// It imports placement, journal, stakes, internal/blueprint, world and what world imports.
package orders

import (
	"fmt"

	"hearthgrid/sim/internal/journal"
	"hearthgrid/sim/internal/land"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// handler is what a verb does.
type handler struct {
	// apply carries out the command, or changes nothing and says why.
	apply func(*world.World, protocol.Command) error
	// preview fills in what apply would do, and returns the error that apply would. It must
	// not change the world. It is nil for a verb that has nothing to show under the cursor.
	preview func(*world.World, protocol.Command, *protocol.Preview) error
	// note looks at the world before an undoable command, and changes nothing. The command may yet be
	// refused. It is nil for a verb that does not take the key "undoable".
	note func(*world.World, protocol.Command) journal.Note
}

var handlers = map[protocol.Verb]handler{}

// register gives a verb its handler. It is called only from init functions.
func register(verb protocol.Verb, h handler) {
	if _, taken := handlers[verb]; taken {
		panic(fmt.Sprintf("the verb %s has two handlers", verb))
	}
	handlers[verb] = h
}

// Apply carries out a command, or changes nothing and says why.
func Apply(w *world.World, c protocol.Command) error {
	h, known := handlers[c.Do]
	if !known {
		return fmt.Errorf("unknown command %q", c.Do)
	}
	if !c.Undoable || h.note == nil {
		return h.apply(w, c)
	}
	note := h.note(w, c)
	if err := h.apply(w, c); err != nil {
		return err
	}
	note.Commit()
	return nil
}

// Preview says what a command would do, and changes nothing.
func Preview(w *world.World, c protocol.Command) protocol.Preview {
	h := handlers[c.Do]
	if h.preview == nil {
		return protocol.Preview{Order: c}
	}
	preview := protocol.Preview{Order: c} // This one is allocated, as the handler is given its address.
	if err := h.preview(w, c, &preview); err != nil {
		preview.Refusal = err.Error()
	}
	if c.Do == protocol.Place || c.Do == protocol.Stamp {
		preview.Rows = land.Forecast(w, preview.Pieces)
	}
	return preview
}
