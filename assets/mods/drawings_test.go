package mods

import (
	"encoding/binary"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestAnAsepriteFileGivesTheSameSheetAsItsExport(t *testing.T) {
	read := func(extension string) string {
		data, err := os.ReadFile("../../../shared/aseprite/SolarLune_goaseprite/16x16Deliveryman" + extension)
		if err != nil {
			t.Skip("there are no real Aseprite files beside the repository")
		}
		return string(data)
	}
	want := sound(t, files{"sprites/well.png": read(".png"), "sprites/well.json": read(".json")}.folder(t)).Sheets["well"]
	got := sound(t, files{"sprites/Well.ASE": read(".aseprite")}.zip(t)).Sheets["well"]
	got.Source = want.Source
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v and %v, want %v and %v", got.Frames, got.Animations, want.Frames, want.Animations)
	}
}

// greyDrawing returns an Aseprite file of 16×16 with a frame of each shade, of which frame i lasts 10(i+1) ms.
func greyDrawing(shades ...uint8) string {
	words := func(all ...uint16) (data []byte) {
		for _, word := range all {
			data = binary.LittleEndian.AppendUint16(data, word)
		}
		return data
	}
	measured := func(parts ...[]byte) []byte {
		body := slices.Concat(parts...)
		return append(binary.LittleEndian.AppendUint32(nil, uint32(4+len(body))), body...)
	}
	parts := [][]byte{words(0xa5e0, uint16(len(shades)), 16, 16, 16), make([]byte, 114)}
	layer := measured(words(0x2004, 1, 0, 0, 0, 0, 0, 0, 0, 0))
	for i, shade := range shades {
		cel := measured(words(0x2005, 0, 0, 0, 0xff, 0, 0, 0, 0, 16, 16), slices.Repeat([]byte{shade, 0xff}, 16*16))
		parts, layer = append(parts, measured(words(0xf1fa, 0, uint16(10*(i+1)), 0, 0, 0), layer, cel)), nil
	}
	return string(measured(parts...))
}

func TestAnAsepriteFileComesBeforeAPNGUnlessItCannotBeUsed(t *testing.T) {
	for _, c := range []struct {
		mod        files
		well, note string
	}{
		{files{"sprites/well.aseprite": greyDrawing(1, 2), "sprites/well.png": strip(16, 9)}, "1 | 0-0: 1/10 2/20", "well.png: not used: well.aseprite takes its place"},
		{files{"sprites/well.aseprite": "x", "sprites/well.png": strip(16, 9)}, "9", "well.aseprite: not an Aseprite file"},
		{files{"sprites/wel.ase": greyDrawing(1), "sprites/well.png": strip(16, 9)}, "9", `did you mean "well"?`},
	} {
		stack := sound(t, c.mod.folder(t))
		if well, notes := told(stack.Sheets["well"]), stack.Reports[0].Notes; well != c.well || len(notes) != 1 || !strings.Contains(notes[0], c.note) {
			t.Errorf("the well is %s with the notes %q, want %s with %s", well, notes, c.well, c.note)
		}
	}
	finds(t, files{"sprites/well.aseprite": greyDrawing(1)[:300]}.folder(t), "well.aseprite: the Aseprite file is cut short")
	finds(t, files{"sprites/well.aseprite": "", "sprites/well.png": encode(sound(t).Sheets["well"].Image)}.folder(t), "well.aseprite: the file is empty")
}
