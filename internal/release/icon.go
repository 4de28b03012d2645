package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/png"
	"io/fs"

	"golang.org/x/image/draw"
)

// iconSheet is the window's own icon.
const iconSheet = "assets/sprites/app_icon.png"

// iconSides are the sizes that Windows and Linux desktops ask for.
var iconSides = []int{16, 32, 48, 64, 128, 256}

// icon is square pixel art, which stays sharp at whole multiples of its size.
type icon struct{ art image.Image }

func readIcon(source fs.FS) (icon, error) {
	data, err := fs.ReadFile(source, iconSheet)
	if err != nil {
		return icon{}, err
	}
	art, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return icon{}, fmt.Errorf("%s: %w", iconSheet, err)
	}
	return icon{art}, nil
}

// picture returns the icon on a square of some side, of which it fills about a percentage.
func (i icon) picture(side, percent int) image.Image {
	artSide := i.art.Bounds().Dx()
	drawn := artSide * max((side*percent/artSide+50)/100, 1)
	square := image.NewNRGBA(image.Rect(0, 0, side, side))
	draw.NearestNeighbor.Scale(square, square.Rect.Inset((side-drawn)/2), i.art, i.art.Bounds(), draw.Src, nil)
	return square
}

func (i icon) png(side, percent int) []byte {
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, i.picture(side, percent)) // It cannot fail for a buffer.
	return encoded.Bytes()
}

// icns returns a macOS icon file: a list of PNGs, each after a code for its size. They have the margin that the Dock's icons have.
func (i icon) icns() []byte {
	element := func(code string, data []byte) []byte {
		return append(binary.BigEndian.AppendUint32([]byte(code), uint32(8+len(data))), data...)
	}
	var elements []byte
	for _, size := range []struct {
		code string
		side int
	}{{"ic11", 32}, {"ic12", 64}, {"ic07", 128}, {"ic08", 256}, {"ic13", 256}, {"ic09", 512}, {"ic14", 512}, {"ic10", 1024}} {
		elements = append(elements, element(size.code, i.png(size.side, 80))...)
	}
	return element("icns", elements)
}
