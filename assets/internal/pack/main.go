// Pack writes a PNG strip for each text grid in a folder of art. Given a third path, it lists there the
// widths of the frames that are not square. A mod needs no such list, as its rules give the widths.
package main

import (
	"bytes"
	"fmt"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"hearthgrid/assets/internal/grid"
)

func main() {
	if len(os.Args) != 3 && len(os.Args) != 4 {
		fmt.Fprintln(os.Stderr, "usage: pack ART_FOLDER SPRITE_FOLDER [WIDTHS_FILE]")
		os.Exit(2)
	}
	widths, err := pack(os.Args[1], os.Args[2])
	if err == nil && len(os.Args) == 4 {
		err = os.WriteFile(os.Args[3], widths, 0o644)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "pack:", err)
		os.Exit(1)
	}
}

func pack(art, sprites string) (widths []byte, err error) {
	strips, err := grid.Load(os.DirFS(art))
	if err != nil {
		return nil, fmt.Errorf("in %s: %w", art, err)
	}
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	for _, name := range slices.Sorted(maps.Keys(strips)) {
		strip := strips[name]
		if strip.Width != strip.Rect.Dy() {
			widths = fmt.Appendln(widths, name, strip.Width)
		}
		var encoded bytes.Buffer
		if err := encoder.Encode(&encoded, strip.Paletted); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		if err := os.WriteFile(filepath.Join(sprites, name+".png"), encoded.Bytes(), 0o644); err != nil {
			return nil, err
		}
	}
	return widths, nil
}
