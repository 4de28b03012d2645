package sprites

import "hearthgrid/sim/protocol"

// A person's frames: these for each facing, and then one asleep.
const (
	standing = iota
	walking  // and the next
	_
	working // and the next
	_
	framesPerFacing
	asleep = 4 * framesPerFacing
)

// How long a frame lasts, in ticks.
const (
	strideFrame = 5
	WorkFrame   = 8
)

// Person returns someone's sprite.
func (l *Library) Person(id protocol.PersonID, stage protocol.Stage) Sprite {
	looks := l.people[stage]
	return looks[int(id)%len(looks)][int(id)/len(looks)%animationPhases]
}

// LiesDown reports whether someone is asleep or in a sickbed.
func LiesDown(p *protocol.Person) bool {
	return p.Activity == protocol.Sleeping || p.Activity == protocol.LyingSick
}

// Pose returns the frame of their sprite that shows what someone is doing.
func Pose(p *protocol.Person, tick protocol.Tick) int {
	first, phase := int(p.Facing)*framesPerFacing, int(tick%protocol.TicksPerDay)+int(p.ID%64)*3
	switch {
	case p.Walking:
		return first + walking + phase/strideFrame%2
	case LiesDown(p):
		return asleep
	case p.Activity == protocol.Working || p.Activity == protocol.Constructing:
		return first + working + phase/WorkFrame%2
	default:
		return first + standing
	}
}
