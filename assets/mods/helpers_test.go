package mods

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hearthgrid/assets"
)

// files is a mod's contents by name.
type files map[string]string

// judge stands for the simulation. Rules add a kiln and bricks, unless they say "wrong".
func judge(rules []RuleFile) (Cast, error) {
	cast := Cast{Buildings: []Building{{"farm", 4, Field}, {"well", 1, Plain}, {"mill", 3, Workshop}, {"power_plant", 4, Workshop}, {"residential", 3, Lot}}}
	for _, file := range rules {
		if bytes.Contains(file.Text, []byte("wrong")) {
			return cast, errors.New(file.Name + ": wrong")
		}
	}
	if len(rules) > 0 {
		cast.Goods, cast.Buildings = []string{"brick"}, append(cast.Buildings, Building{"kiln", 2, Workshop})
	}
	return cast, nil
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (f files) writeTo(t *testing.T, folder string) string {
	t.Helper()
	for name, data := range f {
		path := filepath.Join(folder, name)
		check(t, os.MkdirAll(filepath.Dir(path), 0o700))
		check(t, os.WriteFile(path, []byte(data), 0o600))
	}
	return folder
}

func (f files) folder(t *testing.T) string { return f.writeTo(t, t.TempDir()) }

func (f files) zipped(t *testing.T) string {
	var b bytes.Buffer
	w := zip.NewWriter(&b)
	for name, data := range f {
		entry, err := w.Create(name)
		check(t, err)
		_, err = entry.Write([]byte(data))
		check(t, err)
	}
	check(t, w.Close())
	return b.String()
}

func (f files) zip(t *testing.T) string {
	return filepath.Join(files{"mod.zip": f.zipped(t)}.folder(t), "mod.zip")
}

func encode(picture image.Image) string {
	var b bytes.Buffer
	if err := png.Encode(&b, picture); err != nil {
		panic(err)
	}
	return b.String()
}

// strip returns a PNG with a frame of each shade of grey.
func strip(side int, shades ...uint8) string {
	picture := image.NewGray(image.Rect(0, 0, side*len(shades), side))
	for i := range picture.Pix {
		picture.Pix[i] = shades[i%picture.Stride/side]
	}
	return encode(picture)
}

func blank(width, height int) string { return encode(image.NewGray(image.Rect(0, 0, width, height))) }

// export returns the JSON of a strip in which frame i lasts 10(i+1) ms.
func export(side, frames int, meta string) string {
	var list []string
	for i := range frames {
		list = append(list, fmt.Sprintf(`{"frame":{"x":%d,"y":0,"w":%d,"h":%[2]d},"duration":%d}`, i*side, side, 10*(i+1)))
	}
	return fmt.Sprintf(`{"frames":[%s],"meta":{%s}}`, strings.Join(list, ","), meta)
}

func tags(specs ...string) string {
	for i, spec := range specs {
		f := strings.Fields(spec)
		specs[i] = fmt.Sprintf(`{"name":%q,"from":%s,"to":%s,"direction":%q}`, f[0], f[1], f[2], f[3])
	}
	return `"frameTags":[` + strings.Join(specs, ",") + "]"
}

// sound loads mods that must have no findings.
func sound(t *testing.T, paths ...string) *Stack {
	t.Helper()
	stack, err := Load(LoadOptions{Paths: paths, Judge: judge})
	check(t, err)
	for _, r := range stack.Reports {
		check(t, errors.Join(r.Findings...))
	}
	return stack
}

func pixels(sheet assets.Sheet, frame image.Rectangle) (colours []color.Color) {
	for y := frame.Min.Y; y < frame.Max.Y; y++ {
		for x := frame.Min.X; x < frame.Max.X; x++ {
			colours = append(colours, color.RGBAModel.Convert(sheet.Image.At(x, y)))
		}
	}
	return colours
}

func shade(sheet assets.Sheet, frame image.Rectangle) uint8 {
	return pixels(sheet, frame)[0].(color.RGBA).R
}

// told spells a sheet out: each frame's shade, then each animation's frames and
// its steps as shade/milliseconds.
func told(sheet assets.Sheet) string {
	var words []string
	for _, frame := range sheet.Frames {
		words = append(words, fmt.Sprint(shade(sheet, frame)))
	}
	for _, a := range sheet.Animations {
		words = append(words, fmt.Sprintf("| %d-%d:", a.First, a.Last))
		for _, step := range a.Steps {
			words = append(words, fmt.Sprintf("%d/%d", shade(sheet, step.Frame), step.Lasts.Milliseconds()))
		}
	}
	return strings.Join(words, " ")
}
