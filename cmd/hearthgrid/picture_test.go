package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// aHome is a meadow of 24×16 tiles with one home, which covers homeTiles.
var (
	aHome     = "newcomers = false\nmap = '''\n" + strings.Repeat(strings.Repeat(".", 24)+"\n", 16) + "'''\n[[building]]\nkind = 'home'\nx = 14\ny = 6\n"
	homeTiles = image.Rect(14, 6, 18, 10)
)

// pictureOf runs the command on a file, and returns what it wrote.
func pictureOf(t *testing.T, file string, flags ...string) *image.RGBA {
	t.Helper()
	out := filepath.Join(t.TempDir(), "out.png")
	succeed(t, append([]string{"picture", file, out}, flags...)...)
	picture, opaque := must(png.Decode(bytes.NewReader(read(t, out)))).(*image.RGBA)
	if !opaque {
		t.Fatalf("the picture of %s %v has transparent pixels", file, flags)
	}
	return picture
}

// shareOf returns how much of some tiles has a kind of colour, in a picture from the map's corner.
func shareOf(picture *image.RGBA, tiles image.Rectangle, scale int, is func(r, g, b int) bool) float64 {
	area, found := image.Rectangle{tiles.Min.Mul(scale), tiles.Max.Mul(scale)}, 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if c := picture.RGBAAt(x, y); is(int(c.R), int(c.G), int(c.B)) {
				found++
			}
		}
	}
	return float64(found) / float64(area.Dx()*area.Dy())
}

func exactly(c color.RGBA) func(r, g, b int) bool {
	return func(r, g, b int) bool { return r == int(c.R) && g == int(c.G) && b == int(c.B) }
}

func TestAPictureShowsABuildingWhereItStandsByDayAndItsLampsAtNight(t *testing.T) {
	folder := writeMod(t, map[string]string{"s.toml": aHome})
	scenario, night, meadow := filepath.Join(folder, "s.toml"), filepath.Join(folder, "night.hgsave"), image.Rect(0, 0, 8, 16)
	succeed(t, "run", scenario, "--ticks", "6300", "--save", night)
	dark := func(r, g, b int) bool { return max(r, g, b) < 110 }
	lamp := func(r, g, b int) bool { return r > 200 && g > 140 && r > b+40 }
	for _, scale := range []int{32, 8, 70} {
		day := pictureOf(t, scenario, "--scale", fmt.Sprint(scale))
		if day.Rect.Size() != image.Pt(24, 16).Mul(scale) {
			t.Fatalf("at scale %d the picture is %v", scale, day.Rect.Size())
		}
		if roof, grass := shareOf(day, cottageOn(homeTiles), scale, roofed), shareOf(day, meadow, scale, grassy); roof < 0.2 || grass < 0.9 || shareOf(day, meadow, scale, dark) > 0.02 {
			t.Errorf("at scale %d by day, %.2f of the home is roof and %.2f of the meadow is grass", scale, roof, grass)
		}
		late := pictureOf(t, night, "--scale", fmt.Sprint(scale))
		if shade, lights := shareOf(late, meadow, scale, dark), shareOf(late, homeTiles, scale, lamp); shade < 0.9 || lights < 0.005 {
			t.Errorf("at scale %d by night, %.2f of the meadow is dark and %.3f of the home is lit", scale, shade, lights)
		}
	}
}

func TestAPictureHasTheArtOfAScenariosModsAndThenOfTheGivenOnes(t *testing.T) {
	folder := writeMod(t, map[string]string{
		"s.toml":                "mods = ['pink']\n" + aHome + "[[building]]\nkind = 'farm'\nx = 2\ny = 3\n",
		"pink/sprites/farm.png": plainStrip(magenta), "blue/sprites/farm.png": plainStrip(cyan),
	})
	scenario, farm := filepath.Join(folder, "s.toml"), image.Rect(2, 3, 6, 7)
	if share := shareOf(pictureOf(t, scenario), farm, 32, exactly(magenta)); share < 0.9 {
		t.Errorf("%.2f of the farm has the colour of the scenario's mod", share)
	}
	if share := shareOf(pictureOf(t, scenario, "--mod", filepath.Join(folder, "blue"), "--scale", "8"), farm, 8, exactly(cyan)); share < 0.9 {
		t.Errorf("%.2f of the farm has the colour of the given mod", share)
	}
	sprite := filepath.Join(folder, "pink", "sprites", "farm.png")
	fail(t, "holds the sprites of the mod", "picture", scenario, sprite)
	if string(read(t, sprite)) != plainStrip(magenta) {
		t.Error("the mod's sprite was overwritten")
	}
}

