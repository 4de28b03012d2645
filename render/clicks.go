package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// clickSlack is how far the mouse may move with its button down, in interface pixels, and still make a click.
const clickSlack = 8

func withinClick(moved image.Point) bool {
	return max(moved.X, -moved.X, moved.Y, -moved.Y) <= clickSlack
}

// awaitedClick is a selection or a move of the camera that waits until its press has turned out to be a click, and
// not the beginning of a drag. Notices and alerts appear over the map unasked, just where the player may be about to drag.
type awaitedClick struct {
	drag ui.Drag
	from image.Point
	then func()
}

// onClick does something once the button that has just been pressed is let go on the spot, or at once if
// no press has led to it.
func (p *play) onClick(then func()) {
	if !p.ui.Pressed() {
		then()
		return
	}
	p.awaitClick(then)
}

// awaitClick does something once the button that has just been pressed is let go on the spot.
func (p *play) awaitClick(then func()) {
	p.click = awaitedClick{from: p.ui.Cursor, then: then}
	p.ui.BeginDrag(&p.click.drag, ebiten.MouseButtonLeft)
}

// followClick must come before anything is laid out.
func (p *play) followClick() {
	click := &p.click
	switch moved := p.ui.Cursor.Sub(click.from); p.ui.Follow(&click.drag) {
	case ui.Dropped:
		click.then()
	case ui.Dragging:
		if !withinClick(moved) {
			*click = awaitedClick{}
		}
	case ui.Idle, ui.Cancelled:
	}
}

// clickedGame is the game as the panels have it: they move the camera only on a whole click.
type clickedGame struct{ *play }

func (g clickedGame) Show(spot protocol.Spot) { g.onClick(func() { g.play.Show(spot) }) }

func (g clickedGame) OpenNotice(notice protocol.Notice) {
	g.onClick(func() { g.play.OpenNotice(notice) })
}

func (g clickedGame) ReplayDeath(spot protocol.Spot, died protocol.Tick) {
	g.onClick(func() { g.play.ReplayDeath(spot, died) })
}
