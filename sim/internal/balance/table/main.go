// Command table plays whole games on several seeds and prints how they went. It is `make balance`.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"

	"hearthgrid/sim/internal/balance"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "balance:", err)
		os.Exit(1)
	}
}

// growth names the table of the mayor's milestones, which follows the proofs.
const growth = "growth"

// citySeeds is how many seeds that table has unless -seeds is given, as its games are the longest.
const citySeeds = 6

func run() error {
	var names []string
	for _, p := range balance.Proofs() {
		names = append(names, p.Name)
	}
	names = append(names, growth)
	first := flag.Int64("first", 1, "the first seed")
	count := flag.Int("seeds", 10, fmt.Sprintf("how many seeds to play; unless it is given, growth plays %d", citySeeds))
	only := flag.String("only", strings.Join(names, ","), "what to play")
	difficulty := flag.String("difficulty", "normal", "for growth: gentle, normal or harsh")
	town := flag.Bool("town", false, "for growth: stop at 1,000 people")
	flag.Parse()
	if *count < 1 {
		return fmt.Errorf("-seeds is %d; it must be 1 or more", *count)
	}
	chosen := strings.Split(*only, ",")
	for _, name := range chosen {
		if !slices.Contains(names, name) {
			return fmt.Errorf("-only names %q; it takes any of %s", name, strings.Join(names, ","))
		}
	}
	var seeds []int64
	for i := range int64(*count) {
		seeds = append(seeds, *first+i)
	}
	err := prove(chosen, seeds)
	if !slices.Contains(chosen, growth) {
		return err
	}
	if !given("seeds") {
		seeds = seeds[:citySeeds]
	}
	return errors.Join(err, grow(seeds, *difficulty, *town))
}

func given(name string) (found bool) {
	flag.Visit(func(f *flag.Flag) { found = found || f.Name == name })
	return found
}

func prove(names []string, seeds []int64) error {
	proofs := slices.DeleteFunc(balance.Proofs(), func(p balance.Proof) bool { return !slices.Contains(names, p.Name) })
	if len(proofs) == 0 {
		return nil
	}
	failed, err := balance.Prove(os.Stdout, proofs, seeds, runtime.GOMAXPROCS(0))
	fmt.Println()
	if err == nil && failed > 0 {
		return fmt.Errorf("%d of %d proofs failed", failed, len(proofs))
	}
	return err
}

func grow(seeds []int64, difficulty string, townOnly bool) error {
	milestones := []balance.Milestone{balance.Town, balance.City}
	if townOnly {
		milestones = milestones[:1]
	}
	var trials []balance.Trial
	for _, seed := range seeds {
		trials = append(trials, balance.Trial{Seed: seed, Difficulty: difficulty, Milestones: milestones})
	}
	missed, err := balance.Table(os.Stdout, trials, runtime.GOMAXPROCS(0))
	if err == nil && missed > 0 {
		return fmt.Errorf("%d of %d games fell short", missed, len(trials))
	}
	return err
}
