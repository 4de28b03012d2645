package saves

import (
	"fmt"
	"path/filepath"
	"strings"
	"unicode"
	"unicode/utf8"

	"hearthgrid/internal/words"
	"hearthgrid/sim/protocol"
)

// longestSuffix is the most characters of a town's name in that of a file. At four bytes each,
// they leave room for the longest seed within 255 bytes.
const longestSuffix = 40

// isTownName reports whether a header's name is safe to show. Unlike the state, a header is
// shown with no simulation to check it.
func isTownName(name string) bool {
	return words.IsOneLine(name) && utf8.RuneCountInString(name) <= protocol.LongestName
}

// townSuffix returns what a town adds to the name of a file, which is nothing if it has no letter or digit.
// It keeps only those, so that no file system or shell reads a meaning into it. It comes last, so that
// no town makes the file a hidden one or one of Windows's devices.
func townSuffix(town string) string {
	parts := strings.FieldsFunc(town, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) })
	if len(parts) == 0 {
		return ""
	}
	return fmt.Sprintf("@%.*s", longestSuffix, strings.Join(parts, "-"))
}

// NamesOtherTown reports whether the file of a colony's save is named after some other town than this one.
// A file that names no town does not.
func NamesOtherTown(path, town string) bool {
	own := ownName.FindStringSubmatch(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
	return own != nil && own[5] != "" && "@"+own[5] != townSuffix(town)
}
