// Package savediff words the differences between two games: in their state, their
// rules and their commands to come. It imports sim and saves.
package savediff

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"strings"

	"hearthgrid/saves"
	"hearthgrid/sim"
)

// mostListed is how many differences are printed for each part, unless all are asked for.
const mostListed = 20

// Print lists the differences between two games, and reports whether there are any.
func Print(out io.Writer, a, b *sim.Game, all bool) (differ bool, err error) {
	ours, theirs := a.Record(), b.Record()
	list := differences{out: bufio.NewWriter(out), all: all}
	for d := range saves.Compare(ours.State, theirs.State) {
		list.add(d.Table, func() string {
			subject := cmp.Or(a.Subject(d.Table, d.Key), b.Subject(d.Table, d.Key))
			if subject == "" && max(ours.State.Table(d.Table).Rows, theirs.State.Table(d.Table).Rows) > 1 {
				subject = fmt.Sprint("row ", d.Key)
			}
			return describeDifference(subject, d)
		})
	}
	list.compareRules(ours.Rules, theirs.Rules)
	list.comparePending(ours.Pending, theirs.Pending)
	return list.total > 0, list.close()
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
	d.count++
	d.total++
	if d.all || d.count <= mostListed {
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
	d.endPart()
	if d.total == 0 {
		d.say("No differences.")
		return d.out.Flush()
	}
	d.say("\nDifferences: %d, in %s.", d.total, strings.Join(d.parts, ", "))
	return d.out.Flush()
}
