package scene

import (
	"image"
	"math"
	"time"

	"hearthgrid/render/internal/chart"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

const (
	// panMargin is how far past the screen's edge things are asked for, in
	// interface pixels, so that they are there when a pan reaches them.
	panMargin = 160
	// cursorReach is the radius in tiles around the cursor within which a distant view asks for
	// full detail, so that things can be pointed at.
	cursorReach = 16
	// longestWait is how long the last frame stays up for a snapshot to catch up with the camera.
	longestWait = 300 * time.Millisecond
)

// FillView sets the parts of a view that follow from the camera.
func (c *Camera) FillView(view *protocol.View, cursor image.Point) {
	drawn := c.unstretched()
	view.Wide = drawn.Visible().Grow(int32(math.Ceil(panMargin/zooms[c.zoom])) + 1)
	if zooms[c.zoom] >= tallTile { // A tower shows from further south.
		view.Wide.Max.Y += sprites.MaxRise
	}
	view.Area, view.Crowd = view.Wide, protocol.NoCrowd
	if c.distant() {
		view.Crowd = c.chartScale().Crowd()
		if !c.chartScale().Detailed() {
			view.Area = protocol.Square(c.ToMap(cursor).Tile(), 1).Grow(cursorReach)
		}
	}
}

func (c *Camera) chartScale() chart.Scale { return chart.Scale(zooms[c.zoom] * protocol.ChunkSize) }

// coveredBy reports whether a snapshot for a view has all that is on screen.
func (c *Camera) coveredBy(view *protocol.View) bool {
	var wanted protocol.View
	c.FillView(&wanted, image.Point{})
	visible := c.Visible().Intersect(c.bounds)
	return view.Crowd == wanted.Crowd && visible.Intersect(view.Wide) == visible
}

// Ready reports whether a snapshot should be drawn. After a zoom or a jump, the next one or two
// snapshots were made for the old view and would show holes, so the last frame stays up instead. A
// pan never waits.
func (s *Scene) Ready(snapshot *protocol.Snapshot) bool {
	last, now := &s.shown, &s.Camera
	panned := last.level() == now.level() && now.Visible().Contains(last.centre.Tile())
	return panned || now.coveredBy(&snapshot.View) || time.Since(s.drawn) > longestWait
}
