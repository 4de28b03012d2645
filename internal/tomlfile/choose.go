package tomlfile

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/width"
)

// longestName bounds what is compared and echoed of a name that someone typed.
const longestName = 64

// longestList is the most valid names that an error spells out.
const longestList = 48

// Choose returns the index of name among the valid ones, whatever its letter
// case and whether its words are joined by spaces, hyphens or underscores.
// Otherwise the error is that of Unknown.
func Choose(what, name string, valid []string) (int, error) {
	if i := slices.Index(valid, normalised(name)); i >= 0 {
		return i, nil
	}
	return 0, Unknown(what, name, valid)
}

// Unknown returns the error for a name that is not among the valid ones. It lists
// them if they are few, and suggests one only if it is near.
func Unknown(what, name string, valid []string) error {
	if len(name) > longestName {
		return fmt.Errorf("unknown %s %q…", what, name[:longestName])
	}
	message := fmt.Sprintf("unknown %s %q", what, name)
	if near, found := Nearest(normalised(name), valid); found {
		message += fmt.Sprintf("; did you mean %q?", near)
	}
	if len(valid) > 0 && len(valid) <= longestList {
		message += fmt.Sprintf(" (valid: %s)", strings.Join(valid, ", "))
	}
	return errors.New(message)
}

func normalised(name string) string {
	return strings.ToLower(strings.NewReplacer(" ", "_", "-", "_").Replace(strings.TrimSpace(width.Fold.String(name))))
}

// Nearest returns the valid name that typed is most likely a slip for. Of equals it is the first.
func Nearest(typed string, valid []string) (best string, found bool) {
	var least int
	for _, name := range valid {
		slips := countSlips(typed, name)
		if isNear(typed, name, slips) && (!found || slips < least) {
			best, least, found = name, slips, true
		}
	}
	return best, found
}

// countSlips is the edit distance, except that swapping two neighbouring letters counts as one.
func countSlips(typed, name string) int {
	slips, letters := levenshtein.ComputeDistance(typed, name), []rune(typed)
	for i := 1; i < len(letters); i++ {
		swapped := slices.Clone(letters)
		swapped[i-1], swapped[i] = swapped[i], swapped[i-1]
		slips = min(slips, 1+levenshtein.ComputeDistance(string(swapped), name))
	}
	return slips
}

// isNear allows a slip in every four letters. It allows two if the names start alike, as
// people seldom mistype a beginning, and any number if one name only adds to the other.
func isNear(typed, name string, slips int) bool {
	const lettersPerSlip, stem = 4, 3
	short, long := typed, name
	if utf8.RuneCountInString(short) > utf8.RuneCountInString(long) {
		short, long = long, short
	}
	switch {
	case slips <= (utf8.RuneCountInString(long)+1)/lettersPerSlip && slips <= stem:
		return true
	case len(short) < stem:
		return false
	case slips <= 2 && strings.HasPrefix(long, short[:stem]):
		return true
	default:
		return len(short) > stem && strings.HasPrefix(long, short) || strings.HasSuffix(long, "_"+short)
	}
}
