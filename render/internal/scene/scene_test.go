package scene

import (
	"image"
	"slices"
	"testing"

	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// meadowScene is a scene that draws one chunk of meadow at noon, in main memory.
type meadowScene struct {
	*Scene
	screen *image.RGBA
	meadow protocol.Snapshot
}

func newMeadowScene(t *testing.T, tile int, kinds ...protocol.Kind) *meadowScene {
	t.Helper()
	art, err := sprites.Load()
	if err != nil {
		t.Fatal(err)
	}
	const side = protocol.ChunkSize
	screen := image.NewRGBA(image.Rect(0, 0, side*tile, side*tile))
	s := newScene(art, &protocol.Catalog{Kinds: kinds, Night: protocol.TicksPerDay / 4}, &memoryCanvas{screen: screen, art: art})
	s.Camera = Camera{zoom: slices.Index(zooms[:], float64(tile)), screen: screen.Rect.Size(), scale: 1}
	s.Camera.putCornerAt(image.Point{})
	return &meadowScene{Scene: s, screen: screen, meadow: protocol.Snapshot{
		Tick:    protocol.TicksPerDay / 3,
		Terrain: protocol.Terrain{Width: side, Height: side, Ground: make([]protocol.Ground, side*side), Revisions: []uint32{1}},
		Blocks:  make([]protocol.Block, 1),
	}}
}

// changedBy returns the pixels that differ once the snapshot has been edited.
func (s *meadowScene) changedBy(focus Focus, blend float64, edit func(*protocol.Snapshot)) (changed image.Rectangle) {
	var before image.RGBA
	s.draw(&s.meadow, focus, blend, roofFade)
	raster.Copy(&before, s.screen, s.screen.Rect)
	edited := s.meadow
	edit(&edited)
	s.draw(&edited, focus, blend, roofFade)
	for y := range before.Rect.Dy() {
		for x := range before.Rect.Dx() {
			if raster.At(&before, x, y) != raster.At(s.screen, x, y) {
				changed = changed.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return changed
}

func TestACaravanIsDrawnBetweenItsPlacesAndFromAfar(t *testing.T) {
	from, to := protocol.Point{X: 8 * protocol.PointsPerTile, Y: 8 * protocol.PointsPerTile}, protocol.Point{X: 9 * protocol.PointsPerTile, Y: 8 * protocol.PointsPerTile}
	walk := func(s *protocol.Snapshot) {
		s.Caravans = []protocol.Caravan{{Previous: from, Position: to, Facing: protocol.East, Walking: true}}
	}
	near := newMeadowScene(t, 16)
	start, halfway := near.changedBy(Focus{}, 0, walk), near.changedBy(Focus{}, 0.5, walk)
	if !image.Pt(8*16+8, 8*16+8).In(start) || halfway != start.Add(image.Pt(8, 0)) {
		t.Errorf("it starts at %v, and halfway through a step of one tile is at %v", start, halfway)
	}
	if far := newMeadowScene(t, 2).changedBy(Focus{}, 1, walk); !image.Pt(9*2+1, 8*2+1).In(far) {
		t.Errorf("from afar it is at %v", far)
	}
}

func TestAGhostTintsJustTheNeighboursThatItChanges(t *testing.T) {
	order := protocol.Command{Do: protocol.Place}
	preview := func(s *protocol.Snapshot) {
		s.Preview = protocol.Preview{Order: order, Effects: []protocol.Effect{
			{Area: protocol.Square(protocol.Tile{X: 4, Y: 4}, 3), Appeal: 80},
			{Area: protocol.Square(protocol.Tile{X: 8, Y: 4}, 3), Appeal: -80},
			{Area: protocol.Square(protocol.Tile{X: 20, Y: 20}, 3)},
		}}
	}
	for _, tile := range []int{16, 4} {
		s := newMeadowScene(t, tile)
		if got, want := s.changedBy(Focus{Order: order}, 1, preview), image.Rect(4*tile, 4*tile, 11*tile, 7*tile); got != want {
			t.Errorf("with tiles of %d pixels it tints %v, want %v", tile, got, want)
		}
		overOverlay := s.changedBy(Focus{Order: order, Overlay: protocol.RoadOverlay}, 1, preview)
		if arrowsOnly := overOverlay.Min.Y >= 6*tile; arrowsOnly != (tile >= arrowTile) {
			t.Errorf("with tiles of %d pixels it changes %v of an overlay", tile, overOverlay)
		}
		if got := s.changedBy(Focus{}, 1, preview); !got.Empty() {
			t.Errorf("with tiles of %d pixels it tints %v after the tool is put away", tile, got)
		}
	}
}
