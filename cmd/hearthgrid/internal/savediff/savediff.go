// Package savediff lists the differences between two games: in their state, their
// rules and their commands to come. It imports sim and commandkey.
package savediff

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"hearthgrid/sim"
)

// mostListed is how many differences are listed for each part, unless all are asked for.
const mostListed = 20

// Result is how two games differ.
type Result struct {
	Same        bool             `json:"same"`
	Count       int              `json:"count"` // of all differences, listed or not
	Parts       []Part           `json:"parts"`
	Differences []sim.Difference `json:"differences"`

	all bool
}

// Part counts the differences in one table, in the rules or in the commands to come.
type Part struct {
	Name   string `json:"name"`
	Count  int    `json:"count"`
	Listed int    `json:"listed"`
}

// Compare returns how two games differ. Unless all are asked for, it lists only the first few of each part.
func Compare(a, b *sim.Game, all bool) *Result {
	r := &Result{Parts: []Part{}, Differences: []sim.Difference{}, all: all}
	for d := range a.Differences(b) {
		r.add(d)
	}
	ours, theirs := a.Record(), b.Record()
	r.compareRules(ours, theirs)
	r.comparePending(ours.Pending, theirs.Pending)
	r.Same = r.Count == 0
	return r
}

func (r *Result) add(d sim.Difference) {
	if len(r.Parts) == 0 || r.Parts[len(r.Parts)-1].Name != d.Table {
		r.Parts = append(r.Parts, Part{Name: d.Table})
	}
	part := &r.Parts[len(r.Parts)-1]
	part.Count++
	r.Count++
	if r.all || part.Listed < mostListed {
		part.Listed++
		r.Differences = append(r.Differences, d)
	}
}

// Print writes the result as text, a difference to a line.
func (r *Result) Print(out io.Writer) error {
	if r.Same {
		_, err := fmt.Fprintln(out, "No differences.")
		return err
	}
	var text strings.Builder
	var names []string
	rest := r.Differences
	for _, part := range r.Parts {
		for _, d := range rest[:part.Listed] {
			about := slices.DeleteFunc([]string{d.Subject, d.Field}, func(s string) bool { return s == "" })
			fmt.Fprintf(&text, "%s: %s → %s\n", strings.Join(about, ": "), d.A, d.B)
		}
		if part.Count > part.Listed {
			fmt.Fprintf(&text, "… and %d more in %s\n", part.Count-part.Listed, part.Name)
		}
		names, rest = append(names, part.Name), rest[part.Listed:]
	}
	_, err := fmt.Fprintf(out, "%s\nDifferences: %d, in %s.\n", &text, r.Count, strings.Join(names, ", "))
	return err
}
