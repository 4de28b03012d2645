package panels

import (
	"image"
	"strings"

	"hearthgrid/render/internal/keys"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// editor is the one field of the HUD that has the keyboard.
type editor struct {
	subject any // a comparable value that says what is being typed; nil while nothing is
	field   ui.Field
	before  string
	apply   func(text string)
	area    image.Rectangle // where it was last laid out
	onShow  bool            // It has been laid out in this frame.
}

// Typing reports whether a field has the keyboard, in which case no key may do anything else.
func (h *HUD) Typing() bool { return h.editor.subject != nil }

// begin offers a text to be typed over. If it is changed, apply is called with the new one.
func (e *editor) begin(subject any, text string, limit int, apply func(text string)) {
	*e = editor{subject: subject, field: ui.Field{Limit: limit}, before: text, apply: apply, onShow: true}
	e.field.Suggest(text)
}

func (e *editor) finish() {
	if text := strings.TrimSpace(e.field.Text); text != e.before {
		e.apply(text)
	}
	*e = editor{}
}

// startFrame gives the keyboard back on Esc, on a click elsewhere, or once the field is no longer on screen.
func (e *editor) startFrame(c *ui.Context) {
	switch {
	case e.subject == nil:
	case !e.onShow || keys.Escaped():
		*e = editor{}
	case c.ClickedOutside(e.area):
		e.finish()
	}
	e.onShow = false
}

func (e *editor) layOut(c *ui.Context, area image.Rectangle) {
	e.area, e.onShow = area, true
	if c.Field(area, &e.field) {
		e.finish()
	}
}

// nameOf is the editor's subject for a person's name, or with zero for the town's.
type nameOf protocol.PersonID

// renameButton starts the typing of a new name for a person, or with zero for the town.
func (h *HUD) renameButton(area image.Rectangle, person protocol.PersonID, name string) {
	if !h.ui.Button(area, ui.Line{Text: "Rename"}, h.editor.subject == nameOf(person)) {
		return
	}
	h.editor.begin(nameOf(person), name, protocol.LongestName, func(typed string) {
		if typed != "" {
			h.game.Send(protocol.Command{Do: protocol.Rename, Name: typed, Person: person})
		}
	})
}

// nameField adds the field for a new name, while that is being typed.
func (h *HUD) nameField(column *ui.Column, person protocol.PersonID) {
	if h.editor.subject == nameOf(person) {
		column.Row(3)
		h.editor.layOut(h.ui, column.Row(ui.ButtonHeight))
		column.Line(faint("Enter keeps it, and Esc does not."))
	}
}
