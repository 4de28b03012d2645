// Package seeded makes property tests repeat. Only tests import it, and it imports
// only the standard library.
package seeded

import (
	"flag"
	"testing"
)

// Run is the TestMain of a package that uses rapid. Its tests draw the same cases
// on every run, unless -rapid.seed asks for others.
func Run(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}
