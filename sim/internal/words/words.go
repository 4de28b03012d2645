// Package words puts numbers and lists into the sentences that the simulation writes for the player. It imports
// nothing of the game.
package words

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// Number returns a number with commas, as in "1,150".
func Number[N ~int | ~int32 | ~int64](n N) string {
	return message.NewPrinter(language.English).Sprint(int64(n))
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

// WithArticle puts "a" or "an" before a noun in lower case.
func WithArticle(noun string) string {
	if strings.IndexAny(noun, "aeiou") == 0 {
		return "an " + noun
	}
	return "a " + noun
}

// Capitalised returns some text with its first letter in upper case.
func Capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
