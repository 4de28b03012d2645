package ui

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// Drag follows a mouse button from its press, and tells the player's letting go from everything else that
// ends a drag. Its zero value is idle.
type Drag struct {
	active bool
	button ebiten.MouseButton
	last   dragFrame
}

// DragPhase is what a frame finds of a Drag.
type DragPhase uint8

// The phases. Only Dropped may give an order.
const (
	Idle      DragPhase = iota
	Dragging            // The button is still down.
	Dropped             // The player has just let go.
	Cancelled           // Something else has just ended it.
)

// dragFrame is what a Drag sees of one frame.
type dragFrame struct {
	number  int64
	size    image.Point // of the interface
	focused bool
	held    bool // The button is down, and has not been released and pressed again during a slow frame.
	refused bool // The player has asked to cancel, or a dialog has taken the mouse.
}

func (c *Context) dragFrame(button ebiten.MouseButton) dragFrame {
	return dragFrame{
		number: ebiten.Tick(), size: c.Size, focused: ebiten.IsFocused(),
		held:    ebiten.IsMouseButtonPressed(button) && !inpututil.IsMouseButtonJustPressed(button),
		refused: c.Disabled || cancelPressed(),
	}
}

func cancelPressed() bool {
	return inpututil.IsKeyJustPressed(ebiten.KeyEscape) || inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight)
}

// BeginDrag starts a drag in the frame in which its button went down.
func (c *Context) BeginDrag(d *Drag, button ebiten.MouseButton) {
	*d = Drag{active: true, button: button, last: c.dragFrame(button)}
}

// Follow returns how a drag stands. Call it once in every later frame: a drag that misses one is cancelled,
// as its button may have done anything meanwhile.
func (c *Context) Follow(d *Drag) DragPhase {
	if !d.active {
		return Idle
	}
	return d.follow(c.dragFrame(d.button))
}

func (d *Drag) follow(now dragFrame) DragPhase {
	// A window that loses the focus is told that every button is released. One that never had it is told the truth.
	lostFocus := d.last.focused && !now.focused
	interrupted := now.refused || lostFocus || now.size != d.last.size || now.number > d.last.number+1
	d.active, d.last = now.held && !interrupted, now
	switch {
	case interrupted:
		return Cancelled
	case now.held:
		return Dragging
	default:
		return Dropped
	}
}

// Grabbed reports whether an area is being dragged with the left button, from the click on. It is for what follows
// the mouse at once, and has nothing to do when it is dropped.
func (c *Context) Grabbed(d *Drag, area image.Rectangle) bool {
	if c.Clicked(area) {
		c.BeginDrag(d, ebiten.MouseButtonLeft)
		return true
	}
	return c.Follow(d) == Dragging
}
