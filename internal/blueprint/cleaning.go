package blueprint

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// Word processors turn a hyphen into a dash.
var dashes = strings.NewReplacer("–", "-", "—", "-", "−", "-")

// unquoted returns a line without the ">" that e-mail quotes with. A line with which chat fences
// code becomes empty.
func unquoted(line string) string {
	line = strings.TrimLeftFunc(line, func(r rune) bool { return r == '>' || unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) })
	if strings.HasPrefix(line, "```") {
		return ""
	}
	return line
}

// plain returns part of a line in lower case, with ordinary spaces, digits and hyphens.
func plain(text string) string {
	return strings.ToLower(dashes.Replace(width.Fold.String(CleanLine(text))))
}

// CleanLine returns a name or description on one line, without stray spaces or invisible characters.
func CleanLine(text string) string {
	visible := strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) || unicode.IsSpace(r) {
			return r
		}
		return -1
	}, text)
	return strings.Join(strings.Fields(visible), " ")
}
