package render

import (
	"errors"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/assets"
	"hearthgrid/sim/protocol"
)

// FrameOptions says what TimeFrames times.
type FrameOptions struct {
	Start  Start
	Span   time.Duration           // how long the game is timed at each zoom; the empty window is timed for as long
	Sheets map[string]assets.Sheet // the art; nil for the built-in
}

// FrameTimes is how fast a game was drawn.
type FrameTimes struct {
	Screen image.Point // in pixels
	People int32
	Centre protocol.Tile // the tile that the camera circled
	Zooms  []ZoomTimes   // the nearest first
}

// ZoomTimes is the frames drawn at one zoom.
type ZoomTimes struct {
	Tile        float64 // its side in pixels
	Listed      int     // people in the last snapshot, which reaches a little past the screen
	Game, Empty Frames
}

// Frames is a count of frames, the time that they took, and the ticks run meanwhile.
type Frames struct {
	Count int
	Took  time.Duration
	Ticks protocol.Tick
}

// Rate returns the frames in a second.
func (f Frames) Rate() float64 { return float64(f.Count) / f.Took.Seconds() }

// Speed returns how fast the game ran, as a multiple of real time.
func (f Frames) Speed() float64 {
	return float64(f.Ticks) / float64(protocol.TicksPerSecond) / f.Took.Seconds()
}

// WarmUpFrames is how many frames are left out after each change between the
// game and the empty window.
const WarmUpFrames = 4

// TimeFrames measures the frame rate at every zoom with vsync off. The game runs at normal speed
// with its HUD, and the camera pans over its busiest part. As a baseline, it alternates with an
// empty window, during which the game is paused. It must be called on the main goroutine, and
// closes the session without saving it.
func TimeFrames(options FrameOptions) (FrameTimes, error) {
	if ebiten.Monitor() == nil {
		return FrameTimes{}, ErrNoDisplay
	}
	session, err := options.Start(func(protocol.Permille) {})
	if err != nil {
		return FrameTimes{}, err
	}
	defer session.Close()
	b := &frameBenchmark{phaseLength: options.Span / rounds, opened: time.Now()}
	if b.art, b.ui, err = prepare(); err != nil {
		return FrameTimes{}, err
	}
	b.times.Centre = busiest(session)
	b.enter(session)
	b.mods.sheets = options.Sheets
	b.fitArt(options.Sheets != nil)
	ebiten.SetVsyncEnabled(false)
	if err := ebiten.RunGame(b); err != nil {
		return FrameTimes{}, err
	}
	if !b.done {
		return FrameTimes{}, errors.New("the window was closed before every zoom was timed")
	}
	return b.times, nil
}

// busiest returns the middle of the square with the most people out of doors,
// among those near the middle of them all.
func busiest(session Session) protocol.Tile {
	const (
		side  = 16
		reach = 4 // in squares
	)
	s := session.Snapshot()
	view := protocol.View{Wide: s.Terrain.Bounds(), Crowd: protocol.Outdoors}
	session.Watch(view)
	for ; s.View != view; s = session.Snapshot() {
		time.Sleep(time.Millisecond)
	}
	if len(s.Crowd) == 0 {
		return s.Stats.Hub
	}
	var sum image.Point
	counts := map[protocol.Tile]int{}
	for _, f := range s.Crowd {
		square := image.Pt(int(f.X), int(f.Y)).Div(side * protocol.StepsPerTile)
		sum = sum.Add(square)
		counts[protocol.Tile{X: int32(square.X), Y: int32(square.Y)}]++
	}
	middle := sum.Div(len(s.Crowd))
	best := protocol.Tile{X: int32(middle.X), Y: int32(middle.Y)}
	for square := range protocol.Square(best, 1).Grow(reach).Tiles() {
		if counts[square] > counts[best] {
			best = square
		}
	}
	return protocol.Tile{X: best.X*side + side/2, Y: best.Y*side + side/2}
}
