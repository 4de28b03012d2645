package ui

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// ScrollWidth is the room that a scroll bar takes.
const ScrollWidth = 12

// Scroll is how far down a list is, by whole rows.
type Scroll struct {
	First int

	wheel Wheel
	drag  Drag
}

// Scroll scrolls a list by the wheel, the keys or a bar at its right edge. The list has room for
// shown of its rows.
func (c *Context) Scroll(area image.Rectangle, s *Scroll, shown, rows int) {
	track := image.Rect(area.Max.X-ScrollWidth+4, area.Min.Y, area.Max.X, area.Max.Y)
	if !c.Disabled {
		s.First -= s.wheel.Notches()
		for key, step := range map[ebiten.Key]int{ebiten.KeyArrowUp: -1, ebiten.KeyArrowDown: 1, ebiten.KeyPageUp: -shown, ebiten.KeyPageDown: shown} {
			if inpututil.IsKeyJustPressed(key) {
				s.First += step
			}
		}
	}
	if c.Grabbed(&s.drag, track) {
		s.First = (c.Cursor.Y-track.Min.Y)*rows/track.Dy() - shown/2
	}
	s.First = max(min(s.First, rows-shown), 0)
	if rows > shown {
		height := max(track.Dy()*shown/rows, 12)
		c.Fill(track, Well)
		c.Fill(Box(track.Min.X, track.Min.Y+(track.Dy()-height)*s.First/(rows-shown), track.Dx(), height), edge)
	}
}

// Pane is a Column that scrolls by the wheel once it would pass a limit.
type Pane struct {
	offset int
	hidden int // the height that did not fit when it was last laid out
}

// Pane lays out a column that ends no lower than bottom, and returns its area.
func (c *Context) Pane(p *Pane, at image.Point, width, bottom int, rows func(*Column)) image.Rectangle {
	const notch = 2 * LineHeight
	column := c.Column(at, width)
	window := image.Rect(at.X, at.Y+1, at.X+width, bottom-1)
	if _, turn := ebiten.Wheel(); c.Over(window) {
		p.offset -= int(turn * notch)
	}
	p.offset = max(min(p.offset, p.hidden), 0)
	column.area.Max.Y -= p.offset
	c.clip = window
	rows(column)
	c.clip = image.Rectangle{}

	end := bottom - Padding + 2
	p.hidden = column.area.Max.Y + p.offset - end
	if p.hidden > 0 {
		for i := column.first; i < len(c.ops); i++ {
			c.ops[i].clip = window
		}
		thumb := window.Dy() * window.Dy() / (window.Dy() + p.hidden)
		c.Fill(Box(window.Max.X-4, window.Min.Y+(window.Dy()-thumb)*min(p.offset, p.hidden)/p.hidden, 3, thumb), Faint)
		column.area.Max.Y = end
	}
	return column.End()
}