// changeBetween returns what has been added to each channel of a picture, with 0x80 for nothing.
func changeBetween(before, after *image.RGBA) *image.RGBA {
	change := image.NewRGBA(before.Rect)
	for i := range change.Pix {
		change.Pix[i] = uint8(min(max(0x80+int(after.Pix[i])-int(before.Pix[i]), 0), 0xff))
	}
	return change
}

func TestAPictureShowsAnOverlaysColoursFromNearAndFar(t *testing.T) {
	const worship = "[rules.needs.worship]\nmet_by = 'service'\nspan = 12000\nseek = 900\nweight = 800\ntakes = 60\n" +
		"[[rules.building]]\nname = 'chapel'\ntitle = 'Chapel'\ncategory = 'Colony'\nshape = 'room'\nsize = 4\nlabour = 60\nseats = 1\nserves = 'worship'\n"
	scenario := filepath.Join(writeMod(t, map[string]string{"s.toml": aHome + worship}), "s.toml")
	purple := func(r, g, b int) bool { return r > g+50 && b > g+30 }
	purpler := func(r, g, b int) bool { return r+b > 2*g+20 }
	blue := func(r, g, b int) bool { return b > r+50 && b > g+20 }
	for _, scale := range []int{16, 2} {
		jobs := pictureOf(t, scenario, "--overlay", "jobs", "--scale", fmt.Sprint(scale))
		change := changeBetween(pictureOf(t, scenario, "--scale", fmt.Sprint(scale)), jobs)
		if home, meadow := shareOf(change, homeTiles, scale, purpler), shareOf(change, image.Rect(0, 0, 14, 16), scale, purple); home < 0.9 || meadow > 0 {
			t.Errorf("at scale %d, %.2f of the home and %.2f of the meadow are shown as out of work", scale, home, meadow)
		}
		added := pictureOf(t, scenario, "--overlay", "need_worship", "--scale", fmt.Sprint(scale))
		if shareOf(added, image.Rect(0, 0, 24, 16), scale, blue) == 0 {
			t.Errorf("at scale %d, nobody is shown as content with an added need", scale)
		}
	}
	fail(t, `unknown overlay "worship"; this game has none, power, road, jobs, traffic, needs, hunger, thirst, sleep, fun, need_worship`,
		"picture", scenario, filepath.Join(t.TempDir(), "out.png"), "--overlay", "worship")
}

// A large picture is put together from several screens, whose seams fall elsewhere for another area.
func TestAPictureOfAnAreaIsThatPartOfALargerOne(t *testing.T) {
	for _, c := range []struct {
		scale   int
		overlay string
	}{{16, "jobs"}, {8, "needs"}} {
		flags := []string{"--scale", fmt.Sprint(c.scale), "--overlay", c.overlay, "--area"}
		larger, part := pictureOf(t, "town", append(flags, "0,0,100,90")...), pictureOf(t, "town", append(flags, "61,30,25,55")...)
		for y := range part.Rect.Dy() {
			for x := range part.Rect.Dx() {
				if got, want := part.RGBAAt(x, y), larger.RGBAAt(61*c.scale+x, 30*c.scale+y); got != want {
					t.Fatalf("%+v: the pixel at %d,%d is %v, and %v in the larger picture", c, x, y, got, want)
				}
			}
		}
	}
}

