package saves

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// longestName is the most characters in the name of a save. At four bytes each, it
// fits every file system.
const longestName = 60

// Kind says who made a save, and why.
type Kind string

// The kinds. The name of any but a Named one begins with its kind.
const (
	Named    Kind = ""
	Quick    Kind = "quick"
	Colony   Kind = "colony" // written on leaving it
	Autosave Kind = "autosave"
	Future   Kind = "future" // what a player gave up by taking over in the past or by loading the quick save
	Crash    Kind = "crash"
)

var (
	ownName = regexp.MustCompile(`^(?:(quick)|(quick|colony|autosave|future|crash)-(-?\d+)-(\d+)(?:@([\pL\pM\pN-]+))?)$`)
	// Windows takes these for devices, whatever follows a dot.
	deviceName = regexp.MustCompile(`(?i)^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)`)
)

// fileFor returns the file of a name that a player typed. Whatever some system
// forbids or the game keeps for itself is percent-encoded, so no two names share one.
func fileFor(name string) (string, error) {
	name = strings.TrimSpace(name)
	switch n := utf8.RuneCountInString(name); {
	case n == 0:
		return "", errors.New("a save needs a name")
	case n > longestName:
		return "", fmt.Errorf("the name has %d characters; the limit is %d", n, longestName)
	case !utf8.ValidString(name):
		return "", errors.New("the name is not valid text")
	}
	taken := name[0] == '.' || deviceName.MatchString(name) || ownName.MatchString(strings.ToLower(name))
	var file strings.Builder
	for i, r := range name {
		if r < utf8.RuneSelf && (i == 0 && taken || unicode.IsControl(r) || strings.ContainsRune(`<>:"/\|?*%`, r)) {
			fmt.Fprintf(&file, "%%%02X", r)
		} else {
			file.WriteRune(r)
		}
	}
	return file.String() + Extension, nil
}

// Title returns what to call the save in a file: the name that the player typed, or
// words for its kind.
func Title(file string) string {
	return TitleWithTown(file, "")
}

// TitleWithTown is Title for a save whose town is known, and names that in place of a colony's number.
func TitleWithTown(file, town string) string {
	title, _ := describeFile(file, town)
	return title
}

func describeFile(file, town string) (title string, kind Kind) {
	stem := strings.TrimSuffix(file, filepath.Ext(file))
	if own := ownName.FindStringSubmatch(stem); own != nil {
		kind = Kind(own[1] + own[2])
		if own[1] != "" {
			return "Quick save", kind
		}
		town = cmp.Or(town, own[5])
		if kind == Colony {
			return fmt.Sprintf("%s (%s)", cmp.Or(town, "Colony "+own[3]), own[4]), kind
		}
		words := map[Kind]string{Quick: "Quick save", Autosave: "Autosave", Future: "Abandoned future", Crash: "Crash"}
		return fmt.Sprintf("%s of %s (%s)", words[kind], cmp.Or(town, "colony "+own[3]), own[4]), kind
	}
	if typed, err := url.PathUnescape(stem); err == nil && utf8.ValidString(typed) {
		return typed, Named
	}
	return stem, Named
}
