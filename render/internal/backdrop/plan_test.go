package backdrop

import (
	"image"
	"testing"

	"hearthgrid/render/internal/raster"
	"hearthgrid/sim/protocol"
)

// street is a road across both chunks of a meadow, with a row of lots to its north. Those from the tile
// darkFrom eastwards have no power.
func street(darkFrom int32) *protocol.Snapshot {
	s := meadow()
	lay(s, protocol.Span(protocol.Tile{Y: streetRow}, protocol.Tile{X: s.Terrain.Width - 1, Y: streetRow}), protocol.Road)
	for x := int32(2); x+3 <= s.Terrain.Width; x += 3 {
		block := &s.Blocks[x/protocol.ChunkSize]
		block.Outlines, block.Revision = append(block.Outlines, tenement(protocol.Tile{X: x, Y: streetRow - 3}, x < darkFrom)), 1
	}
	return s
}

const streetRow = 16

func newTownPainter(t *testing.T) *Painter {
	p := newPainter(t)
	p.catalog.Kinds[house].Draws = 1
	return p
}

func middleOf(picture *image.RGBA, x, y, tile int) raster.Colour {
	return raster.At(picture, x*tile+tile/2, y*tile+tile/2)
}

func TestAtNightAStreetIsLitAsFarAsItsLotsHavePower(t *testing.T) {
	p, s := newTownPainter(t), street(17)
	for tile := planTile; tile >= 1; tile /= 2 {
		p.Lamps = true
		picture := p.Distant(s, west, tile)
		if lit, dark := middleOf(picture, 13, streetRow, tile), middleOf(picture, 20, streetRow, tile); !shines(lit) || shines(dark) {
			t.Errorf("at %d pixels a tile the street is %08x with power and %08x without", tile, lit, dark)
		}
		if n := count(p.Distant(s, east, tile), shines); n > 0 {
			t.Errorf("at %d pixels a tile, %d pixels shine where the power has failed", tile, n)
		}
		p.Lamps = false
		if n := count(p.Distant(s, west, tile), shines); n > 0 {
			t.Errorf("at %d pixels a tile, %d pixels shine by day", tile, n)
		}
	}
}

func TestATallerLotIsDarkerAndAnAvenueStandsOutInEverySeason(t *testing.T) {
	p, s := newTownPainter(t), street(0)
	lay(s, protocol.Square(protocol.Tile{X: 20, Y: streetRow}, 1), protocol.Avenue)
	for _, snow := range []protocol.Permille{0, protocol.Full} {
		s.Stats.Calendar, s.Stats.Weather.Snow = protocol.Calendar{Year: 1, Season: protocol.Winter, Length: 100}, snow
		last := 0x100
		for level := protocol.Level(1); level <= protocol.LevelLimit; level++ {
			s.Blocks[0].Outlines[0].Level = level
			brightness := middleOf(p.Distant(s, west, 1), 3, streetRow-2, 1).Brightness()
			if brightness >= last {
				t.Errorf("in snow of %d, level %d is as bright as %d, after %d", snow, level, brightness, last)
			}
			last = brightness
		}
		picture := p.Distant(s, west, 1)
		against := func(x int) int {
			difference := middleOf(picture, x, streetRow, 1).Brightness() - middleOf(picture, x, streetRow+8, 1).Brightness()
			return max(difference, -difference)
		}
		if against(20) < against(19)+30 {
			t.Errorf("in snow of %d, an avenue differs from the land by %d and a road by %d", snow, against(20), against(19))
		}
	}
}

func TestAPlanIsPaintedAgainOnlyForWhatItShows(t *testing.T) {
	p, s := newTownPainter(t), street(64)
	lot := &s.Blocks[0].Outlines[len(s.Blocks[0].Outlines)-1]
	for _, c := range []struct {
		name  string
		edit  func()
		shows bool
	}{
		{"a want of workers", func() { lot.Reason = protocol.NoWorkers }, false},
		{"nightfall", func() { p.Lamps = true }, true},
		{"a power cut", func() { lot.Powered = false }, true},
		{"a new level", func() { lot.Level-- }, true},
		{"ruin", func() { lot.Reason = protocol.Ruined }, true},
	} {
		before := p.DistantStamp(s, east, 1)
		c.edit()
		s.Blocks[0].Revision++
		if changed := p.DistantStamp(s, east, 1) != before; changed != c.shows {
			t.Errorf("after %s, the next chunk is painted again: %t", c.name, changed)
		}
	}
}
