// Pack writes a PNG strip for each text grid in a folder of art, and lists the widths of the frames
// that are not square.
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
	if len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "usage: pack ART_FOLDER SPRITE_FOLDER")
		os.Exit(2)
	}
	if err := pack(os.Args[1], os.Args[2]); err != nil {
		fmt.Fprintln(os.Stderr, "pack:", err)
		os.Exit(1)
	}
}

func pack(art, sprites string) error {
	strips, err := grid.Load(os.DirFS(art))
	if err != nil {
		return fmt.Errorf("in %s: %w", art, err)
	}
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	var widths []byte
	for _, name := range slices.Sorted(maps.Keys(strips)) {
		strip := strips[name]
		if strip.Width != strip.Rect.Dy() {
			widths = fmt.Appendln(widths, name, strip.Width)
		}
		var encoded bytes.Buffer
		if err := encoder.Encode(&encoded, strip.Paletted); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		if err := os.WriteFile(filepath.Join(sprites, name+".png"), encoded.Bytes(), 0o644); err != nil {
			return err
		}
	}
	if widths == nil {
		return nil
	}
	return os.WriteFile(filepath.Join(sprites, "widths.txt"), widths, 0o644)
}
