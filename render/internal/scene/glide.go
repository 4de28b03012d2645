package scene

import (
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// The art is sharp only at the zooms themselves, so the camera always comes to rest at one. On its way between
// two, the scene is drawn at the farther and that picture is stretched. A level is an index into zooms, with a fraction.

const (
	// glideTime is how long the camera takes to go about two thirds of the way that is left.
	glideTime = 50 * time.Millisecond
	// gestureGap is the pause in the turning of the wheel that ends a gesture.
	gestureGap = 120 * time.Millisecond
	// arrived is the distance in levels from which the camera jumps to its goal.
	arrived = 0.01
	// leastGesture is below a Mac's slowest notch, and above what rounding leaves of turns that cancel.
	leastGesture = 0.001
	// onwardBias favours the zoom that a gesture was heading for over the one that it has left.
	onwardBias = 0.25
)

// glide is a zoom that is under way. Its zero value is none.
type glide struct {
	active     bool
	turning    bool          // The gesture has not ended.
	from, goal float64       // These are the levels at which the gesture began, and that it has reached.
	at         image.Point   // What is under this point of the screen stays there.
	denied     Position      // The map's limits have kept the centre this far from where that needs it.
	still      time.Duration // This is the time since the last turn.
}

// Turn starts or extends a glide by some levels, inwards if they are positive. Glide carries it out.
func (c *Camera) Turn(levels float64, at image.Point) {
	g := &c.glide
	if !g.active {
		x, y := c.origin() // The frames of a glide do not round, so it starts from just what is drawn.
		c.putCornerAt(image.Pt(int(-x), int(-y)))
		g.active, g.goal, g.denied = true, c.level(), Position{}
	}
	if !g.turning {
		g.turning, g.from = true, g.goal
	}
	g.goal, g.at, g.still = c.limited(g.goal+levels), at, 0
}

// Glide moves a zoom that is under way on by one frame.
func (c *Camera) Glide(elapsed time.Duration) {
	g := &c.glide
	if !g.active {
		return
	}
	if g.turning && g.still >= gestureGap {
		g.turning, g.goal = false, restingLevel(g.from, g.goal)
	}
	g.still += elapsed
	g.goal = c.limited(g.goal) // The window may have grown.
	left := (g.goal - c.level()) * math.Exp(-elapsed.Seconds()/glideTime.Seconds())
	if math.Abs(left) < arrived {
		left, g.active = 0, g.turning
	}
	c.glideTo(g.goal - left)
}

// restingLevel returns the zoom at which a gesture ends. Even a slight one goes to the next, as a Mac
// reports a slow notch of a mouse's wheel just as it does the least touch of a trackpad.
func restingLevel(from, reached float64) float64 {
	switch {
	case reached > from+leastGesture:
		return max(math.Round(reached+onwardBias), from+1)
	case reached < from-leastGesture:
		return min(math.Round(reached-onwardBias), from-1)
	default:
		return from
	}
}

func (c *Camera) level() float64 { return float64(c.zoom) + c.nearer }

func (c *Camera) limited(level float64) float64 {
	return min(max(level, float64(c.farthest())), float64(len(zooms)-1))
}

// glideTo makes up for what the limits have denied on the way, so that where a glide ends does not depend on its frames.
func (c *Camera) glideTo(level float64) {
	g, before := &c.glide, c.tile()
	whole, nearer := math.Modf(level)
	c.zoom, c.nearer = int(whole), nearer
	shift := 1/before - 1/c.tile()
	wanted := c.centre.plus(g.denied.X+(float64(g.at.X)-float64(c.screen.X)/2)*shift, g.denied.Y+(float64(g.at.Y)-float64(c.screen.Y)/2)*shift)
	c.centre = wanted
	c.Pan(0, 0)
	g.denied = wanted.plus(-c.centre.X, -c.centre.Y)
}

// restAt goes to a zoom at once, and ends any glide.
func (c *Camera) restAt(zoom int) { c.zoom, c.nearer, c.glide = zoom, 0, glide{} }

// stretch returns how much larger things are shown than they are drawn.
func (c *Camera) stretch() float64 {
	if c.nearer == 0 {
		return 1
	}
	return math.Pow(zooms[c.zoom+1]/zooms[c.zoom], c.nearer)
}

// unstretched returns the camera through which the scene is drawn.
func (c *Camera) unstretched() Camera {
	drawn := *c
	drawn.nearer = 0
	return drawn
}

// drawStretched has a frame drawn on the screen, by way of another picture if the camera is between two zooms.
func (s *Scene) drawStretched(screen *ebiten.Image, draw func()) {
	s.gpu.screen = screen
	if s.Camera.nearer == 0 {
		draw()
		return
	}
	if s.unstretched == nil || s.unstretched.Bounds() != screen.Bounds() {
		s.unstretched = ebiten.NewImageWithOptions(screen.Bounds(), &ebiten.NewImageOptions{Unmanaged: true})
	}
	shown := s.Camera
	s.Camera, s.gpu.screen = shown.unstretched(), s.unstretched
	draw()
	x, y := s.Camera.origin()
	s.Camera, s.gpu.screen = shown, screen

	op := ebiten.DrawImageOptions{Filter: ebiten.FilterPixelated}
	op.GeoM.Translate(-x, -y)
	op.GeoM.Scale(shown.stretch(), shown.stretch())
	op.GeoM.Translate(shown.origin())
	screen.DrawImage(s.unstretched, &op)
}
