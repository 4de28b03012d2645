package render

import (
	"hearthgrid/render/internal/sound"
	"hearthgrid/sim/protocol"
)

// The land and its people are heard in full in a view of up to nearHearing tiles across, and not at all from farHearing.
const nearHearing, farHearing = 50, 350

// sustainAmbience keeps what is in view audible while the game runs.
func (p *play) sustainAmbience() {
	visible := p.scene.Camera.Visible()
	p.speaker.Sustain(ambienceOf(p.snapshot, visible, p.catalog.Night), workplacesHeard(p.snapshot, visible, p.catalog.Kinds, p.speaker.Has))
}

// workplacesHeard returns how loud each kind of building is that has a sound of its own. One is heard while it is
// in view and someone works there, or all the time if it has no jobs.
func workplacesHeard(s *protocol.Snapshot, visible protocol.Rect, kinds []protocol.Kind, hasSound func(string) bool) (levels map[string]float64) {
	if s.Pace.Speed == protocol.Paused {
		return nil
	}
	const eachAdds = 0.5
	nearness := nearnessOf(visible)
	for i := range s.Buildings {
		b := &s.Buildings[i]
		kind := &kinds[b.Kind]
		if b.Site || b.Jobs > 0 && !b.Busy || b.Area.Intersect(visible).Empty() || !hasSound(kind.Name) {
			continue
		}
		if levels == nil {
			levels = map[string]float64{}
		}
		levels[kind.Name] = min(levels[kind.Name]+eachAdds*nearness, nearness)
	}
	return levels
}

func nearnessOf(visible protocol.Rect) float64 {
	return min(max(float64(farHearing-(visible.Max.X-visible.Min.X))/(farHearing-nearHearing), 0), 1)
}

// ambienceOf returns what is heard by someone who looks at some tiles, in a game whose nights are so long.
func ambienceOf(s *protocol.Snapshot, visible protocol.Rect, night protocol.Tick) (mix sound.Mix) {
	if s.Pace.Speed == protocol.Paused {
		return mix
	}
	nearness := nearnessOf(visible)
	hearNature(&mix, s, visible, night)
	hearPeople(&mix, s, visible)
	for i := range mix {
		mix[i] *= nearness
	}
	hearWeather(&mix, s)
	mix[sound.Wind] = max(mix[sound.Wind], 0.25*(1-nearness)) // It is all that reaches so high.
	for i := range s.Buildings {
		if b := &s.Buildings[i]; b.Flames > 0 && !b.Area.Intersect(visible).Empty() {
			mix[sound.Fire] = min(mix[sound.Fire]+0.25+0.35*float64(b.Flames)/float64(protocol.Full), 1)
		}
	}
	return mix
}

func hearWeather(mix *sound.Mix, s *protocol.Snapshot) {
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
}

// chorus is how much birds and crickets sing in each season.
var chorus = [protocol.SeasonCount]struct{ birds, crickets float64 }{
	protocol.Spring: {1, 0.4}, protocol.Summer: {0.7, 1}, protocol.Autumn: {0.35, 0.5},
}

func hearNature(mix *sound.Mix, s *protocol.Snapshot, visible protocol.Rect, night protocol.Tick) {
	ground := groundShares(&s.Terrain, visible)
	mix[sound.Water] = min(3*ground[protocol.Water], 1)
	if s.Stats.Weather.Sky != protocol.Clear {
		return
	}
	season := chorus[protocol.Summer]
	if date := s.Stats.Calendar; date.HasSeasons() {
		season = chorus[date.Season]
	}
	switch hour, birds := s.Tick%protocol.TicksPerDay, season.birds*min(4*ground[protocol.Tree]+0.2*ground[protocol.Grass], 1); {
	case hour >= protocol.TicksPerDay-night:
		mix[sound.Crickets] = season.crickets * min(ground[protocol.Grass]+ground[protocol.Tree], 1)
	case hour < protocol.TicksPerDay/6: // They sing most at dawn.
		mix[sound.Birds] = birds
	default:
		mix[sound.Birds] = birds / 2
	}
}

// groundShares returns how much of an area each ground covers, from an even sample of its tiles.
func groundShares(terrain *protocol.Terrain, area protocol.Rect) (shares [protocol.GroundCount]float64) {
	const side = 16
	for cell := range protocol.Square(protocol.Tile{}, side).Tiles() {
		at := area.Min.Add(protocol.Tile{X: (area.Max.X - area.Min.X) * cell.X / side, Y: (area.Max.Y - area.Min.Y) * cell.Y / side})
		if terrain.Bounds().Contains(at) {
			shares[terrain.At(at)] += 1.0 / (side * side)
		}
	}
	return shares
}

func hearPeople(mix *sound.Mix, s *protocol.Snapshot, visible protocol.Rect) {
	const fewVoices, throng, busyYard = 4, 120, 6
	about, working := len(s.Crowd), 0
	for i := range s.People {
		p := &s.People[i]
		if p.Indoors || p.Activity == protocol.Sleeping || !visible.Contains(protocol.Tile{X: p.Position.X / protocol.PointsPerTile, Y: p.Position.Y / protocol.PointsPerTile}) {
			continue
		}
		about++
		if p.Activity == protocol.Working || p.Activity == protocol.Constructing {
			working++
		}
	}
	mix[sound.Voices] = min(float64(max(about-fewVoices, 0))/throng, 1)
	mix[sound.Tools] = min(float64(working)/busyYard, 1)
}
