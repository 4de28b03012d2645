// Command table plays the mayor on several seeds and prints how each went. It is `make balance`.
package main

import (
	"flag"
	"fmt"
	"os"
	"runtime"

	"hearthgrid/sim/internal/balance"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "balance:", err)
		os.Exit(1)
	}
}

func run() error {
	first := flag.Int64("first", 1, "the first seed")
	seeds := flag.Int("seeds", 6, "how many seeds to play")
	difficulty := flag.String("difficulty", "normal", "gentle, normal or harsh")
	town := flag.Bool("town", false, "stop at 1,000 people")
	flag.Parse()
	if *seeds < 1 {
		return fmt.Errorf("-seeds is %d; it must be 1 or more", *seeds)
	}
	milestones := []balance.Milestone{balance.Town, balance.City}
	if *town {
		milestones = milestones[:1]
	}
	var trials []balance.Trial
	for i := range int64(*seeds) {
		trials = append(trials, balance.Trial{Seed: *first + i, Difficulty: *difficulty, Milestones: milestones})
	}
	missed, err := balance.Table(os.Stdout, trials, runtime.GOMAXPROCS(0))
	if err == nil && missed > 0 {
		return fmt.Errorf("%d of %d games fell short", missed, len(trials))
	}
	return err
}
