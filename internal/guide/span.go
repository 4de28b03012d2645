package guide

import (
	"fmt"
	"strings"

	"hearthgrid/sim/protocol"
)

// Span returns a length of game time as "5 hours" or "2.5 days".
func Span(ticks protocol.Tick) string {
	const hour = protocol.TicksPerDay / 24
	switch hours := (max(ticks, 0) + hour - 1) / hour; {
	case hours == 1:
		return "1 hour"
	case hours < 24:
		return fmt.Sprint(int(hours), " hours")
	}
	days := strings.TrimSuffix(fmt.Sprintf("%.1f", float64(ticks)/float64(protocol.TicksPerDay)), ".0")
	if days == "1" {
		return "1 day"
	}
	return days + " days"
}
