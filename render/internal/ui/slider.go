package ui

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// Slider is a whole number that is set by dragging.
type Slider struct {
	drag  Drag
	value int
}

// Slider draws a value from 0 to most, and returns the one that it shows. A drag counts only once it is
// released, so that it makes one change and not one in every frame. One that is cancelled makes none.
func (c *Context) Slider(area image.Rectangle, s *Slider, value, most int) (shown int, released bool) {
	track := sliderTrack(area)
	phase := c.Follow(&s.drag)
	if c.Clicked(area) {
		c.BeginDrag(&s.drag, ebiten.MouseButtonLeft)
		phase = Dragging
	}
	if phase == Dragging {
		s.value = c.SliderValueUnderCursor(area, most)
	}
	if phase == Dragging || phase == Dropped {
		value = s.value
	}
	c.Bar(track, float64(value)/float64(most), Gold)
	c.framed(Box(area.Min.X+track.Dx()*value/most, area.Min.Y+2, knob, area.Dy()-4), Ink, hovered)
	return value, phase == Dropped
}

// knob is the width of a slider's handle.
const knob = 8

func sliderTrack(area image.Rectangle) image.Rectangle {
	return image.Rect(area.Min.X+knob/2, area.Min.Y+area.Dy()/2-3, area.Max.X-knob/2, area.Min.Y+area.Dy()/2+3)
}

// SliderValueUnderCursor returns the value that a click on a slider would set.
func (c *Context) SliderValueUnderCursor(area image.Rectangle, most int) int {
	track := sliderTrack(area)
	return min(max(((c.Cursor.X-track.Min.X)*most+track.Dx()/2)/track.Dx(), 0), most)
}
