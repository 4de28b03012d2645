package ui

import "image"

// layers stops the mouse from reaching anything under a panel. A widget cannot know what will be
// laid out over it, so the panels of the last frame decide.
type layers struct {
	panels []image.Rectangle // of this frame so far, the lowest first
	top    int               // one more than the index of the last frame's topmost panel under the cursor; 0 for none
}

// begin starts a frame, and reports whether the cursor is on a panel or within clickMargin of one.
func (l *layers) begin(cursor image.Point) (near bool) {
	l.top = 0
	for i, panel := range l.panels {
		near = near || cursor.In(panel.Inset(-clickMargin))
		if cursor.In(panel) {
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

// obscured reports whether a panel that will be laid out later in this frame lies under the cursor.
func (l *layers) obscured() bool { return len(l.panels) < l.top }

// under returns how many pixels of this frame's panels lie under an area.
func (l *layers) under(area image.Rectangle) (pixels int) {
	for _, panel := range l.panels {
		hidden := panel.Intersect(area)
		pixels += hidden.Dx() * hidden.Dy()
	}
	return pixels
}
