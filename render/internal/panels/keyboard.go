package panels

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"hearthgrid/render/internal/keys"
	"hearthgrid/render/internal/ui"
)

// Keyboard is the dialog that lists the controls, and binds keys afresh.
type Keyboard struct {
	binding *keys.Action // the action that is waiting for a key press, if any
}

// Update lays it out, and returns Back or nothing.
func (k *Keyboard) Update(c *ui.Context, bound *keys.Bindings) Choice {
	const rest, gutter, reset = 188, 24, "Default keys"
	actions := offeredActions()
	rows := (len(actions) + 1) / 2
	rowHeight := min((c.Size.Y-rest-2*margin)/rows, 20)
	leaving := k.binding == nil && (keys.Escaped() || bound.Pressed(keys.Controls))
	k.listen(bound)

	column := dialog(c, 620, rows*rowHeight+rest)
	defer column.End()
	column.Heading("Controls", 2)
	table := column.Row(rows * rowHeight)
	half := (table.Dx() - gutter) / 2
	for i, action := range actions {
		k.row(c, ui.Box(table.Min.X+i/rows*(half+gutter), table.Min.Y+i%rows*rowHeight, half, rowHeight-1), action, bound)
	}
	column.Rule()
	for _, pair := range [...][2]struct{ does, input string }{
		{{"Inspect, or place", "Left button"}, {"Lay roads, walls and zones", "Drag"}},
		{{"Pan", "Drag, or " + keys.GrabLabel() + "+drag with a tool"}, {"Zoom, out to the whole map", "Wheel or two fingers"}},
		{{"Undo the last thing done", keys.UndoLabel()}, {"Redo", keys.RedoLabel()}},
		{{"Cancel", "Right button or Esc"}, {"Menu, with nothing to cancel", "Esc"}},
		{{"Pick from the build bar", "Shift+" + keys.SlotLabel(0) + " and so on"}, {"Give up a drag", "Esc"}},
	} {
		row := column.Row(ui.LineHeight)
		for i, fixed := range pair {
			at := row.Min.Add(image.Pt(i*(half+gutter), 0))
			c.Text(at, ui.Line{Text: fixed.does})
			c.Text(at.Add(image.Pt(half-ui.Width(fixed.input), 0)), faint(fixed.input))
		}
	}
	column.Rule()
	c.Centred(column.Row(ui.LineHeight), faint("Click a key to change it. If the new one is taken, the two swap."))
	switch column.Buttons(string(Back), reset) {
	case reset:
		*bound, k.binding = keys.Defaults(), nil
	case string(Back):
		leaving = true
	}
	if leaving {
		return Back
	}
	return ""
}

func (k *Keyboard) listen(bound *keys.Bindings) {
	pressed := inpututil.AppendJustPressedKeys(nil)
	if i := slices.IndexFunc(pressed, keys.Bindable); k.binding != nil && i >= 0 {
		bound.Bind(*k.binding, pressed[i])
		k.binding = nil
	} else if keys.Escaped() {
		k.binding = nil
	}
}

func (k *Keyboard) row(c *ui.Context, row image.Rectangle, action keys.Action, bound *keys.Bindings) {
	const width = 96
	c.Text(row.Min.Add(image.Pt(0, 2)), ui.Line{Text: action.Text()})
	label, waiting := ui.Fit(bound.Label(action), width-4), k.binding != nil && *k.binding == action
	if waiting {
		label = "Press a key"
	}
	if c.Button(image.Rect(row.Max.X-width, row.Min.Y, row.Max.X, row.Max.Y), ui.Line{Text: label}, waiting) {
		k.binding = &action
	}
}
