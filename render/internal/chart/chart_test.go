package chart

import (
	"bytes"
	"image"
	"testing"

	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// countryside is a map that ends part-way through its last chunks.
func countryside() *protocol.Snapshot {
	s := &protocol.Snapshot{Terrain: protocol.Terrain{Width: 700, Height: 330}}
	for t := range s.Terrain.Bounds().Tiles() {
		s.Terrain.Ground = append(s.Terrain.Ground, protocol.Ground(sprites.TileHash(protocol.Tile{X: t.X / 3, Y: t.Y / 2})%int(protocol.GroundCount)))
	}
	for range s.Terrain.Chunks(s.Terrain.Bounds()).Tiles() {
		s.Terrain.Revisions, s.Blocks = append(s.Terrain.Revisions, 1), append(s.Blocks, protocol.Block{})
	}
	return s
}

func TestAChartFollowsTheSeasonsAsANewOneDoes(t *testing.T) {
	art, err := sprites.Load()
	if err != nil {
		t.Fatal(err)
	}
	catalog := &protocol.Catalog{}
	for _, scale := range []Scale{largeTiles, 2} {
		s, kept, viewport := countryside(), New(art, catalog), Viewport{Scale: scale, Area: image.Rect(0, 0, 64, 48)}
		before := bytes.Clone(kept.Draw(s, viewport).Pix)
		for _, year := range []struct {
			season  protocol.Season
			weather protocol.Weather
		}{{protocol.Summer, protocol.Weather{Parched: protocol.Full}}, {protocol.Autumn, protocol.Weather{}}, {protocol.Winter, protocol.Weather{Snow: protocol.Full}}} {
			s.Stats.Calendar, s.Stats.Weather = protocol.Calendar{Year: 1, Season: year.season, Into: 50, Length: 100}, year.weather
			for range 10 { // Each frame repaints only some of the chunks.
				kept.Draw(s, viewport)
			}
			now := bytes.Clone(kept.Draw(s, viewport).Pix)
			if bytes.Equal(now, before) || !bytes.Equal(now, New(art, catalog).Draw(s, viewport).Pix) {
				t.Errorf("at scale %d it has not turned to %v", scale, year.season)
			}
			before = now
		}
	}
}

func TestAChartThatHasPannedAndSeenEditsDrawsWhatANewOneDoes(t *testing.T) {
	art, err := sprites.Load()
	if err != nil {
		t.Fatal(err)
	}
	catalog := &protocol.Catalog{Kinds: []protocol.Kind{{Name: "well"}}, RoadReach: 3}
	s, kept := countryside(), New(art, catalog)
	for scale := largeTiles; scale >= 2; scale /= 2 {
		whole := scale.corner(s.Terrain.Bounds().Max)
		for step := range 16 {
			// From beyond one corner of the map to beyond the other, and back.
			along := 2*min(step, 16-step) - 3
			at := whole.Mul(along).Div(10)
			viewport := Viewport{Scale: scale, Area: image.Rect(-75, -45, 75, 45).Add(at), Overlay: protocol.Overlay(step / 8 * int(protocol.RoadOverlay))}
			if step%8 >= 3 { // Night falls, stays the same for a while, and deepens.
				viewport.Lamps, viewport.Shade = true, raster.Shade{R: uint8(step / 3 * 40), G: 90}
			}
			kept.Draw(s, viewport)

			if edited := (protocol.Tile{X: int32(70*along) / 32 * 32, Y: int32(33 * along)}); s.Terrain.Bounds().Contains(edited) {
				chunk := s.Terrain.ChunkIndex(s.Terrain.Chunks(protocol.Square(edited, 1)).Min)
				if block := &s.Blocks[chunk]; step%2 == 0 {
					block.Outlines, block.Revision = append(block.Outlines, protocol.Outline{Area: protocol.Square(edited, 1)}), block.Revision+1
				} else {
					ground := &s.Terrain.Ground[edited.Y*s.Terrain.Width+edited.X]
					*ground = (*ground + 1) % protocol.GroundCount
					s.Terrain.Revisions[chunk]++
				}
			}
			if !bytes.Equal(kept.Draw(s, viewport).Pix, New(art, catalog).Draw(s, viewport).Pix) {
				t.Fatalf("%+v differs", viewport)
			}
		}
		if limit := (image.Rect(0, 0, 150+2*int(scale), 90+2*int(scale))); !kept.ground.pictures.Rect.In(limit) {
			t.Errorf("at scale %d it keeps %v of pictures", scale, kept.ground.pictures.Rect)
		}
	}
}

// plot is a meadow of one chunk with one building on it.
func plot(b protocol.Outline) *protocol.Snapshot {
	const side = protocol.ChunkSize
	return &protocol.Snapshot{
		Terrain: protocol.Terrain{Width: side, Height: side, Ground: make([]protocol.Ground, side*side), Revisions: []uint32{1}},
		Blocks:  []protocol.Block{{Revision: 1, Outlines: []protocol.Outline{b}}},
	}
}

func TestATowerHidesWhoAndWhatIsBehindItAndALandmarkIsLargerThanLife(t *testing.T) {
	art, err := sprites.Load()
	if err != nil {
		t.Fatal(err)
	}
	catalog := &protocol.Catalog{Kinds: []protocol.Kind{
		{Name: "residential", Shape: protocol.ShapeSolid, Zone: protocol.Residential, Size: 3},
		{Name: "farm", Shape: protocol.ShapeField, Size: 4},
		{Name: "monument", Shape: protocol.ShapeSolid, Size: 6, Stages: 4},
	}}
	draw := func(s *protocol.Snapshot, scale Scale) *image.RGBA {
		return New(art, catalog).Draw(s, Viewport{Scale: scale, Area: image.Rect(0, 0, int(scale), int(scale))})
	}
	tower := protocol.Outline{Area: protocol.Square(protocol.Tile{X: 8, Y: 16}, 3), State: protocol.Developed, Level: protocol.LevelLimit}
	for _, scale := range []Scale{largeTiles, figureTiles} {
		for row, wanted := range map[uint16]bool{15: false, 19: true} {
			s := plot(tower)
			empty := draw(s, scale)
			s.Crowd = []protocol.Figure{{X: 9 * protocol.StepsPerTile, Y: row * protocol.StepsPerTile, Stage: protocol.Adult}}
			if shown := !bytes.Equal(draw(s, scale).Pix, empty.Pix); shown != wanted {
				t.Errorf("at scale %d, someone in row %d is shown: %t", scale, row, shown)
			}
		}
	}

	s, field := plot(tower), protocol.Building{Kind: 1, Area: protocol.Square(protocol.Tile{X: 8, Y: 12}, 4), Progress: protocol.Full}
	s.Blocks[0].Outlines = append(s.Blocks[0].Outlines, field.Outline())
	guessed := draw(s, largeTiles)
	s.Buildings = []protocol.Building{field}
	if ripe := draw(s, largeTiles); bytes.Equal(ripe.Pix, guessed.Pix) || ripe.At(76, 124) != guessed.At(76, 124) {
		t.Error("a ripe crop has to show, and not over the tower")
	}

	monument := protocol.Outline{Kind: 2, Area: protocol.Square(protocol.Tile{X: 13, Y: 13}, 6)}
	far, rim := draw(plot(monument), pixelTiles), image.Rectangle{}
	for t := range protocol.Square(protocol.Tile{}, protocol.ChunkSize).Tiles() {
		if x, y := int(t.X), int(t.Y); raster.At(far, x, y) == landmarkRim {
			rim = rim.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	if rim.Dx() < 10 {
		t.Errorf("a monument of six pixels has its rim at %v", rim)
	}
}
