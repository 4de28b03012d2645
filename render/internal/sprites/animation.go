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
}

// Animate brings mods' animations to a moment of the game.
func (l *Library) Animate(now time.Duration) {
	for _, loop := range l.loops {
		picture := loop.pictures[loop.StepAt(now+loop.lead)]
		for frame := loop.First; frame <= loop.Last; frame++ {
			loop.sprite[frame] = picture
		}
	}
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