func TestAPictureOfWhatIsBuiltLeavesOutDistantRuins(t *testing.T) {
	save := filepath.Join(t.TempDir(), "camp.hgsave")
	succeed(t, "run", "--ruleset", "full", "--seed", "7", "--ticks", "0", "--save", save)
	camp := pictureOf(t, save, "--area", "built", "--scale", "1")
	if size := camp.Rect.Size(); max(size.X, size.Y) > 64 {
		t.Errorf("the picture of a new camp is of %v tiles", size)
	}
}

func TestAPictureSaysWhatItShowsAndIsTheSameEachTime(t *testing.T) {
	folder := writeMod(t, map[string]string{"s.toml": aHome})
	scenario, first, second := filepath.Join(folder, "s.toml"), filepath.Join(folder, "1.png"), filepath.Join(folder, "2.PNG")
	says(t, "384×384 pixels, of the area 10,2,12,12 at scale 32, at tick 0", "picture", scenario, first, "--area", "built")
	succeed(t, "picture", scenario, second, "--area", "10,2,12,12")
	if !bytes.Equal(read(t, first), read(t, second)) {
		t.Error("two pictures of one area differ")
	}
	says(t, "2×1 pixels, of the area 0,0,24,16 at scale 0.0625", "picture", scenario, first, "--scale", "0.0625")

	edge := pictureOf(t, scenario, "--area", "-3,0,7,4", "--scale", "16")
	if edge.Rect.Size() != image.Pt(7*16, 4*16) || shareOf(edge, image.Rect(0, 0, 3, 4), 16, beyond) != 1 || shareOf(edge, image.Rect(3, 0, 7, 4), 16, beyond) != 0 {
		t.Error("an area that begins three tiles off the map does not show just those as off it")
	}
}

func TestAPictureThatIsRefusedLeavesTheFilesAsTheyWere(t *testing.T) {
	folder := writeMod(t, map[string]string{"s.toml": aHome, "out.png": "an earlier picture", "folder.png/file": ""})
	scenario, out := filepath.Join(folder, "s.toml"), filepath.Join(folder, "out.png")
	for flags, want := range map[string]string{
		"--scale 0":            "must be a number of pixels above 0",
		"--scale big":          "must be a number of pixels above 0",
		"--scale NaN":          "must be a whole number up to 96",
		"--scale 97":           "must be a whole number up to 96",
		"--scale 1.5":          "or one of 0.0625, 0.125, 0.25, 0.5",
		"--area 1,2,3":         "must be X,Y,W,H",
		"--area 1,2,3,x":       "must be X,Y,W,H",
		"--area 0,0,0,0":       "must be at least 1",
		"--area 5,5,-2,3":      "must be at least 1",
		"--area 24,0,5,5":      "wholly off the map, which is 24×16",
		"--area 0,0,1,9999999": "within 16384 tiles",

		"--area 2147483647,0,2147483647,1": "far beyond any map",
		"--area 0,0,513,512 --scale 16":    "8208×8192 pixels, and the limit is 16384 a side and 8192×8192 in all; choose a smaller area, or a scale such as 8",
		"--area 0,0,1025,1 --scale 16":     "16400×16 pixels",
	} {
		fail(t, want, append([]string{"picture", scenario, out}, strings.Fields(flags)...)...)
	}
	fail(t, "a scale such as 64", "picture", "town", out, "--scale", "96")
	fail(t, "must end in .png", "picture", scenario, filepath.Join(folder, "game.hgsave"))
	fail(t, "there is no folder", "picture", scenario, filepath.Join(folder, "missing", "out.png"))
	fail(t, "it is a folder", "picture", scenario, filepath.Join(folder, "folder.png"))
	fail(t, "would overwrite the game", "picture", scenario, scenario)
	if link := filepath.Join(t.TempDir(), "link.png"); os.Symlink(scenario, link) == nil {
		fail(t, "would overwrite the game", "picture", scenario, link)
	}
	if string(read(t, out)) != "an earlier picture" || string(read(t, scenario)) != aHome || len(must(os.ReadDir(folder))) != 3 {
		t.Error("a file was changed or left behind")
	}
}
