package overlay

import (
	"image/color"
	"math"
	"testing"

	"hearthgrid/render/internal/raster"
)

type matrix [3][3]float64

func (m matrix) times(v [3]float64) (product [3]float64) {
	for i, row := range m {
		product[i] = row[0]*v[0] + row[1]*v[1] + row[2]*v[2]
	}
	return product
}

// eyes act on linear RGB. They are those of Machado, Oliveira and Fernandes (2009) at full severity.
var eyes = map[string]matrix{
	"full colour vision": {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
	"protanopia":         {{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}},
	"deuteranopia":       {{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}},
	"tritanopia":         {{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}},
}

// seen returns an opaque colour in CIELAB.
func seen(eye matrix, c raster.Colour) (lab [3]float64) {
	var rgb [3]float64
	for i := range rgb {
		v := float64(uint8(c>>(8*i))) / 0xff
		rgb[i] = v / 12.92
		if v > 0.04045 {
			rgb[i] = math.Pow((v+0.055)/1.055, 2.4)
		}
	}
	rgb = eye.times(rgb)
	for i, v := range rgb {
		rgb[i] = min(max(v, 0), 1)
	}
	xyz := matrix{{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}}.times(rgb) // as shares of white's
	for i, v := range xyz {
		xyz[i] = 7.787*v + 16.0/116
		if v > 0.008856 {
			xyz[i] = math.Cbrt(v)
		}
	}
	return [3]float64{116*xyz[1] - 16, 500 * (xyz[0] - xyz[1]), 200 * (xyz[1] - xyz[2])}
}

func distance(eye matrix, a, b raster.Colour) float64 {
	p, q := seen(eye, a), seen(eye, b)
	return math.Hypot(math.Hypot(p[0]-q[0], p[1]-q[1]), p[2]-q[2])
}

// apart is about ten times the least distance that can be noticed.
const apart = 22

func opaque(r, g, b uint8) raster.Colour { return raster.Of(color.NRGBA{r, g, b, 0xff}) }

var grounds = map[string]raster.Colour{
	"grass": opaque(0x68, 0xa0, 0x48), "road": opaque(0x98, 0x90, 0x88), "soil": opaque(0x80, 0x58, 0x38), "a red roof": opaque(0xb8, 0x48, 0x38),
}

func TestTheSimulatedEyesConfuseWhatRealOnesDo(t *testing.T) {
	for name, pair := range map[string][2]raster.Colour{
		"protanopia":   {opaque(0xd0, 0x50, 0x30), opaque(0x50, 0x78, 0x30)},
		"deuteranopia": {opaque(0xd0, 0x50, 0x30), opaque(0x60, 0x98, 0x30)},
		"tritanopia":   {opaque(0x30, 0x90, 0xe0), opaque(0x30, 0xa0, 0x80)},
	} {
		if usual, theirs := distance(eyes["full colour vision"], pair[0], pair[1]), distance(eyes[name], pair[0], pair[1]); usual < 2*apart || theirs >= apart {
			t.Errorf("with %s they are %.0f apart, and otherwise %.0f", name, theirs, usual)
		}
	}
}

func TestColoursStayApartForColourBlindPlayers(t *testing.T) {
	ofRegions := []raster.Colour{blocked}
	for _, c := range regions {
		ofRegions = append(ofRegions, raster.Of(c))
	}
	for name, palette := range map[string][]raster.Colour{
		"tints":   {0, grades[1], grades[2], grades[3]},
		"borders": {0, borders[1], borders[2], borders[3]},
		"regions": ofRegions,
	} {
		for sight, eye := range eyes {
			for under, ground := range grounds {
				for i, a := range palette {
					for j, b := range palette[:i] {
						if d := distance(eye, a.Over(ground), b.Over(ground)); d < apart {
							t.Errorf("%s %d and %d are only %.0f apart on %s with %s", name, j, i, d, under, sight)
						}
					}
				}
			}
		}
	}
}

func TestColoursDifferInLightnessAlone(t *testing.T) {
	for sight, eye := range eyes {
		for under, ground := range grounds {
			lightness := func(c raster.Colour) float64 { return seen(eye, c.Over(ground))[0] }
			if dark, middle, light := lightness(unserved), lightness(served), lightness(strained); min(middle-dark, light-middle) < 12 {
				t.Errorf("on %s with %s: %.0f, %.0f and %.0f", under, sight, dark, middle, light)
			}
		}
	}
}
