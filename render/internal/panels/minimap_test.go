package panels

import (
	"testing"

	"hearthgrid/sim/protocol"
)

func TestTheMinimapKeepsItsPaletteUntilTheSeasonOrTheArtChanges(t *testing.T) {
	s := villageScreen(t)
	s.game = viewer{&s.recorder}
	s.state.Minimap = protocol.Thumbnail{Width: 1, Height: 1, Covers: make([]protocol.Cover, 1)}
	s.look()
	for _, step := range []struct {
		name   string
		change func()
		afresh bool
	}{
		{"another frame", func() {}, false},
		{"another thumbnail", func() { s.state.Minimap.Covers = make([]protocol.Cover, 1) }, false},
		{"another season", func() { s.state.Stats.Calendar.Season = protocol.Winter }, true},
		{"other art", s.DropCachedPictures, true},
	} {
		before := s.minimap.palette
		step.change()
		s.look()
		if afresh := s.minimap.palette != before; afresh != step.afresh {
			t.Errorf("for %s, that the palette is worked out afresh is %v", step.name, afresh)
		}
	}
}
