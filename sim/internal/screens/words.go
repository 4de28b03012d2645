package screens

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"hearthgrid/sim/protocol"
)

// number writes n in full, with commas from five digits on, as the window does.
func number(n int64) string {
	digits := strconv.FormatInt(n, 10)
	for i := len(digits) - 3; max(n, -n) >= 10_000 && i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

func numberOrDash(n int64) string {
	if n == 0 {
		return "-"
	}
	return number(n)
}

func counted(n int64, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return number(n) + " " + many
}

// signed writes a gain or a loss, and colours it.
func signed(n int64, text string) protocol.Cell {
	switch {
	case n > 0:
		return protocol.Cell{Text: "+" + text, Tone: protocol.GoodTone}
	case n < 0:
		return protocol.Cell{Text: text, Tone: protocol.BadTone}
	default:
		return protocol.Cell{Text: "-"}
	}
}

// pointsCell writes thousandths as signed percentage points.
func pointsCell(points int64) protocol.Cell {
	whole := fmt.Sprint(max(points, -points) / 10)
	if tenths := max(points, -points) % 10; tenths != 0 {
		whole += fmt.Sprint(".", tenths)
	}
	if points < 0 {
		whole = "-" + whole
	}
	return signed(points, whole+"%")
}

// shareOf returns a part of a whole. It is zero if the whole is.
func shareOf(part, whole int64) protocol.Permille {
	return protocol.Permille(min(part, whole) * int64(protocol.Full) / max(whole, 1))
}

func percentCell(share protocol.Permille, tone protocol.Tone) protocol.Cell {
	return protocol.Cell{Text: fmt.Sprint(share/10, "%"), Share: share, Tone: tone}
}

func capitalised(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	return string(unicode.ToUpper(first)) + s[size:]
}

// uncapitalised makes a sentence a part of another.
func uncapitalised(s string) string { return strings.ToLower(s[:1]) + s[1:] }
