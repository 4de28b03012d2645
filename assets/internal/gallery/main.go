// Gallery writes the manual's picture of the built-in sheets, and its table of
// them from the opening comments of the text grids.
package main

import (
	"bytes"
	"fmt"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hearthgrid/assets"
)

// The table goes between these lines of the page.
const (
	tableStart = "<!-- Written by go generate ./assets from here -->\n"
	tableEnd   = "<!-- to here. -->\n"
)

func main() {
	if len(os.Args) != 4 {
		fmt.Fprintln(os.Stderr, "usage: gallery ART_FOLDER PAGE PICTURE")
		os.Exit(2)
	}
	if err := write(os.Args[1], os.Args[2], os.Args[3]); err != nil {
		fmt.Fprintln(os.Stderr, "gallery:", err)
		os.Exit(1)
	}
}

func write(art, page, picture string) error {
	sheets, err := assets.Sprites()
	if err != nil {
		return err
	}
	var encoded bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&encoded, contactSheet(sheets)); err != nil {
		return err
	}
	if err := os.WriteFile(picture, encoded.Bytes(), 0o644); err != nil {
		return err
	}
	rows, err := table(art, sheets)
	if err != nil {
		return err
	}
	text, err := os.ReadFile(page)
	if err != nil {
		return err
	}
	before, rest, _ := strings.Cut(string(text), tableStart)
	_, after, found := strings.Cut(rest, tableEnd)
	if !found {
		return fmt.Errorf("%s: it needs the lines %q and %q", page, tableStart, tableEnd)
	}
	return os.WriteFile(page, []byte(before+tableStart+"\n"+rows+"\n"+tableEnd+after), 0o644)
}

func table(art string, sheets map[string]assets.Sheet) (string, error) {
	var b strings.Builder
	b.WriteString("| Sprite | Frame | Frames | Shows |\n|---|---|---|---|\n")
	for _, name := range slices.Sorted(maps.Keys(sheets)) {
		grid, err := os.ReadFile(filepath.Join(art, name+".txt"))
		if err != nil {
			return "", err
		}
		frames := sheets[name].Frames
		fmt.Fprintf(&b, "| `%s` | %d×%d | %d | %s |\n", name, frames[0].Dx(), frames[0].Dy(), len(frames), openingComment(string(grid)))
	}
	return b.String(), nil
}

// asCell joins a comment's lines and escapes what Markdown would misread in a table.
var asCell = strings.NewReplacer("-\n", "-", "\n", " ", "*", "×", "|", `\|`)

func openingComment(grid string) (comment string) {
	for line := range strings.Lines(grid) {
		words, isComment := strings.CutPrefix(line, "# ")
		if !isComment {
			break
		}
		comment += words
	}
	return strings.TrimSpace(asCell.Replace(comment))
}
