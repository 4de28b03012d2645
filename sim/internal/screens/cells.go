package screens

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"hearthgrid/internal/words"
	"hearthgrid/sim/protocol"
)

func numberOrDash(n int64) string {
	if n == 0 {
		return "-"
	}
	return words.Number(n)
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

// uncapitalised makes a sentence a part of another.
func uncapitalised(s string) string { return withFirst(s, strings.ToLower) }

func withFirst(s string, change func(string) string) string {
	_, size := utf8.DecodeRuneInString(s)
	return change(s[:size]) + s[size:]
}
