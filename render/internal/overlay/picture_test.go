package overlay

import (
	"image"
	"slices"
	"testing"

	"hearthgrid/render/internal/raster"
	"hearthgrid/sim/protocol"
)

// patch paints three cells by three of one grade, with a margin that has none.
func patch(grade protocol.Grade, detail int, wash Wash) *Picture {
	tints := New(&protocol.Catalog{})
	tints.Begin(protocol.JobOverlay, protocol.Square(protocol.Tile{}, 5), nil, nil)
	tints.set(tints.Area.Grow(-1), grade)
	tints.Picture.Paint(&tints.Raster, tints.Area, detail, wash)
	return &tints.Picture
}

func TestAPatchHasABorderAndAPatternOfItsOwnAndHidesLittle(t *testing.T) {
	checkPatches(t, OverLand, 35)
	checkPatches(t, OverBuildings, 50)
}

// checkPatches checks each grade in a wash that may hide so many percent of the town.
func checkPatches(t *testing.T, wash Wash, most int) {
	const side = MaxDetail
	var markCounts []int
	for grade := protocol.Slight; grade <= protocol.Severe; grade++ {
		picture := &patch(grade, side, wash).RGBA
		if outside, edge := raster.At(picture, side-1, 2*side), raster.At(picture, side, 2*side); outside != 0 || edge != borders[grade] {
			t.Errorf("grade %d has %08x outside and %08x at its edge", grade, outside, edge)
		}
		marks, opacity := 0, 0
		for i := range side * side {
			c := raster.At(picture, 2*side+i%side, 2*side+i/side)
			opacity += int(c >> 24)
			if c == grades[grade] {
				marks++
			}
		}
		if percent := 100 * opacity / (0xff * side * side); percent < 15 || percent > most {
			t.Errorf("grade %d hides %d%% of what is under it", grade, percent)
		}
		if slices.Contains(markCounts, marks) {
			t.Errorf("grade %d has as many marks as another: %d", grade, marks)
		}
		markCounts = append(markCounts, marks)
	}
}

func TestCellsTooSmallForAPatternHaveTheFullColour(t *testing.T) {
	for grade := protocol.Slight; grade <= protocol.Severe; grade++ {
		if got := raster.At(&patch(grade, 2, OverLand).RGBA, 5, 5); got != grades[grade] {
			t.Errorf("grade %d is %08x, want %08x", grade, got, grades[grade])
		}
	}
}

func TestAStreetStillShowsUnderTheFullColour(t *testing.T) {
	street, block := raster.RGB(0xc8b8a0), raster.RGB(0xb05c50)
	for grade := protocol.Slight; grade <= protocol.Severe; grade++ {
		tints := patch(grade, 1, OverBuildings)
		town := image.NewRGBA(tints.Rect)
		raster.Fill(town, town.Rect, block)
		raster.Fill(town, image.Rect(0, 2, 5, 3), street)
		tints.LayOver(town)
		before, after := street.Brightness()-block.Brightness(), raster.At(town, 2, 2).Brightness()-raster.At(town, 2, 1).Brightness()
		if 2*after < before {
			t.Errorf("under grade %d a street is brighter than its block by %d, and otherwise by %d", grade, after, before)
		}
	}
}
