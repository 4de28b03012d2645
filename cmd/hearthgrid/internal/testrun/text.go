package testrun

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// Text returns a line on how a test ended, and then its failures.
func (r Result) Text() string {
	if r.Outcome == Passed {
		return fmt.Sprintf("ok    %s (%s, %s)\n", printable(r.name), counted(r.Expectations, "expectation"), counted(int(r.Ticks), "tick"))
	}
	return "FAIL  " + printable(r.name) + "\n" + r.details()
}

// Summary returns the last line of a run.
func (r Results) Summary() string { return fmt.Sprintf("%d passed, %d failed\n", r.Passed, r.Failed) }

func (r Result) details() string {
	var b strings.Builder
	for _, f := range r.Failures {
		fmt.Fprintln(&b, printable(f.headline(r.File)))
		for _, line := range f.notes() {
			fmt.Fprintln(&b, "    "+printable(line))
		}
	}
	return b.String()
}

// headline starts with the file and line, in the form that editors jump to.
func (f Failure) headline(file string) string {
	switch {
	case f.Cause == Mistake:
		return f.Message
	case f.Line == 0:
		return fmt.Sprintf("%s: at tick %d: %s", file, f.Tick, f.Message)
	default:
		return fmt.Sprintf("%s:%d: at tick %d: %s", file, f.Line, f.Tick, f.Message)
	}
}

func (f Failure) notes() (lines []string) {
	for line := range strings.Lines(f.That) {
		lines = append(lines, "that  "+strings.TrimSpace(line))
	}
	for _, v := range f.Values {
		lines = append(lines, fmt.Sprintf("saw   %s = %s", v.Term, v.Value))
	}
	switch {
	case f.SaveError != "":
		lines = append(lines, "no save: "+f.SaveError)
	case f.Replay > 0:
		lines = append(lines, fmt.Sprintf("save  %s (run it with --ticks %d --check)", f.Save, f.Replay))
	case f.Save != "":
		lines = append(lines, "save  "+f.Save)
	}
	for line := range strings.Lines(f.Stack) {
		lines = append(lines, strings.TrimSpace(line))
	}
	return lines
}

// printable escapes control characters, so that a file's text cannot forge a line or drive the terminal.
func printable(text string) string {
	var b strings.Builder
	for _, r := range text {
		if unicode.IsControl(r) {
			b.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
