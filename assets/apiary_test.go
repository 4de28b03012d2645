package assets

import (
	"image/color"
	"os"
	"testing"

	"hearthgrid/assets/internal/grid"
)

func TestTheExampleModAgreesWithItsGrids(t *testing.T) {
	strips, err := grid.Load(os.DirFS("../examples/apiary/art"))
	if err != nil {
		t.Fatal(err)
	}
	for name, strip := range strips {
		data, err := os.ReadFile("../examples/apiary/sprites/" + name + ".png")
		if err != nil {
			t.Fatal(err)
		}
		got, err := decodeSheet(data, 0)
		if err != nil {
			t.Fatal(err)
		}
		differs := func(x, y int) bool { return color.NRGBAModel.Convert(got.Image.At(x, y)) != strip.At(x, y) }
		if _, found := findPixel(strip.Bounds().Union(got.Image.Bounds()), differs); found {
			t.Errorf("the example's %s.png differs from its grid; run go generate ./assets", name)
		}
	}
}
