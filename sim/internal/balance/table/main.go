// Command table plays whole games on several seeds and prints how they went. It is `make balance`.
package main

import (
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

func run() error {
	proofs := balance.Proofs(os.Stderr)
	var names, usual []string
	for _, p := range proofs {
		names = append(names, p.Name)
		if !p.OnRequest {
			usual = append(usual, p.Name)
		}
	}
	first := flag.Int64("first", 1, "the first seed")
	count := flag.Int("seeds", 10, "how many seeds to play; the guide plays twice as many, and the long rows fewer")
	only := flag.String("only", strings.Join(usual, ","), "what to play; metropolis is played only if it is named")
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
	proofs = slices.DeleteFunc(proofs, func(p balance.Proof) bool { return !slices.Contains(chosen, p.Name) })
	failed, err := balance.Prove(os.Stdout, proofs, seeds, runtime.GOMAXPROCS(0))
	if err == nil && failed > 0 {
		return fmt.Errorf("%d of %d proofs failed", failed, len(proofs))
	}
	return err
}
