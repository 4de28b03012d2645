package main

import (
	"bufio"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hearthgrid/saves"
	"hearthgrid/sim/protocol"
)

type diffCommand struct {
	A   string `arg:"" help:"A save."`
	B   string `arg:"" help:"Another."`
	All bool   `help:"List every difference, not only the first 20 of each component."`
}

const mostListed = 20

func (diffCommand) Help() string {
	return "It compares the state, the rules and the commands to come, and not the history or the format. " +
		"The exit status is 1 if they differ.\n\nExample: hearthgrid diff noon.hgsave day2.hgsave"
}

func (c diffCommand) Run(to console) error {
	a, _, errA := load(c.A)
	b, _, errB := load(c.B)
	if err := cmp.Or(errA, errB); err != nil {
		return err
	}
	ours, theirs := a.Record(), b.Record()
	list := differences{out: bufio.NewWriter(to.out), all: c.All}
	for d := range saves.Compare(ours.State, theirs.State) {
		list.add(d.Table, func() string {
			subject := cmp.Or(a.Subject(d.Table, d.Key), b.Subject(d.Table, d.Key))
			if subject == "" && max(ours.State.Table(d.Table).Rows, theirs.State.Table(d.Table).Rows) > 1 {
				subject = fmt.Sprint("row ", d.Key)
			}
			return describeDifference(subject, d)
		})
	}
	list.compareRules(string(ours.Rules), string(theirs.Rules))
	list.comparePending(ours.Pending, theirs.Pending)
	return list.close()
}

func describeDifference(subject string, d saves.Difference) string {
	if subject != "" {
		subject += ": "
	}
	return fmt.Sprintf("%s%s: %s → %s", subject, strings.TrimSuffix(d.Table+"."+d.Field, "."), d.A, d.B)
}

// differences lists them part by part, and counts them.
type differences struct {
	out *bufio.Writer // it keeps its first error for close
	all bool

	parts []string
	count int // in the last part
	total int
}

func (d *differences) add(part string, line func() string) {
	if len(d.parts) == 0 || d.parts[len(d.parts)-1] != part {
		d.endPart()
		d.parts = append(d.parts, part)
	}
	if d.count, d.total = d.count+1, d.total+1; d.all || d.count <= mostListed {
		d.say("%s", line())
	}
}

func (d *differences) endPart() {
	if !d.all && d.count > mostListed {
		d.say("… and %d more in %s", d.count-mostListed, d.parts[len(d.parts)-1])
	}
	d.count = 0
}

func (d *differences) say(format string, args ...any) {
	_, _ = fmt.Fprintf(d.out, format+"\n", args...)
}

func (d *differences) close() error {
	if d.endPart(); d.total == 0 {
		d.say("No differences.")
		return d.out.Flush()
	}
	d.say("\nDifferences: %d, in %s.", d.total, strings.Join(d.parts, ", "))
	return cmp.Or(d.out.Flush(), errFound)
}

func (d *differences) compareRules(a, b string) {
	ours, theirs := settingsOf(a), settingsOf(b)
	value := func(settings []setting, key string) string {
		if i := slices.IndexFunc(settings, func(s setting) bool { return s.key == key }); i >= 0 {
			return settings[i].value
		}
		return "absent"
	}
	for i, s := range slices.Concat(ours, theirs) {
		if x, y := value(ours, s.key), value(theirs, s.key); x != y && (i < len(ours) || x == "absent") {
			d.add("rules", func() string { return fmt.Sprintf("rules: %s: %s → %s", s.key, x, y) })
		}
	}
}

type setting struct{ key, value string }

// settingsOf flattens rules as a Record spells them: a key to a line, and a name
// first in each good and building.
func settingsOf(rules string) (settings []setting) {
	var heading, path string
	for line := range strings.Lines(rules) {
		switch key, value, _ := strings.Cut(strings.TrimSpace(line), " = "); {
		case strings.HasPrefix(key, "["):
			heading = strings.Trim(key, "[]")
			path = heading
		case key == "name":
			path = heading + "." + strings.Trim(value, `'"`)
		case key != "":
			settings = append(settings, setting{path + "." + key, value})
		}
	}
	return settings
}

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
