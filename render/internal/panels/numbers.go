package panels

import (
	"cmp"
	"fmt"
	"image/color"
	"strconv"
	"strings"

	"hearthgrid/internal/words"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// number writes n in full, as the simulation's own sentences do.
func number[N ~int32 | ~int64 | ~int](n N) string { return words.Number(n) }

// abbreviated writes n in at most four characters and a sign, rounded towards zero.
func abbreviated[N ~int32 | ~int64](n N) string {
	switch size := max(n, -n); {
	case size < 10_000:
		return strconv.Itoa(int(n))
	case size < 1_000_000:
		return fmt.Sprint(n/1000, "k")
	case size < 10_000_000:
		return fmt.Sprintf("%.1fM", float64(n/100_000)/10)
	case size < 1_000_000_000:
		return fmt.Sprint(n/1_000_000, "M")
	default:
		return fmt.Sprint(n/1_000_000_000, "G")
	}
}

func counted(n int32, one, many string) string { return words.Counted(n, one, many) }

func coins(n protocol.Money) string { return words.Counted(n, "coin", "coins") }

// signColour is green for a gain and red for a loss.
func signColour[N ~int32 | ~int64](n N) color.NRGBA {
	return [...]color.NRGBA{ui.Bad, ui.Faint, ui.Good}[cmp.Compare(n, 0)+1]
}

// signed writes a gain or a loss in full.
func signed(n protocol.Money) ui.Line {
	if n > 0 {
		return ui.Line{Text: "+" + number(n), Colour: signColour(n)}
	}
	return ui.Line{Text: number(n), Colour: signColour(n)}
}

// amountOf writes "2 planks" and "1 plank", but "1 glass".
func amountOf(n protocol.Amount, good string) string {
	if n == 1 && !strings.HasSuffix(good, "ss") {
		good = strings.TrimSuffix(good, "s")
	}
	return number(n) + " " + good
}

// formatDuration writes a time in game days. One under a day is written in minutes and seconds at
// normal speed.
func formatDuration(ticks protocol.Tick) string {
	switch seconds := ticks / protocol.TicksPerSecond; {
	case ticks >= protocol.TicksPerDay:
		return fmt.Sprintf("%.1f days", float64(ticks)/float64(protocol.TicksPerDay))
	case seconds >= 60:
		return fmt.Sprintf("%d min %d s", seconds/60, seconds%60)
	default:
		return fmt.Sprintf("%d s", seconds)
	}
}

func fraction(share protocol.Permille) float64 { return float64(share) / float64(protocol.Full) }

func percent(share protocol.Permille) string { return fmt.Sprint(share/10, "%") }
