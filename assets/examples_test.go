package assets

import (
	"image/color"
	"os"
	"testing"

	"hearthgrid/assets/internal/grid"
)

func TestTheExampleModsAgreeWithTheirGrids(t *testing.T) {
	for _, mod := range []string{"apiary", "seaside"} {
		t.Run(mod, func(t *testing.T) { agreesWithItsGrids(t, "../examples/"+mod) })
	}
}

func agreesWithItsGrids(t *testing.T, folder string) {
	strips, err := grid.Load(os.DirFS(folder + "/art"))
	if err != nil {
		t.Fatal(err)
	}
	for name, strip := range strips {
		data, err := os.ReadFile(folder + "/sprites/" + name + ".png")
		if err != nil {
			t.Fatal(err)
		}
		got, err := decodeSheet(data, strip.Width)
		if err != nil {
			t.Fatal(err)
		}
		differs := func(x, y int) bool { return color.NRGBAModel.Convert(got.Image.At(x, y)) != strip.At(x, y) }
		if _, found := findPixel(strip.Bounds().Union(got.Image.Bounds()), differs); found {
			t.Errorf("the example's %s.png differs from its grid; run go generate ./assets", name)
		}
	}
}
