package panels

import (
	"cmp"
	"image"
	"math"

	"hearthgrid/render/internal/keys"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// undoing is the state of the undo and redo buttons.
type undoing struct {
	at      image.Point      // where the build bar leaves room for them
	pointed protocol.Command // the order of the button under the cursor, in this frame
}

// Reverses reports whether a command is a TakeBack or a Redo.
func Reverses(c protocol.Command) bool { return c.Do == protocol.TakeBack || c.Do == protocol.Redo }

// EntryOf returns the entry that a TakeBack or a Redo would work on.
func EntryOf(verb protocol.Verb, undoing *protocol.Undoing) protocol.Entry {
	if verb == protocol.Redo {
		return undoing.Redo
	}
	return undoing.TakeBack
}

// Reversal returns the TakeBack or the Redo of the entry that the buttons name.
func Reversal(verb protocol.Verb, undoing *protocol.Undoing) protocol.Command {
	return protocol.Command{Do: verb, Entry: EntryOf(verb, undoing).ID}
}

// NothingToReverse says that a TakeBack or a Redo has no entry to work on.
func NothingToReverse(verb protocol.Verb) string {
	if verb == protocol.Redo {
		return "There is nothing to redo."
	}
	return "There is nothing to take back."
}

// PointedOrder returns the order whose button the cursor is on and whose preview is wanted, or zero. It
// answers once for each frame.
func (h *HUD) PointedOrder() (order protocol.Command) {
	order, h.undoing.pointed = h.undoing.pointed, protocol.Command{}
	return order
}

// pointAt shows a tip for a button that gives an order, with what the order would lead to.
func (h *HUD) pointAt(order protocol.Command, lines []ui.Line, last ...ui.Line) {
	h.undoing.pointed = order
	if preview := &h.s.Preview; preview.Order == order {
		lines = append(lines, h.prospects(preview)...)
	}
	h.ui.Tip(append(lines, last...)...)
}

func (h *HUD) undoButtons() {
	areas, _ := flowButtons([]string{"Undo", "Redo"}, math.MaxInt)
	h.reversalButton(areas[0].Add(h.undoing.at), "Undo", protocol.TakeBack, keys.UndoLabel())
	h.reversalButton(areas[1].Add(h.undoing.at), "Redo", protocol.Redo, keys.RedoLabel())
}

func (h *HUD) reversalButton(area image.Rectangle, label string, verb protocol.Verb, key string) {
	order, entry := Reversal(verb, &h.s.Undoing), EntryOf(verb, &h.s.Undoing)
	if entry.ID == 0 {
		h.ui.GreyedButton(area, label)
		if h.ui.Over(area) {
			h.ui.Tip(ui.Line{Text: NothingToReverse(verb)}, faint("Key: "+key))
		}
		return
	}
	if h.ui.Button(area, ui.Line{Text: label}, false) {
		h.game.Send(order)
	}
	if h.ui.Over(area) {
		h.pointAt(order, []ui.Line{title(reversalWords(verb, entry)), faint(h.whenAndWhere(verb, entry))}, faint("Key: "+key))
	}
}

func reversalWords(verb protocol.Verb, entry protocol.Entry) string {
	if verb == protocol.Redo {
		return "Redo " + withoutCoordinates(entry.Text)
	}
	return "Take back " + withoutCoordinates(entry.Text)
}

// whenAndWhere says how old an entry is, and which way it lies if it is off screen.
func (h *HUD) whenAndWhere(verb protocol.Verb, entry protocol.Entry) string {
	words, when := "It was done ", "just now"
	if verb == protocol.Redo {
		words = "It was taken back "
	}
	if age := h.s.Tick - entry.Tick; age >= protocol.TicksPerSecond {
		when = formatDuration(age) + " ago"
	}
	if way := wayTo(entry.Area, h.game.Visible()); way != "" {
		return words + when + ", off screen to the " + way + "."
	}
	return words + when + "."
}

// wayTo returns the compass direction of the middle of an area, or "" if that is visible or the area is empty.
func wayTo(area, visible protocol.Rect) string {
	if area.Empty() {
		return ""
	}
	side := func(at, low, high int32, below, above string) string {
		switch {
		case at < low:
			return below
		case at >= high:
			return above
		default:
			return ""
		}
	}
	at := area.Centre()
	first, second := side(at.Y, visible.Min.Y, visible.Max.Y, "north", "south"), side(at.X, visible.Min.X, visible.Max.X, "west", "east")
	if first != "" && second != "" {
		return first + "-" + second
	}
	return cmp.Or(first, second)
}
