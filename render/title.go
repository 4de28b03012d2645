package render

import (
	"strings"
	"unicode"
)

const gameTitle = "Hearthgrid"

// windowTitle drops control characters, which a server may have sent and the window system would act on.
func windowTitle(town string) string {
	town = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return -1
		}
		return r
	}, town)
	if town == "" {
		return gameTitle
	}
	return town + " - " + gameTitle
}

// updateTitle names the window after the town in play.
func (w *window) updateTitle() {
	town := ""
	if w.play != nil {
		town = w.play.snapshot.Stats.Name
	}
	if town != w.titledAfter {
		w.titledAfter = town
		setTitle(windowTitle(town))
	}
}
