package sprites

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/assets"
)

// Each animated person's sprite has animationPhases copies, each phaseOffset ahead of the last, so
// that a crowd does not walk in step.
const (
	animationPhases = 4
	phaseOffset     = 110 * time.Millisecond
)

// loop is a mod's animation. It plays by swapping pictures into its sprite, so
// whatever draws goes on picking frames by their usual numbers.
type loop struct {
	assets.Animation
	sprite   Sprite
	pictures []*ebiten.Image // by step
	lead     time.Duration
	track    int // the entry of Library.stepsTaken that counts for its sheet
	step     int // the one that shows
}

func (l *loop) show(step int) {
	for frame := l.First; frame <= l.Last; frame++ {
		l.sprite[frame] = l.pictures[step]
	}
}

// Animate brings mods' animations to a moment of the game.
func (l *Library) Animate(now time.Duration) {
	for i := range l.loops {
		loop := &l.loops[i]
		if step := loop.StepAt(now + loop.lead); step != loop.step {
			loop.step = step
			l.stepsTaken[loop.track]++
		}
		loop.show(loop.step)
	}
}

// AtRest calls paint with every animation at its first step, for a picture that is kept and will not follow
// them. Watch notes nothing of it.
func (l *Library) AtRest(paint func()) {
	watched := l.watched
	for i := range l.loops {
		l.loops[i].show(0)
	}
	paint()
	for i := range l.loops {
		l.loops[i].show(l.loops[i].step)
	}
	l.watched = watched
}

// phasedCopies returns copies of a sprite that play its loops out of step.
func (l *Library) phasedCopies(sprite Sprite, loops []loop) (copies [animationPhases]Sprite) {
	for i := range copies {
		copies[i] = slices.Clone(sprite)
		for _, loop := range loops {
			loop.sprite, loop.lead = copies[i], time.Duration(i)*phaseOffset
			l.loops = append(l.loops, loop)
		}
	}
	return copies
}
