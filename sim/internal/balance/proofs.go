package balance

import (
	"fmt"
	"io"
	"strings"
)

// Proof is a way to play, and what has to come of it on most seeds.
type Proof struct {
	Name      string // for choosing it
	OnRequest bool   // It is too long to be played unless it is chosen.
	play      string
	must      string
	percent   int    // of the seeds
	figure    string // what the finding of each seed counts
	fewer     int    // If it is not zero, the games are long and at most so many seeds are played.
	try       func(seed int64) (finding, error)
	elsewhere func(seeds []int64) (verdict, error) // If it is not nil, it plays and judges all the seeds instead.
}

// finding is how one seed went.
type finding struct {
	held   bool
	figure string
}

// verdict is how all the seeds went, in the words of the table.
type verdict struct {
	needed, held, figures string
	passed                bool
}

// Proofs returns all that the full ruleset has to show. The longest tells of its progress as news.
func Proofs(news io.Writer) []Proof {
	generated := &towns{untouched: map[int64]func() (ending, error){}}
	without := func(name, what string, kinds ...string) Proof {
		return Proof{Name: name, play: "The same, " + what, must: "Ends at least 15% smaller than that", percent: 100, figure: "People", fewer: 3, try: generated.shrinksWithout(kinds...)}
	}
	return []Proof{
		{Name: "idle-autumn", play: "No orders", must: "Nobody dies before the first winter", percent: 100, figure: "Lost", try: idleUntilWinter},
		{Name: "idle-lost", play: "No orders", must: "Lost within 3 years", percent: 80, figure: "Last day", try: idleUntilLost},
		{Name: "idle-gentle", play: "No orders, gentle", must: "All see the second spring", percent: 100, figure: "Lost", try: idleOnGentle},
		{Name: "guide", play: guidePlay, must: "No first-winter deaths, and a town", elsewhere: askTheGuide},
		{Name: "sprawl", play: "Only districts, fields, power", must: "Never a large town in 6 years", percent: 100, figure: "Most people", try: sprawl},
		{Name: "mayor", play: "The mayor", must: "A large town within 6 years", percent: 90, figure: "Day/orders", try: mayorOn("normal")},
		{Name: "mayor-harsh", play: "The mayor, harsh", must: "A large town within 6 years", percent: 50, figure: "Day/orders", try: mayorOn("harsh")},
		{Name: "metropolis", OnRequest: true, play: "The mayor, on a large map", must: "Wins in at most 1,500 orders", percent: 100, figure: "At the end", fewer: 1, try: metropolis(news)},
		{Name: "town", play: "A town of 2,000, no hazards", must: "Keeps 90% for 2 years", percent: 100, figure: "People", fewer: 3, try: generated.keepsItsPeople},
		without("no-industry", "with no industry", "industrial"),
		without("no-shops", "with no shops", "commercial"),
		without("no-services", "with no services", "clinic", "school", "park", "tavern"),
	}
}

func (p Proof) prove(seeds []int64, atOnce int) (verdict, error) {
	if p.elsewhere != nil {
		return p.elsewhere(seeds)
	}
	if p.fewer > 0 {
		seeds = seeds[:min(p.fewer, len(seeds))]
	}
	held, figures := 0, make([]string, 0, len(seeds))
	for found, err := range inOrder(seeds, atOnce, p.try) {
		if err != nil {
			return verdict{}, fmt.Errorf("seed %d: %w", seeds[len(figures)], err)
		}
		if found.held {
			held++
		} else {
			found.figure += "*"
		}
		figures = append(figures, found.figure)
	}
	needed := (p.percent*len(seeds) + 99) / 100
	share := func(n int) string { return fmt.Sprint(n, " of ", len(seeds)) }
	return verdict{needed: share(needed), held: share(held), passed: held >= needed, figures: p.figure + ": " + strings.Join(figures, " ")}, nil
}
