// Command reference writes the manual's page of every rule. The keys, ranges and meanings come from the
// types of package rules, and the values from the two rulesets.
//
// Usage: reference RULES_FOLDER PAGE
package main

import (
	"fmt"
	"os"
)

func main() {
	if len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "usage: reference RULES_FOLDER PAGE")
		os.Exit(2)
	}
	text, err := page(os.Args[1])
	if err == nil {
		err = os.WriteFile(os.Args[2], []byte(text), 0o644)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "reference:", err)
		os.Exit(1)
	}
}
