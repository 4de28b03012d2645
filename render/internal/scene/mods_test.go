package scene

import (
	"image"
	"testing"
	"time"

	"hearthgrid/assets"
	"hearthgrid/render/internal/raster"
	"hearthgrid/sim/protocol"
)

var red, blue = raster.RGB(0xff0000), raster.RGB(0x0000ff)

// redrawn replaces some of a scene's art, and shrinks its screen to some tiles.
func (s *meadowScene) redrawn(t *testing.T, tiles int, change func(sheets map[string]assets.Sheet)) *meadowScene {
	t.Helper()
	sheets, err := assets.Sprites()
	if err != nil {
		t.Fatal(err)
	}
	change(sheets)
	s.art.Replace(sheets)
	camera := s.Camera
	s.Scene = newScene(s.art, s.catalog, s.canvas)
	s.Camera = camera
	side := int(s.Camera.Pixels(int32(tiles)))
	raster.Reframe(s.screen, image.Rect(0, 0, side, side))
	s.Camera.screen = s.screen.Rect.Size()
	s.Camera.putCornerAt(image.Point{})
	return s
}

func (s *meadowScene) count(colour raster.Colour) (n int) {
	for i := range len(s.screen.Pix) / 4 {
		if raster.Pixel(s.screen.Pix, i) == colour {
			n++
		}
	}
	return n
}

func (s *meadowScene) build(b protocol.Building) {
	s.meadow.Buildings = append(s.meadow.Buildings, b)
	s.meadow.Blocks[0].Outlines = append(s.meadow.Blocks[0].Outlines, b.Outline())
}

func (s *meadowScene) lay(area protocol.Rect, ground protocol.Ground) {
	for t := range area.Tiles() {
		s.meadow.Terrain.Ground[t.Y*protocol.ChunkSize+t.X] = ground
	}
}

// blinking returns a sheet all of whose frames are red for a second, and then blue.
func blinking(side, frames int) assets.Sheet {
	picture, first := image.NewRGBA(image.Rect(0, 0, 2*side, side)), image.Rect(0, 0, side, side)
	raster.Fill(picture, picture.Rect, blue)
	raster.Fill(picture, first, red)
	steps := []assets.Step{{Frame: first, Lasts: time.Second}, {Frame: first.Add(image.Pt(side, 0)), Lasts: time.Second}}
	sheet := assets.Sheet{Image: picture, Animations: []assets.Animation{{Last: frames - 1, Steps: steps}}, Source: "a mod"}
	for range frames {
		sheet.Frames = append(sheet.Frames, first)
	}
	return sheet
}

// twiceAsLarge gives a sheet detail in which change decides each pixel.
func twiceAsLarge(sheet assets.Sheet, change func(x int, plain raster.Colour) raster.Colour) assets.Sheet {
	area := sheet.Image.Bounds()
	detail := image.NewRGBA(image.Rectangle{Max: area.Max.Mul(2)})
	for y := range detail.Rect.Dy() {
		for x := range detail.Rect.Dx() {
			detail.Set(x, y, sheet.Image.At(x/2, y/2))
			detail.Set(x, y, change(x, raster.At(detail, x, y)))
		}
	}
	sheet.Detail = detail
	return sheet
}

var (
	cottage = protocol.Kind{Name: "industrial", Shape: protocol.ShapeSolid, Zone: protocol.Industrial, Size: 3}
	pump    = protocol.Kind{Name: "well", Shape: protocol.ShapeSolid, Size: 1}
	dwelled = protocol.Kind{Name: "home", Shape: protocol.ShapeRoom, Size: 4}
	corner2 = protocol.Tile{X: 2, Y: 2}
)

func TestGroundAndLotsFollowTheirAnimationsCloseUp(t *testing.T) {
	for name, c := range map[string]struct {
		sheet assets.Sheet
		place func(*meadowScene)
	}{
		"road":       {blinking(16, 16), func(s *meadowScene) { s.lay(protocol.Square(corner2, 1), protocol.Road) }},
		"water_foam": {blinking(16, 4), func(s *meadowScene) { s.lay(protocol.Square(corner2, 4), protocol.Water) }},
		"industrial": {blinking(48, 8), func(s *meadowScene) { s.build(protocol.Building{ID: 1, Area: protocol.Square(corner2, 3)}) }},
	} {
		for tile, moves := range map[int]bool{16: true, 8: false} {
			s := newMeadowScene(t, tile, cottage).redrawn(t, 8, func(sheets map[string]assets.Sheet) { sheets[name] = c.sheet })
			c.place(s)
			for second := 1; second <= 3; second++ {
				s.art.Animate(time.Duration(second) * time.Second)
				s.draw(&s.meadow, Focus{}, 1, time.Second)
				if isBlue := moves && second%2 == 1; (s.count(blue) > 0) != isBlue || (s.count(red) > 0) == isBlue {
					t.Errorf("%s with tiles of %d has %d red pixels and %d blue at second %d", name, tile, s.count(red), s.count(blue), second)
				}
			}
		}
	}
}

