package tomlfile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/width"
)

// longestName bounds what is compared and echoed of a name that someone typed.
const longestName = 64

// longestList is the most valid names that an error spells out.
const longestList = 48

// Choose returns the index of name among the valid ones, whatever its letter
// case and whether its words are joined by spaces, hyphens or underscores.
// Otherwise the error offers the nearest.
func Choose(what, name string, valid []string) (int, error) {
	typed := strings.ToLower(strings.NewReplacer(" ", "_", "-", "_").Replace(strings.TrimSpace(width.Fold.String(name))))
	if i := slices.Index(valid, typed); i >= 0 {
		return i, nil
	}
	if len(name) > longestName {
		return 0, fmt.Errorf("unknown %s %q…", what, name[:longestName])
	}
	if len(valid) == 0 {
		return 0, fmt.Errorf("unknown %s %q", what, name)
	}
	nearest := slices.MinFunc(valid, func(a, b string) int {
		return levenshtein.ComputeDistance(typed, a) - levenshtein.ComputeDistance(typed, b)
	})
	if len(valid) > longestList {
		return 0, fmt.Errorf("unknown %s %q; did you mean %q?", what, name, nearest)
	}
	return 0, fmt.Errorf("unknown %s %q; did you mean %q? (valid: %s)", what, name, nearest, strings.Join(valid, ", "))
}
