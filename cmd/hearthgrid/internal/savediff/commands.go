package savediff

import (
	"fmt"

	"hearthgrid/internal/commandkey"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// comparePending leaves out what both end with, so that a save and a later one of the
// same game differ only in the commands given between them.
func (r *Result) comparePending(a, b []protocol.TimedCommand) {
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
			r.add(sim.Difference{Table: "commands to come", Subject: fmt.Sprint("command to come ", i+1), A: x, B: y})
		}
	}
}
