package balance

import (
	"fmt"
	"io"
	"strings"
)

// Proof is a way to play, and what has to come of it on most seeds.
type Proof struct {
	Name    string // for choosing it
	play    string
	must    string
	percent int    // of the seeds
	figure  string // what the finding of each seed counts
	fewer   int    // If it is not zero, the games are long and at most so many seeds are played.
	try     func(seed int64) (finding, error)
}

// finding is how one seed went.
type finding struct {
	held   bool
	figure int
}

// Proofs returns all that the full ruleset has to show.
func Proofs() []Proof {
	return []Proof{
		{Name: "idle-autumn", play: "No orders", must: "Nobody dies before the first winter", percent: 100, figure: "Lost", try: idleUntilWinter},
		{Name: "idle-lost", play: "No orders", must: "Lost within 3 years", percent: 80, figure: "Last day", try: idleUntilLost},
		{Name: "idle-gentle", play: "No orders, gentle", must: "All see the second spring", percent: 100, figure: "Lost", try: idleOnGentle},
		{Name: "town", play: "A town of 2,000, no hazards", must: "Keeps 90% for 2 years", percent: 100, figure: "People", fewer: 3, try: idleTown},
		{Name: "mayor", play: "The mayor", must: "1,000 people within 6 years", percent: 90, figure: "Day", try: mayorOn("normal")},
		{Name: "mayor-harsh", play: "The mayor, harsh", must: "1,000 people within 6 years", percent: 50, figure: "Day", try: mayorOn("harsh")},
	}
}

const proofRow = "| %-27s | %-35s | %-8s | %-8s | %-6s | %s |\n"

// Prove plays each proof on some seeds, so many at a time. It writes a row for each, and returns how many failed.
func Prove(to io.Writer, proofs []Proof, seeds []int64, atOnce int) (failed int, err error) {
	head := fmt.Sprintf(proofRow, "Play", "Must happen", "Needed", "Held", "Result", "By seed; * is a miss")
	rule := strings.Map(func(r rune) rune {
		if r == '|' || r == '\n' {
			return r
		}
		return '-'
	}, head)
	if _, err := io.WriteString(to, head+rule); err != nil {
		return 0, err
	}
	for _, p := range proofs {
		row, passed, err := p.prove(seeds, atOnce)
		if err != nil {
			return failed, err
		}
		if !passed {
			failed++
		}
		if _, err := io.WriteString(to, row); err != nil {
			return failed, err
		}
	}
	return failed, nil
}

func (p Proof) prove(seeds []int64, atOnce int) (row string, passed bool, err error) {
	if p.fewer > 0 {
		seeds = seeds[:min(p.fewer, len(seeds))]
	}
	held, figures := 0, make([]string, 0, len(seeds))
	for found, err := range inOrder(seeds, atOnce, p.try) {
		if err != nil {
			return "", false, fmt.Errorf("%s, seed %d: %w", p.Name, seeds[len(figures)], err)
		}
		figure := fmt.Sprint(found.figure)
		if found.held {
			held++
		} else {
			figure += "*"
		}
		figures = append(figures, figure)
	}
	needed, result := (p.percent*len(seeds)+99)/100, "ok"
	if held < needed {
		result = "FAILED"
	}
	share := func(n int) string { return fmt.Sprint(n, " of ", len(seeds)) }
	return fmt.Sprintf(proofRow, p.play, p.must, share(needed), share(held), result, p.figure+": "+strings.Join(figures, " ")), held >= needed, nil
}
