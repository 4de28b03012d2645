package mods

import (
	"fmt"
	"maps"

	"hearthgrid/assets"
	"hearthgrid/assets/internal/aseprite"
)

// frameSet is a sprite's frames and loops in their final order, before they are drawn into one
// picture.
type frameSet struct {
	frames []cel
	loops  map[role][]cel
}

// frameSetOf takes a sheet apart, for a mod that is drawn at some multiple to replace some of it.
func frameSetOf(sheet assets.Sheet, multiple int, pixels *pixelBudget) (frameSet, error) {
	r := frameSet{loops: map[role][]cel{}}
	picture, err := atMultiple(sheet, multiple, pixels)
	if err != nil {
		return r, err
	}
	for _, frame := range sheet.Frames {
		r.frames = append(r.frames, celOf(picture, times(frame, multiple)))
	}
	for _, a := range sheet.Animations {
		as := role{tag: a.Name, first: a.First, last: a.Last}
		for _, step := range a.Steps {
			c := celOf(picture, times(step.Frame, multiple))
			c.duration = step.Lasts
			r.loops[as] = append(r.loops[as], c)
		}
	}
	return r, nil
}

// setLoop has a loop play a role, in place of any that played there.
func (r *frameSet) setLoop(as role, loop []cel) {
	for i := as.first; i <= as.last; i++ {
		r.frames[i] = loop[(i-as.first)%len(loop)]
	}
	maps.DeleteFunc(r.loops, func(other role, _ []cel) bool { return other.first == as.first })
	if len(loop) > 1 {
		r.loops[as] = loop
	}
}

// assignFrames decides which of the source's frames plays each part. under is the sprite being
// replaced, if there is one.
func (c spriteSource) assignFrames(under assets.Sheet, pixels *pixelBudget, note func(string)) (frameSet, error) {
	n := len(c.cels)
	if n > mostFrames {
		return frameSet{}, fmt.Errorf("%d frames are more than the limit of %d", n, mostFrames)
	}
	roles := c.roles(n)
	if len(roles) == 0 {
		return c.assignStates(under, pixels, note)
	}
	tagged, err := c.tagged(roles, note)
	if err != nil {
		return frameSet{}, err
	}
	var r frameSet
	switch partial := c.use == posed && len(tagged) > 0 && n != c.frames; {
	case partial && under.Image != nil:
		r, err = frameSetOf(under, c.multiple, pixels)
		if err != nil {
			return r, err
		}
	case partial:
		r = spriteSource{layout: c.layout, cels: c.cels[:1]}.inOrder()
	case c.fits(n) || c.use == still:
		r = c.inOrder()
	case c.use == posed:
		return r, fmt.Errorf("wrong size: %d frames; expected %d, or tags among %s", n, c.frames, tagsOf(roles))
	default:
		return r, fmt.Errorf("wrong size: %d frames; expected %s", n, c.expected())
	}
	for _, as := range roles {
		if loop := tagged[as]; loop != nil && as.last < len(r.frames) {
			r.setLoop(as, loop)
		}
	}
	return r, nil
}

// inOrder lays the frames out as in a strip, with their durations if they have any.
func (c spriteSource) inOrder() frameSet {
	n, timed := len(c.cels), c.cels[0].duration > 0
	r := frameSet{loops: map[role][]cel{}}
	for i := range c.countFor(n) {
		r.frames = append(r.frames, c.cels[i%n])
	}
	if !timed || n == 1 {
		return r
	}
	for _, as := range c.roles(n) {
		if c.use == still || as.tag == "work" && n == 2 { // one frame of work would not move
			r.setLoop(as, c.cels)
		} else {
			r.setLoop(as, c.cels[as.first:as.last+1])
		}
	}
	return r
}

// tagged returns the loop for each role that has a tag. On a sprite with one main
// animation, the first tag plays that if none has a known name.
func (c spriteSource) tagged(roles []role, note func(string)) (map[role][]cel, error) {
	noKnownTag := c.use != posed
	for _, tag := range c.tags {
		noKnownTag = noKnownTag && playedBy(roles, tag.Name) < 0
	}
	loops := map[role][]cel{}
	for i, tag := range c.tags {
		as := playedBy(roles, tag.Name)
		if noKnownTag && i == 0 {
			as = len(roles) - 1
		}
		if as < 0 {
			note(fmt.Sprintf("tag %q is not used: %s has %s", tag.Name, c.sprite, tagsOf(roles)))
			continue
		}
		loop, err := c.loopOf(tag, note)
		if err != nil {
			return nil, err
		}
		loops[roles[as]] = loop
	}
	return loops, nil
}

// loopOf returns the frames of a tag in the order in which they play.
func (c spriteSource) loopOf(tag aseprite.Tag, note func(string)) (loop []cel, err error) {
	switch last := len(c.cels) - 1; {
	case tag.From > last:
		return nil, fmt.Errorf("tag %q starts at frame %d, outside the sheet, whose last is %d", tag.Name, tag.From, last)
	case tag.To > last:
		note(fmt.Sprintf("tag %q ends at frame %d, so it is played up to the last, %d", tag.Name, tag.To, last))
		tag.To = last
	}
	for _, frame := range tag.Order() {
		loop = append(loop, c.cels[frame])
	}
	return loop, nil
}

// countFor returns how many frames a sprite ends up with when it is given so many.
func (l layout) countFor(given int) int {
	switch {
	case l.keepsCount(given):
		return given
	case l.use == levelled:
		return lowLotFrames
	default:
		return l.frames
	}
}
