package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"
)

// stripes returns a PNG whose columns take turns at two colours, which swap places from one square frame to the next.
func stripes(t *testing.T, side, frames int, a, b color.RGBA) string {
	picture := image.NewPaletted(image.Rect(0, 0, side*frames, side), color.Palette{a, b})
	for i := range picture.Pix {
		x := i % picture.Stride
		picture.Pix[i] = uint8((x + x/side) % 2)
	}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, picture); err != nil {
		t.Fatal(err)
	}
	return encoded.String()
}

// twoSteps returns the JSON of two square frames that play in turn.
func twoSteps(side, milliseconds int) string {
	const frame = `{"frame":{"x":%d,"y":0,"w":%[2]d,"h":%[2]d},"duration":%d}`
	return `{"frames":[` + fmt.Sprintf(frame, 0, side, milliseconds) + "," + fmt.Sprintf(frame, side, side, milliseconds) +
		`],"meta":{"frameTags":[{"name":"idle","from":0,"to":1}]}}`
}

func TestWindowAndPictureShowTheSameDetailAndTheSameStep(t *testing.T) {
	d := newDisplay(t)
	save := filepath.Join(t.TempDir(), "dusk.hgsave")
	hub, _ := villageAtDusk(t, save)
	mod := writeMod(t, map[string]string{
		"sprites/floor.png": stripes(t, 32, 2, magenta, cyan), "sprites/floor.json": twoSteps(32, 70),
		"sprites/home_roof.png": stripes(t, 128, 2, magenta, cyan), "sprites/home_roof.json": twoSteps(128, 70),
		"sprites/well.png": stripes(t, 80, 1, magenta, cyan),
	})
	const scale = 32
	reach := image.Pt(1280/2/scale+1, 720/2/scale+1)
	first := image.Pt(int(hub.X), int(hub.Y)).Sub(reach)
	picture := pictureOf(t, save, "--mod", mod, "--area", fmt.Sprintf("%d,%d,%d,%d", first.X, first.Y, 2*reach.X+1, 2*reach.Y+1), "--scale", fmt.Sprint(scale))
	corner := middle(wholeWindow).Sub(reach.Mul(scale)).Sub(image.Pt(scale/2, scale/2))
	d.open("play", save, "--mod", mod)
	d.move(image.Pt(800, 2))
	d.await("the window is like the picture", func() bool { return d.differing(picture, corner) == 0 })
	if !d.shows(magenta) || !d.shows(cyan) {
		t.Error("the stripes have run together")
	}
}

func TestWindowsSpriteViewerPlaysWhatWasJustSaved(t *testing.T) {
	modsButton, spritesButton := image.Pt(740, 390), image.Pt(480, 580)
	d := newDisplay(t)
	mod := writeMod(t, map[string]string{"sprites/depot.json": twoSteps(64, 700)}) // The camp has no depot.
	d.open("play", "--seed", "7", "--size", "64", "--mod", mod)
	d.await("the camp shows", func() bool { return d.share(wholeWindow, grassy) > 0.2 })
	d.key("Escape")
	d.clickAt(modsButton)
	d.clickAt(spritesButton)
	d.do("sleep", "0.3")

	d.check(os.WriteFile(filepath.Join(mod, "sprites", "depot.png"), []byte(plainStrip(magenta, cyan)), 0o600))
	firstAnimation := image.Rect(280, 140, 340, 200)
	for _, c := range []color.RGBA{magenta, cyan, magenta} {
		d.await("the depot changes colour", func() bool {
			return d.share(firstAnimation, func(r, g, b int) bool { return color.RGBA{uint8(r), uint8(g), uint8(b), 0xff} == c }) > 0.9
		})
	}
}
