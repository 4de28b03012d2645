package scene

import (
	"image/color"

	"hearthgrid/sim/protocol"
)

// The frames of the bucket.
const (
	emptyBucket = iota
	fullBucket
)

// throwFrame is how long a frame of thrown water lasts, in ticks.
const throwFrame = 4

func hasBucket(p *protocol.Person) bool {
	return p.Activity == protocol.FetchingWater || p.Activity == protocol.CarryingWater || p.Activity == protocol.FightingFire
}

// drawFirefighter draws someone with a bucket, which hangs at their side until they throw its water.
func (s *Scene) drawFirefighter(p *protocol.Person, at Position, body func()) {
	bucket, splash, ahead := s.art.Scenery("bucket"), s.art.Scenery("splash"), headings[p.Facing]
	frame, held := fullBucket, at.plus((4*ahead.X+5*ahead.Y)*pixel, 3*pixel)
	if p.Activity == protocol.FetchingWater {
		frame = emptyBucket
	}
	body()
	// A throw is the frames of the splash, and then as long again to take aim.
	step := (int(s.snapshot.Tick/throwFrame) + int(p.ID)) % max(2*len(splash), 1)
	if p.Activity == protocol.FightingFire && !p.Walking && step < len(splash) {
		frame, held = emptyBucket, held.plus(0, -4*pixel)
		flown := float64(8+3*step) * pixel
		s.put(splash.Frame(step), at.plus(ahead.X*flown, ahead.Y*flown-3*pixel))
	}
	s.put(bucket.Frame(frame), held)
}

var firefighterBlue = color.NRGBA{0x28, 0x78, 0xf0, 0xff}

// markFirefighter puts a bucket on a blue badge over someone's head, where neither a crowd nor a roof hides it.
func (s *Scene) markFirefighter(above Position) {
	from, to := above.plus(3*pixel, 2*pixel), above.plus(13*pixel, 12*pixel)
	s.fill(from, to, firefighterBlue)
	s.outline(from, to, highlight)
	s.put(s.art.Scenery("bucket").Frame(fullBucket), above.plus(0, -2*pixel))
}
