package ui

import "image"

// Slider is a whole number that is set by dragging.
type Slider struct {
	dragging bool
	value    int
}

// Slider draws a value from 0 to most, and returns the one that it shows. A drag counts only once it is
// released, so that it makes one change and not one in every frame.
func (c *Context) Slider(area image.Rectangle, s *Slider, value, most int) (shown int, released bool) {
	track := sliderTrack(area)
	held := c.Clicked(area) || s.dragging && c.Held()
	released, s.dragging = s.dragging && !held, held
	if held {
		s.value = c.SliderValueUnderCursor(area, most)
	}
	if held || released {
		value = s.value
	}
	c.Bar(track, float64(value)/float64(most), Gold)
	c.framed(Box(area.Min.X+track.Dx()*value/most, area.Min.Y+2, knob, area.Dy()-4), Ink, hovered)
	return value, released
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
