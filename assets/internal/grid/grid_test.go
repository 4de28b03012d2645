package grid

import (
	"image"
	"image/color"
	"slices"
	"testing"
	"testing/fstest"
)

const inks = "# Three inks.\n. 00000000 clear\nK 102030\n~ 40506070 shadow\n"

func folder(palette, sprite string) fstest.MapFS {
	return fstest.MapFS{"palette.txt": {Data: []byte(palette)}, "hut.txt": {Data: []byte(sprite)}}
}

func TestBandsBecomeOneStripInReadingOrder(t *testing.T) {
	strips, err := Load(folder(inks, "# A hut.\nK. .K\r\n.K K.\n\n\n# Its shadow.\n~~\nK~"))
	if err != nil {
		t.Fatal(err)
	}
	hut := strips["hut"]
	if len(strips) != 1 || hut == nil || hut.Rect != image.Rect(0, 0, 6, 2) {
		t.Fatalf("got %v, want only a 6×2 hut", strips)
	}
	if want := []uint8{1, 0, 0, 1, 2, 2, 0, 1, 1, 0, 1, 2}; !slices.Equal(hut.Pix, want) {
		t.Errorf("pixels are %v, want %v", hut.Pix, want)
	}
	want := color.Palette{color.NRGBA{}, color.NRGBA{0x10, 0x20, 0x30, 0xff}, color.NRGBA{0x40, 0x50, 0x60, 0x70}}
	if !slices.Equal(hut.Palette, want) {
		t.Errorf("palette is %v, want %v", hut.Palette, want)
	}
}

func TestErrorsNameFileLineAndCause(t *testing.T) {
	for _, c := range []struct{ name, palette, sprite, want string }{
		{"no colour", "K\n", "K", "palette.txt:1: want one ASCII character and then a colour"},
		{"long key", "\nKK 000000\n", "K", "palette.txt:2: want one ASCII character and then a colour"},
		{"key twice", inks + "K ffffff\n", "K", "palette.txt:5: key 'K' already has a colour"},
		{"not hex", "K purple\n", "K", `palette.txt:1: colour "purple" is not RRGGBB or RRGGBBAA`},
		{"short colour", "K ffff\n", "K", `palette.txt:1: colour "ffff" is not RRGGBB or RRGGBBAA`},
		{"empty", inks, "# Nothing.\n", "hut.txt:1: no frames; draw one or delete the file"},
		{"not square", inks, "KK\nKK\n\nKK\n", "hut.txt:4: frames are 2 wide, so this band needs 2 rows, not 1"},
		{"not as high as stated", inks, "height 3\nKK\nKK\n", "hut.txt:2: frames are 2 wide, so this band needs 3 rows, not 2"},
		{"no height", inks, "height tall\nKK\n", "hut.txt:1: want a number of rows after height"},
		{"lost frame", inks, "KK KK\nKK\n", "hut.txt:2: the band has 2 frames but this row has 1"},
		{"ragged", inks, "KK KK\nKK KKK\n", "hut.txt:2: frame 1 is 3 wide here, not 2"},
		{"unknown key", inks, "# A hut.\nKK\nKé\n", "hut.txt:3: frame 0 uses 'é', which is not in palette.txt"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if _, err := Load(folder(c.palette, c.sprite)); err == nil || err.Error() != c.want {
				t.Errorf("got %v, want %s", err, c.want)
			}
		})
	}
}
