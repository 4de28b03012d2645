package mapgen

import (
	"hearthgrid/sim/internal/dice"
	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/protocol"
)

var riverDice = dice.PurposeNamed("rivers")

// These are in tiles.
const (
	nearestRiver = 30 // from the camp to the edge of the water, which keeps it clear of the landmarks
	riverBank    = 2  // of meadow, for a bridge to land on
	floodPlain   = 11 // of silt on each side
)

// course is the middle of a stream: how far aside it lies at each step along its way.
type course []int32

// newCourse returns a course that winds up to sway to one side, in long bends with short ones on them.
func newCourse(length, sway int32, roll *dice.Dice) course {
	c := make(course, length)
	for _, bend := range [...]struct{ length, sway int32 }{{sway + 24, sway}, {27, min(sway/2, 16)}, {9, 3}} {
		var from int32
		to := roll.Below(bend.sway + 1)
		for i := range length {
			if i%bend.length == 0 {
				from, to = to, roll.Below(bend.sway+1)
			}
			c[i] += blend(from, to, ease(i%bend.length*256/bend.length))
		}
	}
	return c
}

// valley turns positions along and across the rivers into tiles. The nearest river passes the camp on the
// side where across is positive.
type valley struct {
	*land
	along, across protocol.Tile
}

func (v valley) tile(along, across int32) protocol.Tile {
	return v.centre.Add(protocol.Tile{X: along*v.along.X + across*v.across.X, Y: along*v.along.Y + across*v.across.Y})
}

// cutRivers runs rivers from edge to edge, with lakes and tributaries. One passes just outside the camp's
// clearing, so that every colony soon has a use for a bridge.
func (l *land) cutRivers(r rules.Rivers) {
	roll := l.roll(0, riverDice)
	across := [...]protocol.Tile{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}}[roll.Below(4)]
	v := valley{l, protocol.Tile{X: across.Y, Y: across.X}, across}
	l.silt = make([]uint8, len(l.Ground))
	half, sway := l.Width/2+1, min(r.Spacing*2/5, l.Width/4)
	for n := -half/r.Spacing - 1; n <= half/r.Spacing+1; n++ {
		c := newCourse(2*half+1, sway, &roll)
		// The course is moved so that it is at its distance where it comes nearest to the camp.
		nearest, farthest := c[half], c[half]
		for _, aside := range c[max(half-nearestRiver, 0):min(half+nearestRiver+1, 2*half+1)] {
			nearest, farthest = min(nearest, aside), max(farthest, aside)
		}
		gap := min(nearestRiver, half-7) + r.Width/2
		offset := n*r.Spacing + gap - nearest
		if n < 0 {
			offset = min(offset, -gap-farthest)
		}
		v.cutRiver(c, offset, r, &roll)
	}
}

func (v valley) cutRiver(c course, offset int32, r rules.Rivers, roll *dice.Dice) {
	half := int32(len(c) / 2)
	v.flow(c, func(step, aside int32) protocol.Tile { return v.tile(step-half, offset+aside) }, func(int32) int32 { return r.Width })
	for step := roll.Below(r.Spacing / 2); int(step) < len(c); step += roll.Between(r.Spacing/4, r.Spacing*3/4) {
		mouth, length := v.tile(step-half, offset+c[step]), roll.Between(r.Spacing/6, r.Spacing/3)
		if roll.Below(3) == 0 {
			v.poolLake(mouth, 2*r.Width, roll)
			continue
		}
		stream, side := newCourse(length, length/2, roll), 2*roll.Below(2)-1
		at := func(out, aside int32) protocol.Tile {
			return v.tile(step-half+aside-stream[0], offset+c[step]+side*out)
		}
		if v.keepsClear(stream, at) {
			v.flow(stream, at, func(out int32) int32 { return max(r.Width-1-r.Width*out/(2*length), 2) })
		}
	}
}

// keepsClear reports whether a stream leaves the camp plenty of room.
func (l *land) keepsClear(c course, at func(step, aside int32) protocol.Tile) bool {
	for step, aside := range c {
		if squared(at(int32(step), aside), l.centre) < 4*nearestRiver*nearestRiver {
			return false
		}
	}
	return true
}

// flow floods a course. It fills in the steps aside, so that no sharp bend leaves a ford.
func (l *land) flow(c course, at func(step, aside int32) protocol.Tile, width func(step int32) int32) {
	for step, aside := range c {
		last := c[max(step-1, 0)]
		for between := min(last, aside); between <= max(last, aside); between++ {
			l.pour(at(int32(step), between), width(int32(step)))
		}
	}
}

// pour floods a disc of some width, with a bank and a flood plain round it.
func (l *land) pour(centre protocol.Tile, width int32) {
	for t := range protocol.Square(centre, 1).Grow(width/2 + floodPlain).Intersect(l.Bounds()).Tiles() {
		// A disc of even width has its middle on the corner of a tile, so this is in half tiles.
		dx, dy := 2*(t.X-centre.X)+1-width%2, 2*(t.Y-centre.Y)+1-width%2
		within := func(margin int32) bool { return dx*dx+dy*dy <= (width+2*margin)*(width+2*margin) }
		switch ground := l.At(t); {
		case within(0):
			l.set(t, protocol.Water)
		case within(riverBank) && (ground == protocol.Tree || ground == protocol.Rock):
			l.set(t, protocol.Grass)
		}
		if plain := (width + 2*floodPlain) * (width + 2*floodPlain); within(floodPlain) {
			l.silt[l.cell(t)] = max(l.silt[l.cell(t)], uint8(100*(plain-dx*dx-dy*dy)/plain))
		}
	}
}

// poolLake widens a river into a lake of about a radius, unless that is too near the camp.
func (l *land) poolLake(centre protocol.Tile, radius int32, roll *dice.Dice) {
	if least := nearestRiver + 2*radius + riverBank; squared(centre, l.centre) > least*least {
		for range 4 {
			l.pour(roll.Near(centre, radius*2/3), roll.Between(radius, 2*radius))
		}
	}
}
