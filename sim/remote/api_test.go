package remote

import (
	"os"
	"strings"
	"testing"

	"hearthgrid/internal/apirecord"
)

func TestAPIOfRoutes(t *testing.T) {
	facts, manual := []string{"listens on " + DefaultAddress}, string(must(os.ReadFile("../../docs/protocol.md")))
	for path, route := range routes {
		facts = append(facts, route.method+" "+path)
		if !strings.Contains(manual, "| `"+route.method+" "+path+"` |") {
			t.Errorf("the manual does not have %s", path)
		}
	}
	apirecord.Check(t, "routes", facts)
}
