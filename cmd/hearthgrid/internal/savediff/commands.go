package savediff

import (
	"fmt"

	"hearthgrid/internal/commandkey"
	"hearthgrid/sim/protocol"
)

// comparePending leaves out what both end with, so that a save and a later one of the
// same game differ only in the commands given between them.
func (d *differences) comparePending(a, b []protocol.TimedCommand) {
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	describe := func(commands []protocol.TimedCommand, i int) string {
		if i >= len(commands) {
			return "absent"
		}
		return fmt.Sprintf("tick %d %s", commands[i].Tick, commandkey.Format(commands[i].Command))
	}
	for i := range max(len(a), len(b)) {
		if x, y := describe(a, i), describe(b, i); x != y {
			d.add("commands to come", func() string { return fmt.Sprintf("command to come %d: %s → %s", i+1, x, y) })
		}
	}
}
