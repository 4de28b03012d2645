package panels

import (
	"image"
	"image/color"
	"sort"

	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// curve is one quantity over the course of a game.
type curve struct {
	name   string
	colour color.NRGBA
	points []point // oldest first
}

type point struct {
	tick  protocol.Tick
	value int64
}

func curveOf[T any](name string, colour color.NRGBA, records []T, read func(T) point) curve {
	c := curve{name, colour, make([]point, len(records))}
	for i, record := range records {
		c.points[i] = read(record)
	}
	return c
}

func populationOf(samples []protocol.Sample) curve {
	return curveOf("Population", ui.Blue, samples, func(s protocol.Sample) point { return point{s.Tick, int64(s.People)} })
}

func (c curve) peak() (peak int64) {
	for _, p := range c.points {
		peak = max(peak, p.value)
	}
	return peak
}

// at returns the latest point up to a tick, if the curve has begun by then.
func (c curve) at(tick protocol.Tick) (p point, begun bool) {
	later := sort.Search(len(c.points), func(i int) bool { return c.points[i].tick > tick })
	if later == 0 {
		return point{}, false
	}
	return c.points[later-1], true
}

// frame maps ticks from 0 to end, and values from 0 to top, onto an area.
type frame struct {
	area image.Rectangle
	end  protocol.Tick
	top  int64
}

func (f frame) x(tick protocol.Tick) int {
	return f.area.Min.X + int(float64(tick)*float64(f.area.Dx()-1)/float64(max(f.end, 1)))
}

func (f frame) y(value int64) int {
	return f.area.Max.Y - 1 - int(max(value, 0)*int64(f.area.Dy()-1)/max(f.top, 1))
}

// tick returns the last tick that is drawn at x, so that no point in that column is missed.
func (f frame) tick(x int) protocol.Tick {
	return min(protocol.Tick((float64(x-f.area.Min.X)+0.999)*float64(f.end)/float64(f.area.Dx()-1)), f.end)
}

// draw draws a curve as steps, in which each value holds until the next.
func (f frame) draw(c *ui.Context, line curve, filled bool) {
	shade := line.colour
	shade.A = 0x50
	for i, p := range line.points {
		left, right, y := f.x(p.tick), f.area.Max.X, f.y(p.value)
		next := y
		if i+1 < len(line.points) {
			right, next = f.x(line.points[i+1].tick), f.y(line.points[i+1].value)
		}
		if filled {
			c.Fill(image.Rect(left, y, right, f.area.Max.Y), shade)
		}
		c.Fill(image.Rect(left, y-1, right, y+1), line.colour)
		if next != y {
			c.Fill(image.Rect(right, min(y, next)-1, right+1, max(y, next)+1), line.colour)
		}
	}
}
