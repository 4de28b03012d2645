package scene

import (
	"image"
	"math"
	"testing"
	"time"

	"hearthgrid/sim/protocol"
)

func TestZoomingKeepsWhatIsUnderTheCursor(t *testing.T) {
	c := NewCamera(protocol.Square(protocol.Tile{}, 4096), protocol.Tile{X: 2000, Y: 2000})
	c.Resize(image.Pt(1281, 720), 1)
	cursor := image.Pt(100, 650)
	for _, steps := range []int{1, 5, -1, -2, -5, 3} {
		before := c.ToMap(cursor)
		c.Zoom(steps, cursor)
		if after := c.ToMap(cursor); math.Hypot(after.X-before.X, after.Y-before.Y)*c.tile() > 1.5 {
			t.Errorf("zooming by %d moved %v to %v", steps, before, after)
		}
	}
}

func TestTheFarthestZoomIsTheFirstToShowTheWholeMapClearOfTheBars(t *testing.T) {
	for _, size := range []protocol.Tile{{X: 200, Y: 200}, {X: 864, Y: 864}, {X: 4096, Y: 4096}, {X: 4096, Y: 10}} {
		for screen, scale := range map[image.Point]int{{960, 540}: 1, {1280, 720}: 1, {3841, 2161}: 3} {
			c := NewCamera(protocol.Rect{Max: size}, protocol.Tile{X: 3, Y: 3})
			c.Resize(screen, scale)
			whole := func() bool {
				first, last := c.toScreen(Position{}), c.toScreen(corner(size))
				return first.X >= 0 && first.Y >= coveredAbove*scale && last.X <= screen.X && last.Y <= screen.Y-coveredBelow*scale
			}
			c.Zoom(-99, image.Pt(5, 5))
			c.Pan(1e6, -1e6)
			if !whole() {
				t.Errorf("map %v on screen %v is not all seen at %v pixels a tile", size, screen, c.tile())
			}
			c.Zoom(1, image.Point{})
			if c.fits(c.zoom) {
				t.Errorf("map %v on screen %v would have fitted at %v pixels a tile", size, screen, c.tile())
			}
		}
	}
}

func TestEveryZoomFindsATileWhereItDrawsIt(t *testing.T) {
	tile := protocol.Tile{X: 2051, Y: 2045}
	c := NewCamera(protocol.Square(protocol.Tile{}, 4096), protocol.Tile{X: 2048, Y: 2048})
	c.Resize(image.Pt(2561, 1441), 2)
	c.Zoom(99, image.Pt(1280, 720))
	for range c.Zooms() {
		if at := c.ToMap(c.toScreen(corner(tile))); math.Hypot(at.X-float64(tile.X), at.Y-float64(tile.Y))*c.tile() > 0.71 {
			t.Errorf("at %v pixels a tile, %v comes back as %v", c.tile(), tile, at)
		}
		c.Zoom(-1, image.Pt(1280, 720))
	}
}

func TestAZoomOutWaitsForItsSnapshotAndAPanDoesNot(t *testing.T) {
	s := Scene{Camera: NewCamera(protocol.Square(protocol.Tile{}, 1000), protocol.Tile{X: 500, Y: 500}), drawn: time.Now().Add(time.Hour)}
	s.Camera.Resize(image.Pt(1280, 720), 1)
	var snapshot protocol.Snapshot
	for range 5 {
		s.Camera.FillView(&snapshot.View, image.Point{})
		s.shown = s.Camera
		s.Camera.Pan(300, 0)
		if !s.Ready(&snapshot) {
			t.Errorf("a pan waits at %v pixels a tile", s.Camera.tile())
		}
		s.Camera.Zoom(-1, image.Point{})
		if s.Ready(&snapshot) {
			t.Errorf("at %v pixels a tile it draws what the snapshot lacks", s.Camera.tile())
		}
		s.Camera.FillView(&snapshot.View, image.Point{})
		if !s.Ready(&snapshot) {
			t.Errorf("at %v pixels a tile it waits though it has its answer", s.Camera.tile())
		}
	}
}

// onScreen returns where the whole map is drawn.
func onScreen(c *Camera) image.Rectangle {
	return image.Rectangle{c.toScreen(Position{}), c.toScreen(corner(c.bounds.Max))}
}

func TestPanningStopsWhenTheMapsEdgeIsClearOfThePanels(t *testing.T) {
	for screen, scale := range map[image.Point]int{{1024, 600}: 1, {1280, 720}: 1, {3840, 2160}: 3} {
		c := NewCamera(protocol.Square(protocol.Tile{}, 64), protocol.Tile{})
		c.Resize(screen, scale)
		if got, want := onScreen(&c).Min, image.Pt(slackAcross, coveredAbove+slackDown).Mul(scale); got != want {
			t.Errorf("on %v the map begins at %v, want %v", screen, got, want)
		}
		c.Pan(1e6, 1e6)
		if got, want := onScreen(&c).Max, screen.Sub(image.Pt(slackAcross, coveredBelow+slackDown).Mul(scale)); got != want {
			t.Errorf("on %v the map ends at %v, want %v", screen, got, want)
		}
	}
}

func TestAMapSmallerThanTheWindowStaysInTheMiddle(t *testing.T) {
	screen := image.Pt(1280, 720)
	for _, cursor := range []image.Point{{}, screen, {640, 360}} {
		c := NewCamera(protocol.Rect{Max: protocol.Tile{X: 72, Y: 52}}, protocol.Tile{X: 20, Y: 12})
		c.Resize(screen, 1)
		c.Zoom(-2, cursor)
		c.Pan(-500, 500)
		shown := onScreen(&c)
		if shown.Min.X != screen.X-shown.Max.X || shown.Min.Y-coveredAbove != screen.Y-coveredBelow-shown.Max.Y {
			t.Errorf("zoomed out from %v, the map is at %v", cursor, shown)
		}
	}
}

func TestPeopleAreDrawnBetweenTheirLastTwoPositions(t *testing.T) {
	stepped := time.Unix(100, 0)
	p := protocol.Person{Activity: protocol.Sleeping, Position: protocol.Point{X: protocol.PointsPerTile}}
	for after, want := range map[time.Duration]float64{0: 0, time.Second / 120: 0.25, time.Second / 60: 0.5, time.Second: 1} {
		s := Scene{blend: protocol.Pace{Speed: protocol.Normal, Stepped: stepped}.Blend(stepped.Add(after))}
		if got := s.spritePosition(&p).X; math.Abs(got-want) > 1e-6 {
			t.Errorf("%v after the tick they are at %v, want %v", after, got, want)
		}
	}
}
