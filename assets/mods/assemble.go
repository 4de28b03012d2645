package mods

import (
	"fmt"
	"image"
	"image/draw"
	"slices"

	"hearthgrid/assets"
)

// framesAcross keeps the largest sheet within the 4096 pixels of an old graphics card.
const framesAcross = 16

// frameSet is a sprite's frames and loops in their final order, before they are drawn into one
// picture.
type frameSet struct {
	frames []cel
	loops  map[int][]cel // by the first frame of their role
}

// frameSetOf takes a sheet apart, for a mod to replace some of it.
func frameSetOf(sheet assets.Sheet) frameSet {
	r := frameSet{loops: map[int][]cel{}}
	for _, frame := range sheet.Frames {
		r.frames = append(r.frames, celOf(sheet.Image, frame))
	}
	for _, a := range sheet.Animations {
		for _, step := range a.Steps {
			c := celOf(sheet.Image, step.Frame)
			c.duration = step.Lasts
			r.loops[a.First] = append(r.loops[a.First], c)
		}
	}
	return r
}

func (r *frameSet) setLoop(as role, loop []cel) {
	for i := as.first; i <= as.last; i++ {
		r.frames[i] = loop[(i-as.first)%len(loop)]
	}
	delete(r.loops, as.first)
	if len(loop) > 1 {
		r.loops[as.first] = loop
	}
}

// assignFrames decides which of the source's frames plays each part. under is the sprite being
// replaced, if there is one.
func (c spriteSource) assignFrames(under assets.Sheet, note func(string)) (frameSet, error) {
	n := len(c.cels)
	if n > mostFrames {
		return frameSet{}, fmt.Errorf("%d frames are more than the limit of %d", n, mostFrames)
	}
	roles := c.roles(n)
	tagged, err := c.tagged(roles, note)
	if err != nil {
		return frameSet{}, err
	}
	var r frameSet
	switch partial := c.use == posed && len(tagged) > 0 && n != c.frames; {
	case partial && under.Image != nil:
		r = frameSetOf(under)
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
	count := c.frames
	if c.keepsCount(n) {
		count = n
	} else if c.use == levelled {
		count = lowLotFrames
	}
	r := frameSet{loops: map[int][]cel{}}
	for i := range count {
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
	playedBy := func(tag string) int { return slices.IndexFunc(roles, func(r role) bool { return r.matchesTag(tag) }) }
	noKnownTag := c.use != posed
	for _, tag := range c.tags {
		noKnownTag = noKnownTag && playedBy(tag.Name) < 0
	}
	loops, last := map[role][]cel{}, len(c.cels)-1
	for i, tag := range c.tags {
		as := playedBy(tag.Name)
		if noKnownTag && i == 0 {
			as = len(roles) - 1
		}
		switch {
		case len(roles) == 0:
			note(fmt.Sprintf("tag %q is not used: %s has no animations", tag.Name, c.sprite))
			continue
		case as < 0:
			note(fmt.Sprintf("tag %q is not used: %s has %s", tag.Name, c.sprite, tagsOf(roles)))
			continue
		case tag.From > last:
			return nil, fmt.Errorf("tag %q starts at frame %d, outside the sheet, whose last is %d", tag.Name, tag.From, last)
		case tag.To > last:
			note(fmt.Sprintf("tag %q ends at frame %d, so it is played up to the last, %d", tag.Name, tag.To, last))
			tag.To = last
		}
		var loop []cel
		for _, frame := range tag.Order() {
			loop = append(loop, c.cels[frame])
		}
		loops[roles[as]] = loop
	}
	return loops, nil
}

// sheet draws each distinct frame once into a new picture. The picture is premultiplied RGBA,
// whatever kind of PNG the frames came from.
func (r frameSet) sheet(of layout, pixels *pixelBudget) (assets.Sheet, error) {
	var cels []cel
	size := r.frames[0].canvas
	cell := func(i int) image.Rectangle {
		return image.Rectangle{Max: size}.Add(image.Pt(i%framesAcross*size.X, i/framesAcross*size.Y))
	}
	var bounds image.Rectangle
	placed := func(c cel) image.Rectangle {
		c.duration = 0
		if !slices.Contains(cels, c) {
			bounds, cels = bounds.Union(cell(len(cels))), append(cels, c)
		}
		return cell(slices.Index(cels, c))
	}
	var sheet assets.Sheet
	for _, frame := range r.frames {
		sheet.Frames = append(sheet.Frames, placed(frame))
	}
	for _, as := range of.roles(len(r.frames)) {
		animation := assets.Animation{First: as.first, Last: as.last}
		for _, step := range r.loops[as.first] {
			animation.Steps = append(animation.Steps, assets.Step{Frame: placed(step), Lasts: step.duration})
		}
		if animation.Steps != nil {
			sheet.Animations = append(sheet.Animations, animation)
		}
	}
	if err := pixels.spend(bounds.Size()); err != nil {
		return sheet, err
	}
	picture := image.NewRGBA(bounds)
	for i, c := range cels {
		frame := cell(i)
		to := c.part.Sub(c.part.Min).Add(frame.Min).Add(c.at)
		draw.Draw(picture.SubImage(frame).(*image.RGBA), to, c.picture, c.part.Min, draw.Src)
	}
	sheet.Image = picture
	return sheet, nil
}
