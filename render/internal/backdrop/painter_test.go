package backdrop

import (
	"fmt"
	"image"
	"testing"

	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

const (
	house protocol.KindID = iota
	cottage
)

func newPainter(tb testing.TB) *Painter {
	tb.Helper()
	art, err := sprites.Load()
	if err != nil {
		tb.Fatal(err)
	}
	return NewPainter(art, &protocol.Catalog{Kinds: []protocol.Kind{
		house:   {Name: "residential", Shape: protocol.ShapeSolid, Zone: protocol.Residential, Size: 3},
		cottage: {Name: "home", Shape: protocol.ShapeRoom, Size: 4},
	}})
}

// meadow is a map of two chunks, side by side.
func meadow() *protocol.Snapshot {
	const width, height = 2 * protocol.ChunkSize, protocol.ChunkSize
	return &protocol.Snapshot{
		Terrain: protocol.Terrain{Width: width, Height: height, Ground: make([]protocol.Ground, width*height), Revisions: []uint32{1, 1}},
		Blocks:  make([]protocol.Block, 2),
	}
}

var west, east = protocol.Tile{}, protocol.Tile{X: 1}

func lay(s *protocol.Snapshot, area protocol.Rect, ground protocol.Ground) {
	for t := range area.Tiles() {
		s.Terrain.Ground[t.Y*s.Terrain.Width+t.X] = ground
	}
}

func tenement(at protocol.Tile, powered bool) protocol.Outline {
	return protocol.Outline{ID: 1, Kind: house, Area: protocol.Square(at, 3), State: protocol.Developed, Level: protocol.TopLevel, Powered: powered}
}

func count(picture *image.RGBA, match func(raster.Colour) bool) (n int) {
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			if match(raster.At(picture, x, y)) {
				n++
			}
		}
	}
	return n
}

func shines(c raster.Colour) bool { return c>>24 < 0xff }

func watery(c raster.Colour) bool { return uint8(c>>16) > uint8(c>>8) }

func TestSmoothingKeepsAPondAndAnIsletOfOneTile(t *testing.T) {
	p, s := newPainter(t), meadow()
	pond, islet := protocol.Tile{X: 4, Y: 4}, protocol.Tile{X: 20, Y: 20}
	lay(s, protocol.Square(pond, 1), protocol.Water)
	lay(s, protocol.Square(islet, 1).Grow(6), protocol.Water)
	lay(s, protocol.Square(islet, 1), protocol.Grass)
	for tile := 8; tile >= 1; tile /= 2 {
		picture := p.Distant(s, west, tile)
		middle := func(of protocol.Tile) raster.Colour {
			return raster.At(picture, int(of.X)*tile+tile/2, int(of.Y)*tile+tile/2)
		}
		if !watery(middle(pond)) || watery(middle(islet)) {
			t.Errorf("at %d pixels a tile the pond is %08x and the islet %08x", tile, middle(pond), middle(islet))
		}
	}
}

func TestATreeAndAShoreReachIntoTheNextChunk(t *testing.T) {
	p := newPainter(t)
	bare := string(p.Near(meadow(), east).Pix)
	for _, ground := range []protocol.Ground{protocol.Tree, protocol.Water, protocol.Rock} {
		s := meadow()
		lay(s, protocol.Span(protocol.Tile{X: 28, Y: 8}, protocol.Tile{X: 31, Y: 20}), ground)
		if string(p.Near(s, east).Pix) == bare {
			t.Errorf("%s is cut off at the border", protocol.GroundNames()[ground])
		}
	}
}

func TestARoomsWallsAreLeftToTheRoom(t *testing.T) {
	p, s := newPainter(t), meadow()
	area := protocol.Square(protocol.Tile{X: 8, Y: 8}, 4)
	lay(s, area, protocol.Wall)
	stony := func(c raster.Colour) bool { return uint8(c>>16) >= uint8(c>>8) }
	if count(p.Near(s, west).SubImage(p.pixels(area)).(*image.RGBA), stony) == 0 {
		t.Fatal("walls of their own are not painted")
	}
	s.Blocks[0].Outlines = []protocol.Outline{{ID: 1, Kind: cottage, Area: area}}
	if n := count(p.Near(s, west).SubImage(p.pixels(area)).(*image.RGBA), stony); n > 0 {
		t.Errorf("%d pixels of wall would show round the roof", n)
	}
}

func TestOnlyALotWithPowerShinesAndOnlyAtNight(t *testing.T) {
	p, s := newPainter(t), meadow()
	for _, c := range []struct{ lamps, powered bool }{{true, true}, {true, false}, {false, true}} {
		p.Lamps, s.Blocks[0].Outlines = c.lamps, []protocol.Outline{tenement(protocol.Tile{X: 8, Y: 8}, c.powered)}
		want := c.lamps && c.powered
		if got := count(p.Near(s, west), shines) > 0; got != want {
			t.Errorf("%+v: from near by, shining is %t", c, got)
		}
		for tile := 8; tile >= 1; tile /= 2 {
			if got := count(p.Distant(s, west, tile), shines) > 0; got != want {
				t.Errorf("%+v: at %d pixels a tile, shining is %t", c, tile, got)
			}
		}
	}
}

func TestAPowerCutDarkensTheNextChunkToo(t *testing.T) {
	p, s := newPainter(t), meadow()
	p.Lamps, s.Blocks[0].Outlines = true, []protocol.Outline{tenement(protocol.Tile{X: 29, Y: 8}, true)}
	near, far := p.NearStamp(s, east), p.DistantStamp(s, east, 8)
	if count(p.Near(s, east), shines) == 0 {
		t.Fatal("the glow is cut off at the border")
	}
	s.Blocks[0].Outlines[0].Powered = false
	s.Blocks[0].Revision++
	if p.NearStamp(s, east) == near || p.DistantStamp(s, east, 8) == far {
		t.Error("the lit picture would be kept")
	}
}

func TestASiteShowsWhatIsBeingBuiltFromADistance(t *testing.T) {
	p, s := newPainter(t), meadow()
	paint := func(kind protocol.KindID, site bool) string {
		s.Blocks[0].Outlines = []protocol.Outline{{ID: 1, Kind: kind, Area: protocol.Square(protocol.Tile{X: 8, Y: 8}, 4), Site: site}}
		return string(p.Distant(s, west, 4).Pix)
	}
	if site := paint(cottage, true); site == paint(house, true) || site == paint(cottage, false) {
		t.Error("the site of a home looks like any other, or like a finished home")
	}
}

func BenchmarkPaintingAChunk(b *testing.B) {
	p, s := newPainter(b), meadow()
	for t := range protocol.Square(protocol.Tile{}, protocol.ChunkSize/4).Tiles() {
		at := protocol.Tile{X: 4 * t.X, Y: 4 * t.Y}
		lay(s, protocol.Span(at.Add(protocol.Tile{Y: 3}), at.Add(protocol.Tile{X: 3, Y: 3})), protocol.Road)
		s.Blocks[0].Outlines = append(s.Blocks[0].Outlines, tenement(at, true))
	}
	for _, p.Lamps = range []bool{false, true} {
		for tile := sprites.TileSize; tile >= 1; tile /= 4 {
			b.Run(fmt.Sprintf("lamps=%t/tile=%d", p.Lamps, tile), func(b *testing.B) {
				for b.Loop() {
					p.Distant(s, west, tile)
				}
			})
		}
	}
}
