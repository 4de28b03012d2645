// Package words puts numbers and lists into the sentences that the player reads, so that the simulation
// and the window write them alike. It imports nothing of the game.
package words

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Number returns a number with commas, as in "1,150".
func Number[N ~int | ~int32 | ~int64](n N) string {
	digits := strconv.FormatInt(int64(n), 10)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Counted returns a number with its noun, as in "1 person" and "2 people".
func Counted[N ~int | ~int32 | ~int64](n N, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return Number(n) + " " + many
}

// List joins some words, as in "wood, stone and planks".
func List(items []string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}

// Article returns "a" or "an" for a noun in lower case.
func Article(noun string) string {
	if strings.IndexAny(noun, "aeiou") == 0 {
		return "an"
	}
	return "a"
}

// WithArticle puts its Article before a noun.
func WithArticle(noun string) string { return Article(noun) + " " + noun }

// Capitalised returns some text with its first letter in upper case.
func Capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// IsOneLine reports whether some text is valid UTF-8 with no line break or other control character.
func IsOneLine(text string) bool {
	return utf8.ValidString(text) && !strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) })
}