// countingCanvas counts the chunks that are painted.
type countingCanvas struct {
	canvas
	stored int
}

func (c *countingCanvas) storeChunk(slot int, picture *image.RGBA) {
	c.stored++
	c.canvas.storeChunk(slot, picture)
}

func TestAChunkIsPaintedAgainOnlyForAnimationsThatItShowsAndNotTooOften(t *testing.T) {
	s := newMeadowScene(t, 16, pump).redrawn(t, 8, func(sheets map[string]assets.Sheet) {
		sheets["water"], sheets["road"], sheets["well"] = blinking(16, 4), blinking(16, 16), blinking(16, 1)
	})
	counter := &countingCanvas{canvas: s.canvas}
	s.canvas = counter
	play := func() int {
		counter.stored = 0
		for second := range 8 {
			s.art.Animate(time.Duration(second) * time.Second)
			s.draw(&s.meadow, Focus{}, 1, restPerChunk/3+1)
		}
		return counter.stored
	}
	s.build(protocol.Building{ID: 1, Area: protocol.Square(corner2, 1)})
	if painted := play(); painted != 1 {
		t.Errorf("a meadow with a well was painted %d times", painted)
	}
	s.lay(protocol.Square(protocol.Tile{}, 1), protocol.Road)
	s.meadow.Terrain.Revisions[0]++
	if painted := play(); painted != 4 {
		t.Errorf("with a road it was painted %d times, want once and then at every third step", painted)
	}
}

func TestDetailShowsCloseUpAndMovesNothing(t *testing.T) {
	village := func(tile int, change func(int, raster.Colour) raster.Colour) *meadowScene {
		s := newMeadowScene(t, 16, cottage, pump)
		s.Camera.Zoom(tile/16-1, image.Point{})
		s.redrawn(t, 12, func(sheets map[string]assets.Sheet) {
			for _, name := range []string{"industrial", "well", "water_shallow", "tree", "rock-ledge"} {
				if change != nil {
					sheets[name] = twiceAsLarge(sheets[name], change)
				}
			}
		})
		s.build(protocol.Building{ID: 1, Area: protocol.Square(protocol.Tile{}, 3)})
		s.build(protocol.Building{ID: 2, Kind: 1, Area: protocol.Square(protocol.Tile{X: 4}, 1)})
		s.lay(protocol.Square(protocol.Tile{X: 5, Y: 1}, 1), protocol.Tree)
		s.lay(protocol.Square(protocol.Tile{Y: 6}, 4), protocol.Water)
		s.lay(protocol.Square(protocol.Tile{X: 6, Y: 6}, 8), protocol.Rock)
		s.draw(&s.meadow, Focus{}, 1, roofFade)
		return s
	}
	for _, tile := range []int{32, 48} {
		if same := village(tile, func(_ int, c raster.Colour) raster.Colour { return c }); string(same.screen.Pix) != string(village(tile, nil).screen.Pix) {
			t.Errorf("with tiles of %d, art that is only enlarged gives another picture", tile)
		}
	}
	striped := func(x int, c raster.Colour) raster.Colour {
		if c.Opaque() {
			return [...]raster.Colour{red, blue}[x%2]
		}
		return c
	}
	near := village(32, striped)
	for what, at := range map[string]image.Point{"lot": {48, 48}, "well": {4*32 + 4, 8}, "lake": {16, 8 * 32}} {
		if raster.At(near.screen, at.X, at.Y) != red || raster.At(near.screen, at.X+1, at.Y) != blue {
			t.Errorf("the %s has no stripes", what)
		}
	}
	if far := village(16, striped); far.count(red) > 0 {
		t.Error("there are stripes where there is no room for them")
	}
}

func TestAModsDoorShowsInABuiltInRoom(t *testing.T) {
	for source, want := range map[string]int{"a mod": 64 * 64, "": 0} {
		s := newMeadowScene(t, 16, dwelled)
		s.Camera.Zoom(3, image.Point{}) // The roofs are off.
		s.redrawn(t, 7, func(sheets map[string]assets.Sheet) {
			door := blinking(16, 2)
			door.Source = source
			sheets["door"] = door
		})
		s.build(protocol.Building{ID: 1, Area: protocol.Square(corner2, 4), Door: protocol.Tile{X: 3, Y: 5}})
		s.draw(&s.meadow, Focus{}, 1, roofFade)
		if got := s.count(red); got != want {
			t.Errorf("%d pixels of a door from %q show, want %d", got, source, want)
		}
	}
}
