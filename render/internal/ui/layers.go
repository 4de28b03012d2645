package ui

import "image"

// layers keeps the mouse from whatever lies under a panel. A widget cannot know
// what will be laid out over it, so it goes by the panels of the last frame.
type layers struct {
	panels []image.Rectangle // of this frame so far, the lowest first
	top    int               // how many lay up to the topmost under the cursor; 0 if none did
}

// begin reports whether the cursor is on a panel, or all but.
func (l *layers) begin(cursor image.Point) (near bool) {
	l.top = 0
	for i, panel := range l.panels {
		if near = near || cursor.In(panel.Inset(-clickMargin)); cursor.In(panel) {
			l.top = i + 1
		}
	}
	l.panels = l.panels[:0]
	return near
}

// add starts a panel, and returns its number.
func (l *layers) add(area image.Rectangle) int {
	l.panels = append(l.panels, area)
	return len(l.panels) - 1
}

// obscured reports whether a panel that is still to come lies under the cursor.
func (l *layers) obscured() bool { return len(l.panels) < l.top }
