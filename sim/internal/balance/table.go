package balance

import (
	"cmp"
	"fmt"
	"io"
	"strings"
)

// Table plays trials that have the same milestones, so many at a time. It writes a row for each as
// soon as those before it are written, and returns how many fell short.
func Table(to io.Writer, trials []Trial, atOnce int) (missed int, err error) {
	if _, err := io.WriteString(to, heading(trials[0].Milestones)); err != nil {
		return 0, err
	}
	for outcome, err := range inOrder(trials, atOnce, Play) {
		if err != nil {
			return missed, fmt.Errorf("seed %d: %w", outcome.Seed, err)
		}
		if len(outcome.Misses()) > 0 {
			missed++
		}
		if _, err := io.WriteString(to, outcome.row()); err != nil {
			return missed, err
		}
	}
	return missed, nil
}

func heading(milestones []Milestone) string {
	cells := []string{"Seed"}
	for _, m := range milestones {
		cells = append(cells, fmt.Sprintf("Day of %d", m.People), "Orders")
	}
	cells = append(cells, "People", "Lost", "Refused", "Result")
	return line(cells) + strings.Repeat("|"+strings.Repeat("-", cellWidth+2), len(cells)) + "|\n"
}

func (o Outcome) row() string {
	cells := []string{fmt.Sprint(o.Seed)}
	for i := range o.Milestones {
		if i < len(o.Arrivals) {
			cells = append(cells, fmt.Sprint(o.Arrivals[i].Day), fmt.Sprint(o.Arrivals[i].Orders))
		} else {
			cells = append(cells, "-", "-")
		}
	}
	return line(append(cells, fmt.Sprint(o.People), fmt.Sprint(o.Lost), fmt.Sprint(o.Refused), cmp.Or(strings.Join(o.Misses(), "; "), "ok")))
}

// cellWidth is fixed, as a row is written before the later ones are known.
const cellWidth = 12

func line(cells []string) string {
	var text strings.Builder
	for _, cell := range cells {
		fmt.Fprintf(&text, "| %-*s ", cellWidth, cell)
	}
	return text.String() + "|\n"
}
