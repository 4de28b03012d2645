package apirecord

import (
	"regexp"
	"strings"
	"testing"
)

// growing matches the numbers that rise by design. Pinning them would forbid a
// new save format, or one more reason.
var growing = regexp.MustCompile("^(" + strings.Join([]string{
	`(saves|sim)\.Version`,
	`sim/protocol\.\w+Count`,
	// Arrays that those counts size.
	`sim/protocol\.Stats\.(Demand|Gone)`,
	`sim/protocol\.PersonDetail\.(Feels|Needs|Scores|Unmet)`,
	`sim\.Setup\.NeedsOff`,
}, "|") + ")$")

func TestAPIOfTheGoPackages(t *testing.T) {
	root, err := moduleRoot()
	if err != nil {
		t.Fatal(err)
	}
	facts, err := exports(root, growing)
	if err != nil {
		t.Fatal(err)
	}
	Check(t, "go", facts)
}
