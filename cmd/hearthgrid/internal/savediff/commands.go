package savediff

import (
	"fmt"
	"strings"

	"hearthgrid/sim/protocol"
)

// comparePending leaves out what both end with, so that a save and a later one of the
// same game differ only in the commands given between them.
func (d *differences) comparePending(a, b []protocol.TimedCommand) {
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	spell := func(commands []protocol.TimedCommand, i int) string {
		if i >= len(commands) {
			return "absent"
		}
		return spellCommand(commands[i])
	}
	for i := range max(len(a), len(b)) {
		if x, y := spell(a, i), spell(b, i); x != y {
			d.add("commands to come", func() string { return fmt.Sprintf("command to come %d: %s → %s", i+1, x, y) })
		}
	}
}

// spellCommand gives the fields that the verb reads, by their keys in a scenario.
func spellCommand(timed protocol.TimedCommand) string {
	c := timed.Command
	where, fields := fmt.Sprintf("x=%d y=%d", c.At.X, c.At.Y), ""
	if c.Drag {
		where += fmt.Sprintf(" to_x=%d to_y=%d", c.To.X, c.To.Y)
	}
	switch c.Do {
	case protocol.Place:
		facing := fmt.Sprint(c.Facing) // one that will be refused has no name
		if names := protocol.FacingNames(); int(c.Facing) < len(names) {
			facing = names[c.Facing]
		}
		fields = fmt.Sprintf("kind=%s %s facing=%s", c.Kind, where, facing)
	case protocol.AutoPlace:
		fields = "kind=" + c.Kind
	case protocol.Bulldoze:
		fields = where
	case protocol.SetPriority:
		fields = fmt.Sprintf("%s priority=%d", where, c.Priority)
	case protocol.SetActive:
		fields = fmt.Sprintf("%s active=%t", where, c.Active)
	case protocol.SetStockTarget:
		fields = fmt.Sprintf("good=%s amount=%d", c.Good, c.Amount)
	case protocol.Undo:
	}
	return strings.TrimSpace(fmt.Sprintf("tick %d %s %s", timed.Tick, c.Do, fields))
}
