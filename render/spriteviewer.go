package render

import (
	"reflect"
	"time"

	"hearthgrid/assets"
	"hearthgrid/render/internal/panels"
)

// spriteViewer lays out the sprite viewer while it is open. It plays by the clock, as a game behind it is paused.
func (w *window) spriteViewer() {
	show := panels.SpriteShow{Art: w.art, Problems: w.mods.news.Problems, Elapsed: time.Duration(time.Now().UnixNano())}
	if catalog := w.shownCatalog(); catalog != nil {
		show.Kinds = catalog.Kinds
	}
	if closed := w.mods.viewer.Update(w.ui, show); closed {
		w.mods.viewer = nil
	}
}

// changedSprites returns the names of the sheets that are new or differ, in no order. A built-in sheet that has only
// come back, because a mod no longer hides it, is not among them.
func changedSprites(before, after map[string]assets.Sheet) (names []string) {
	for name, sheet := range after {
		if old, had := before[name]; (had || sheet.Source != "") && !reflect.DeepEqual(old, sheet) {
			names = append(names, name)
		}
	}
	return names
}
