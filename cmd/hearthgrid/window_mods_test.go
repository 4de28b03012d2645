package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var (
	wholeWindow = image.Rect(0, 0, 1280, 720)
	noticeArea  = image.Rect(420, 36, 860, 160)

	// Colours that the game's own art has nothing like, by day or by night.
	magenta = color.RGBA{0xff, 0, 0xff, 0xff}
	cyan    = color.RGBA{0, 0xff, 0xff, 0xff}
)

// shows reports whether more than a tile or so of the window has one of those colours.
func (d *display) shows(c color.RGBA) bool {
	near := func(got int, want uint8) bool { return want == 0 && got < 30 || want > 0 && got > 110 }
	return d.share(wholeWindow, func(r, g, b int) bool { return near(r, c.R) && near(g, c.G) && near(b, c.B) }) > 0.002
}

// plainStrip returns a PNG with a frame of each colour.
func plainStrip(colours ...color.RGBA) string {
	const side = 64 // pixels
	strip := image.NewRGBA(image.Rect(0, 0, side*len(colours), side))
	for i, c := range colours {
		draw.Draw(strip, image.Rect(i*side, 0, (i+1)*side, side), image.NewUniform(c), image.Point{}, draw.Src)
	}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, strip); err != nil {
		panic(err)
	}
	return encoded.String()
}

func TestWindowShowsASheetAsItIsSavedAndKeepsItWhileItIsBroken(t *testing.T) {
	d := newDisplay(t)
	mod := writeMod(t, map[string]string{"mod.toml": ""})
	farm := filepath.Join(mod, "sprites", "farm.png")
	d.open("play", "--seed", "7", "--size", "64", "--mod", mod)
	d.await("the camp shows", func() bool { return d.share(wholeWindow, grassy) > 0.2 })
	d.key("space")

	d.check(os.Mkdir(filepath.Dir(farm), 0o700))
	d.check(os.WriteFile(farm, []byte(plainStrip(magenta)), 0o600))
	d.await("the new farm shows", func() bool { return d.shows(magenta) })

	next := []byte(plainStrip(cyan))
	d.check(os.WriteFile(farm, next[:len(next)/2], 0o600))
	d.await("there is a notice", func() bool { return d.share(noticeArea, warning) > 0 })
	if !d.shows(magenta) {
		t.Error("the last good farm is gone")
	}

	d.check(os.WriteFile(farm+".tmp", next, 0o600))
	d.check(os.Rename(farm+".tmp", farm))
	d.await("the farm that was renamed into place shows", func() bool { return d.shows(cyan) && !d.shows(magenta) })
	d.check(os.Remove(farm))
	d.await("the built-in farm is back", func() bool { return !d.shows(cyan) })
}

func TestWindowPlaysAnInstalledModsAnimationOnASaveFromAnother(t *testing.T) {
	d := newDisplay(t)
	save := filepath.Join(t.TempDir(), "bees.hgsave")
	succeed(t, "run", beekeeping, "--mod", apiary, "--ticks", "2500", "--save", save)
	var frames []string
	for i := range 2 {
		frames = append(frames, fmt.Sprintf(`{"frame":{"x":%d,"y":0,"w":64,"h":64},"duration":700}`, 64*i))
	}
	home := filepath.Join(d.folder, "hearthgrid")
	d.check(os.CopyFS(filepath.Join(home, "mods", "blink"), os.DirFS(writeMod(t, map[string]string{
		"sprites/storage.png": plainStrip(magenta, cyan), "sprites/storage.json": `{"frames":[` + strings.Join(frames, ",") + "]}",
	}))))
	d.check(os.WriteFile(filepath.Join(home, "mods.toml"), []byte(`on = ["blink"]`), 0o600))

	d.open("play", save)
	crate := func(r, g, b int) bool { return r > g+25 && b > r && b < r+40 && g > 30 }
	d.await("a crate stands in for the apiary", func() bool { return d.share(wholeWindow, crate) > 0.002 })
	d.key("space")
	for _, c := range []color.RGBA{magenta, cyan, magenta} {
		d.await("the storage changes colour", func() bool { return d.shows(c) })
	}
}

func TestWindowShowsTheArtOfAScenariosMod(t *testing.T) {
	d := newDisplay(t)
	folder := writeMod(t, map[string]string{"s.toml": "seed = 7\nsize = 64\nmods = ['pink']", "pink/sprites/farm.png": plainStrip(magenta)})
	d.open("play", filepath.Join(folder, "s.toml"))
	d.await("the mod's farm shows", func() bool { return d.shows(magenta) })
}
