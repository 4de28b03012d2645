package mods

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"hearthgrid/assets"
	"hearthgrid/assets/internal/aseprite"
)

// A state is one of the frames that the window picks by number, such as a level of a lot, a stage of a crop
// or a variant of grass. A tag makes it a loop.
type state struct {
	tag  string // "" for a frame that has none
	cels []cel
}

var (
	// The frames of ground differ only for variety, so nothing is lost by playing them in turn.
	groundPattern = regexp.MustCompile(`^(grass|water|soil)(_[a-z]+)?$|^(scree|shore|shore_wet|room_floor|fishing_ground)$|^(path-|ground_)`)
	roofPattern   = regexp.MustCompile(`_roof(_\d+)?(_lit|_smoke)?$`)
)

func (c spriteSource) isGround() bool {
	return c.use == numbered && groundPattern.MatchString(c.sprite)
}

// namedStates returns the states that a tag can replace by name.
func (c spriteSource) namedStates() (states []role) {
	var names string
	switch {
	case c.use == levelled:
		names = "plot construction level1 level2 level3 abandoned1 abandoned2 abandoned3 level4 level5 abandoned4 abandoned5"
	case c.use == numbered && roofPattern.MatchString(c.sprite):
		names = "south west north east"
	}
	for i, name := range strings.Fields(names) {
		states = append(states, role{tag: name, first: i, last: i})
	}
	return states
}

// assignStates is assignFrames for a sprite whose frames are picked by number.
func (c spriteSource) assignStates(under assets.Sheet, pixels *pixelBudget, note func(string)) (frameSet, error) {
	named := c.namedStates()
	if slices.ContainsFunc(c.tags, func(tag aseprite.Tag) bool { return playedBy(named, tag.Name) >= 0 }) {
		return c.assignNamedStates(under, pixels, note)
	}
	states, notes, err := c.states()
	switch n := len(c.cels); {
	case err == nil && c.takes(states):
		for _, words := range notes {
			note(words)
		}
		return c.inStates(states), nil
	case c.fits(n):
		for _, tag := range c.tags {
			note(fmt.Sprintf("tag %q is not used: the %d frames of %s are picked by number; one tag named idle over them all would play them in turn", tag.Name, n, c.sprite))
		}
		return c.inOrder(), nil
	case err != nil:
		return frameSet{}, err
	case len(states) < n:
		return frameSet{}, fmt.Errorf("wrong size: %d frames, when each tag counts as one; expected %d", len(states), c.countFor(len(states)))
	default:
		return frameSet{}, fmt.Errorf("wrong size: %d frames; expected %s", n, c.expected())
	}
}

// states returns a state for each tag, and one for each frame that is in no tag.
func (c spriteSource) states() (states []state, notes []string, err error) {
	note := func(words string) { notes = append(notes, words) }
	tags, next := slices.Clone(c.tags), 0
	slices.SortStableFunc(tags, func(a, b aseprite.Tag) int { return a.From - b.From })
	if len(tags) == 0 && c.isGround() && c.isTimedToMove() {
		tags = []aseprite.Tag{{Name: "idle", To: len(c.cels) - 1}}
	}
	untagged := func(end int) {
		for ; next < end; next++ {
			states = append(states, state{cels: c.cels[next : next+1]})
		}
	}
	for _, tag := range tags {
		if tag.From < next {
			note(fmt.Sprintf("tag %q is not used: it shares frames with %q", tag.Name, states[len(states)-1].tag))
			continue
		}
		loop, err := c.loopOf(tag, note)
		if err != nil {
			return nil, nil, err
		}
		untagged(tag.From)
		states, next = append(states, state{tag.Name, loop}), min(tag.To, len(c.cels)-1)+1
	}
	untagged(len(c.cels))
	return states, notes, nil
}

// isTimedToMove reports whether frames without tags are more than the usual variants with some default duration.
func (c spriteSource) isTimedToMove() bool {
	first := c.cels[0].duration
	return first > 0 && (len(c.cels) != c.frames || slices.ContainsFunc(c.cels, func(frame cel) bool { return frame.duration != first }))
}

// takes reports whether some states can be the sprite's frames.
func (c spriteSource) takes(states []state) bool {
	if c.isGround() {
		return len(states) <= c.frames
	}
	if n, only := len(c.cels), states[0].tag; len(states) == 1 && n > 1 && !(role{tag: "idle"}).matchesTag(only) {
		// A tag over all of an ordinary sheet may be just its title.
		ordinary := c.fits(n)
		if c.use == stages {
			ordinary = n == c.frames || strings.HasPrefix(strings.ToLower(only), "grow")
		}
		return !ordinary
	}
	return c.fits(len(states))
}

// inStates lays states out in order, and repeats them if the sprite has more frames.
func (c spriteSource) inStates(states []state) frameSet {
	r := frameSet{frames: make([]cel, c.countFor(len(states))), loops: map[role][]cel{}}
	for i := range r.frames {
		s := states[i%len(states)]
		r.setLoop(role{tag: s.tag, first: i, last: i}, s.cels)
	}
	return r
}

// assignNamedStates gives each state the tag of its name. The other states come from the rest of the sheet
// if that has them all, and otherwise stay as they were.
func (c spriteSource) assignNamedStates(under assets.Sheet, pixels *pixelBudget, note func(string)) (frameSet, error) {
	named := c.namedStates()
	states, _, err := c.states()
	var r frameSet
	switch n := len(c.cels); {
	case err != nil:
	case len(states) > 1 && c.fits(len(states)):
		r = c.inStates(states)
	case n > 1 && c.fits(n) && len(states) > 1:
		r = c.inOrder()
	case under.Image != nil && c.fits(len(under.Frames)):
		r, err = frameSetOf(under, c.multiple, pixels)
	default:
		r = c.inStates([]state{{cels: c.cels[:1]}})
	}
	if err != nil {
		return r, err
	}
	for _, tag := range c.tags {
		as := playedBy(named, tag.Name)
		if as < 0 {
			if !r.plays(tag.Name) {
				note(fmt.Sprintf("tag %q is not used: %s has %s", tag.Name, c.sprite, tagsOf(named)))
			}
			continue
		}
		loop, err := c.loopOf(tag, note)
		if err != nil {
			return r, err
		}
		if as >= len(r.frames) {
			r.addTallLevels()
		}
		r.setLoop(named[as], loop)
	}
	return r, nil
}

// plays reports whether a tag is one of the loops.
func (r *frameSet) plays(tag string) bool {
	for as := range r.loops {
		if as.tag == tag {
			return true
		}
	}
	return false
}

// addTallLevels gives a lot that stops at level 3 the frames of levels 4 and 5, which look the same.
func (r *frameSet) addTallLevels() {
	const level3, abandoned3 = 4, 7
	for _, like := range [...]int{level3, level3, abandoned3, abandoned3} {
		at := len(r.frames)
		r.frames = append(r.frames, r.frames[like])
		for as, loop := range r.loops {
			if as.first == like {
				r.loops[role{tag: as.tag, first: at, last: at}] = loop
			}
		}
	}
}
