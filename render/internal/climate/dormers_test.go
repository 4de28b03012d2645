package climate

import (
	"image"
	"testing"

	"hearthgrid/render/internal/raster"
)

func TestSnowLiesOnADormerButNotOnItsWindowOrTheWall(t *testing.T) {
	colours := map[rune]raster.Colour{'#': raster.RGB(0x101010), 'r': raster.RGB(0xc04030), 'g': raster.RGB(0x70b0e0), 'w': raster.RGB(0xe0d0a0)}
	house := []string{
		"############",
		"#rrrrrrrrrr#",
		"#rr######rr#",
		"#rr#rrrr#rr#",
		"#rr#rrrr#rr#",
		"#rr#gggg#rr#",
		"#rr######rr#",
		"############",
		"#wwwwwwwwww#",
		"#wwwwwwwwww#",
		"#wwwwwwwwww#",
		"#wwwwwwwwww#",
		"#wwwwwwwwww#",
		"############",
	}
	frame := image.NewRGBA(image.Rect(0, 0, len(house[0]), len(house)))
	for y, row := range house {
		for x, mark := range row {
			raster.Dot(frame, image.Pt(x, y), colours[mark])
		}
	}
	Look{Snow: Deepest}.Roofs().Apply(frame)
	for y, want := range map[int]raster.Colour{1: plainSnow, 3: plainSnow, 5: colours['g'], 8: colours['w']} {
		if got := raster.At(frame, 5, y); got != want {
			t.Errorf("row %d, %s, has the colour %x in its middle, want %x", y, house[y], got, want)
		}
	}
}
