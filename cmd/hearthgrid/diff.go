package main

import (
	"bufio"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hearthgrid/saves"
	"hearthgrid/sim"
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
		list.add(d.Table, func() string { return describeDifference(d, a, b) })
	}
	list.compareRules(string(ours.Rules), string(theirs.Rules))
	list.comparePending(ours.Pending, theirs.Pending)
	return list.close()
}

func describeDifference(d saves.Difference, a, b *sim.Game) string {
	subject := cmp.Or(a.Subject(d.Table, d.Key), b.Subject(d.Table, d.Key), fmt.Sprint("row ", d.Key))
	return fmt.Sprintf("%s: %s: %s → %s", subject, strings.TrimSuffix(d.Table+"."+d.Field, "."), d.A, d.B)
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

func (d *differences) comparePending(a, b []protocol.TimedCommand) {
	spell := func(commands []protocol.TimedCommand, i int) string {
		if i >= len(commands) {
			return "absent"
		}
		return fmt.Sprintf("tick %d %+v", commands[i].Tick, commands[i].Command)
	}
	for i := range max(len(a), len(b)) {
		if x, y := spell(a, i), spell(b, i); x != y {
			d.add("commands to come", func() string { return fmt.Sprintf("command to come %d: %s → %s", i+1, x, y) })
		}
	}
}
