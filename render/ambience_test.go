package render

import (
	"slices"
	"testing"

	"hearthgrid/render/internal/sound"
	"hearthgrid/sim/protocol"
)

func TestAmbienceFollowsWhatIsInViewTheSeasonAndTheHour(t *testing.T) {
	const side, night = 40, 1800
	wood, lake, square := protocol.Square(protocol.Tile{}, side), protocol.Square(protocol.Tile{X: side}, side), protocol.Square(protocol.Tile{X: 2 * side}, side)
	for name, c := range map[string]struct {
		view   protocol.Rect
		season protocol.Season
		tick   protocol.Tick
		speed  protocol.Speed
		want   []sound.Ambience
	}{
		"a wood by day":     {wood, protocol.Spring, 100, protocol.Normal, []sound.Ambience{sound.Birds}},
		"a wood by night":   {wood, protocol.Summer, protocol.TicksPerDay - 100, protocol.Normal, []sound.Ambience{sound.Crickets}},
		"a wood in winter":  {wood, protocol.Winter, 100, protocol.Normal, []sound.Ambience{sound.Wind}},
		"a lake":            {lake, protocol.Summer, 100, protocol.Normal, []sound.Ambience{sound.Water}},
		"a busy square":     {square, protocol.Summer, 100, protocol.Normal, []sound.Ambience{sound.Voices, sound.Tools}},
		"all of it, afar":   {square.Grow(400), protocol.Summer, 100, protocol.Normal, []sound.Ambience{sound.Wind}},
		"a game that waits": {wood, protocol.Spring, 100, protocol.Paused, nil},
	} {
		s := &protocol.Snapshot{Tick: c.tick, Pace: protocol.Pace{Speed: c.speed}, Terrain: protocol.Terrain{Width: 3 * side, Height: side}}
		s.Stats.Calendar = protocol.Calendar{Season: c.season, Length: protocol.TicksPerDay}
		for tile := range s.Terrain.Bounds().Tiles() {
			s.Terrain.Ground = append(s.Terrain.Ground, [...]protocol.Ground{protocol.Tree, protocol.Water, protocol.Road}[tile.X/side])
		}
		s.People = slices.Repeat([]protocol.Person{{Activity: protocol.Working, Position: protocol.Point{X: 100 * protocol.PointsPerTile}}}, 20)
		var heard []sound.Ambience
		for a, level := range ambienceOf(s, c.view, night) {
			if level > 0 {
				heard = append(heard, sound.Ambience(a))
			}
		}
		if !slices.Equal(heard, c.want) {
			t.Errorf("%s: heard %v, want %v", name, heard, c.want)
		}
	}
}
