package scene

import (
	"image"
	"math"
	"testing"
	"time"

	"hearthgrid/sim/protocol"
)

func TestZoomingKeepsWhatIsUnderTheCursor(t *testing.T) {
	c := NewCamera(protocol.Square(protocol.Tile{}, 1000), protocol.Tile{X: 500, Y: 500})
	c.Resize(image.Pt(1281, 720), 1)
	cursor := image.Pt(100, 650)
	for _, steps := range []int{1, 5, -1, -2, -9, 3} {
		before := c.ToMap(cursor)
		c.Zoom(steps, cursor)
		if after := c.ToMap(cursor); math.Hypot(after.X-before.X, after.Y-before.Y)*c.tile() > 1.5 {
			t.Errorf("zooming by %d moved %v to %v", steps, before, after)
		}
	}
}

func TestPanningStopsAtTheMapsEdge(t *testing.T) {
	c := NewCamera(protocol.Square(protocol.Tile{}, 64), protocol.Tile{})
	c.Resize(image.Pt(1280, 720), 1)
	c.Pan(1e6, -1e6)
	if got := c.ToMap(image.Pt(640, 360)); got != (Position{64, 0}) {
		t.Errorf("the middle of the screen is at %v", got)
	}
}

func TestPeopleAreDrawnBetweenTheirLastTwoPositions(t *testing.T) {
	stepped := time.Unix(100, 0)
	p := protocol.Person{Activity: protocol.Sleeping, Position: protocol.Point{X: protocol.PointsPerTile}}
	for after, want := range map[time.Duration]float64{0: 0, time.Second / 120: 0.25, time.Second / 60: 0.5, time.Second: 1} {
		s := Scene{blend: protocol.Pace{Speed: protocol.Normal, Stepped: stepped}.Blend(stepped.Add(after))}
		if got := s.where(&p).X; math.Abs(got-want) > 1e-6 {
			t.Errorf("%v after the tick they are at %v, want %v", after, got, want)
		}
	}
}
