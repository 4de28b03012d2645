package balance

import (
	"errors"
	"fmt"
	"os/exec"
	"strings"
)

// guidePlay names the guide's row, both here and where its test prints it.
const guidePlay = "Only what the guide says"

// askTheGuide runs the guide's own test, which has the player that follows it, on twice as many seeds. It has
// to be run in the repository.
func askTheGuide(seeds []int64) (verdict, error) {
	test := exec.Command("go", "test", "-count=1", "-timeout=1h", "-v", "-run=FirstWinter", "hearthgrid/internal/guide",
		fmt.Sprint("-first=", seeds[0]), fmt.Sprint("-seeds=", 2*len(seeds)))
	output, err := test.CombinedOutput()
	if v, found := guideVerdict(string(output)); found { // The test also fails if the row does not hold.
		return v, nil
	}
	return verdict{}, errors.Join(fmt.Errorf("the guide's test printed no row:\n%s", output), err)
}

func guideVerdict(output string) (v verdict, found bool) {
	for line := range strings.Lines(output) {
		cells := strings.Split(strings.Trim(line, "| \n"), "|")
		for i := range cells {
			cells[i] = strings.TrimSpace(cells[i])
		}
		if len(cells) == len(columns) && cells[0] == guidePlay {
			return verdict{needed: cells[2], held: cells[3], passed: cells[4] == "ok", figures: cells[5]}, true
		}
	}
	return v, false
}
