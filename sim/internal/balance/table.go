package balance

import (
	"fmt"
	"io"
	"strings"
)

var columns = [...]any{"Play", "Must happen", "Needed", "Held", "Result", "By seed; * is a miss"}

// rowFormat has fixed widths, as a row is written before the later ones are known.
const rowFormat = "| %-29s | %-35s | %-8s | %-8s | %-6s | %s |\n"

// Prove plays each proof on some seeds, so many at a time. It writes a row for each, and returns how many failed.
func Prove(to io.Writer, proofs []Proof, seeds []int64, atOnce int) (failed int, err error) {
	head := fmt.Sprintf(rowFormat, columns[:]...)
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
		v, err := p.prove(seeds, atOnce)
		if err != nil {
			return failed, fmt.Errorf("%s: %w", p.Name, err)
		}
		result := "ok"
		if !v.passed {
			failed, result = failed+1, "FAILED"
		}
		if _, err := fmt.Fprintf(to, rowFormat, p.play, p.must, v.needed, v.held, result, v.figures); err != nil {
			return failed, err
		}
	}
	return failed, nil
}
