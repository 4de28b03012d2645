package render

import (
	"hearthgrid/render/internal/sound"
	"hearthgrid/sim/protocol"
)

// sustainAmbience keeps the weather and the fires audible while the game runs.
func (p *play) sustainAmbience() {
	p.speaker.Sustain(ambienceOf(p.snapshot, p.scene.Camera.Visible()))
}

// ambienceOf returns what is heard by someone who looks at some tiles.
func ambienceOf(s *protocol.Snapshot, visible protocol.Rect) (mix sound.Mix) {
	if s.Pace.Speed == protocol.Paused {
		return mix
	}
	if s.Stats.Weather.Sky == protocol.Rain {
		mix[sound.Rain] = 1
	}
	switch date := s.Stats.Calendar; {
	case s.Stats.Threats[protocol.ColdSnap].Stage == protocol.UnderWay:
		mix[sound.Wind] = 1
	case s.Stats.Weather.Sky == protocol.Snowfall:
		mix[sound.Wind] = 0.7
	case date.HasSeasons() && date.Season == protocol.Winter:
		mix[sound.Wind] = 0.4
	}
	for i := range s.Buildings {
		if b := &s.Buildings[i]; b.Flames > 0 && !b.Area.Intersect(visible).Empty() {
			mix[sound.Fire] = min(mix[sound.Fire]+0.25+0.35*float64(b.Flames)/float64(protocol.Full), 1)
		}
	}
	return mix
}
