package sprites

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/assets"
	"hearthgrid/sim/protocol"
)

// Exhibit is a sheet as the sprite viewer shows it.
type Exhibit struct {
	Source   string // the mod's file, or "" if it is built in
	Multiple int    // of the game's scale, that it was drawn at
	Frames   Sprite
	Clips    []Clip
}

// Clip is an animation that plays by itself, and not in place of some frames.
type Clip struct {
	assets.Animation
	Pictures Sprite // by step
}

// Length returns how long one loop takes.
func (c Clip) Length() (length time.Duration) {
	for _, step := range c.Steps {
		length += step.Lasts
	}
	return length
}

func exhibitOf(sheet assets.Sheet, sprite Sprite, loops []loop) *Exhibit {
	e := &Exhibit{Source: sheet.Source, Multiple: 1, Frames: slices.Clone(sprite)}
	if sheet.Detail != nil {
		e.Multiple = sheet.Detail.Bounds().Dx() / sheet.Image.Bounds().Dx()
	}
	for _, loop := range loops {
		// One tag may play in place of many frames.
		if !slices.ContainsFunc(e.Clips, func(c Clip) bool { return c.Name == loop.Name && slices.Equal(c.Steps, loop.Steps) }) {
			e.Clips = append(e.Clips, Clip{loop.Animation, loop.pictures})
		}
	}
	return e
}

// Redrawn reports whether a mod has changed a sprite.
func (l *Library) Redrawn(name string) bool {
	return l.exhibits[name] != nil && l.exhibits[name].Source != ""
}

// Names returns the name of every sprite. Those that a mod has drawn come first.
func (l *Library) Names() []string {
	names := slices.DeleteFunc(slices.Collect(maps.Keys(l.exhibits)), func(name string) bool { return strings.HasPrefix(name, displaced) })
	place := map[bool]int{true: 0, false: 1}
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(place[l.Redrawn(a)]-place[l.Redrawn(b)], cmp.Compare(a, b)) })
	return names
}

var posedSprite = regexp.MustCompile(`^((person|child|elder)_\d|outfit-)`)

// Exhibit returns a sheet with its own animations, and with those that the game makes of its other frames.
// kinds tells which sprites are workplaces. It reports whether there is such a sheet.
func (l *Library) Exhibit(name string, kinds []protocol.Kind) (Exhibit, bool) {
	if l.exhibits[name] == nil {
		return Exhibit{}, false
	}
	e := *l.exhibits[name]
	e.Clips = slices.Clone(e.Clips)
	works := func(kind protocol.Kind) bool {
		return kind.Name == name && kind.Shape == protocol.ShapeSolid && kind.Zone == protocol.NoZone && kind.Stages == 0
	}
	switch last := len(e.Frames) - 1; {
	case posedSprite.MatchString(name) && last == asleep:
		for i, facing := range [...]string{"south", "west", "north", "east"} {
			first := i * framesPerFacing
			e.addClip("walk_"+facing, first+walking, first+walking+1, strideFrame)
			e.addClip("work_"+facing, first+working, first+working+1, WorkFrame)
		}
	case slices.ContainsFunc(kinds, works):
		e.addClip("work", 1, last, WorkFrame)
	case len(e.Clips) == 0:
		e.addClip("each frame in turn", 0, last, WorkFrame)
	}
	slices.SortStableFunc(e.Clips, func(a, b Clip) int { return a.First - b.First })
	return e, true
}

// addClip plays some frames for so many ticks each, unless the sheet has its own animation of them.
func (e *Exhibit) addClip(name string, first, last int, ticks protocol.Tick) {
	if last <= first || slices.ContainsFunc(e.Clips, func(c Clip) bool { return c.First == first }) {
		return
	}
	step := assets.Step{Lasts: time.Duration(ticks) * time.Second / time.Duration(protocol.TicksPerSecond)}
	animation := assets.Animation{Name: name, First: first, Last: last, Steps: slices.Repeat([]assets.Step{step}, last-first+1)}
	e.Clips = append(e.Clips, Clip{animation, e.Frames[first : last+1]})
}

// PictureAt returns what shows after so much time.
func (c Clip) PictureAt(elapsed time.Duration) *ebiten.Image { return c.Pictures[c.StepAt(elapsed)] }
