package savediff

import (
	"bytes"
	"slices"
	"strings"

	"hearthgrid/sim"
	"hearthgrid/sim/state"

	"github.com/pelletier/go-toml/v2/unstable"
)

func (r *Result) compareRules(a, b *state.Record) {
	differ := func(key, x, y string) {
		if x != y {
			r.add(sim.Difference{Table: "rules", Subject: "rules", Field: key, A: x, B: y})
		}
	}
	differ("ruleset", a.Ruleset, b.Ruleset)
	ours, theirs := Settings(a.Rules), Settings(b.Rules)
	value := func(settings []Setting, key string) string {
		if i := slices.IndexFunc(settings, func(s Setting) bool { return s.Key == key }); i >= 0 {
			return settings[i].Value
		}
		return "absent"
	}
	for i, s := range slices.Concat(ours, theirs) {
		if x := value(ours, s.Key); i < len(ours) || x == "absent" {
			differ(s.Key, x, value(theirs, s.Key))
		}
	}
	// The state is compared by number, so its names hold for both games only if they are numbered alike.
	for _, list := range [...]string{"good", "building"} {
		x, y := namesIn(ours, list), namesIn(theirs, list)
		if shared := min(len(x), len(y)); !slices.Equal(x[:shared], y[:shared]) {
			differ("the order of each "+list, strings.Join(x, ", "), strings.Join(y, ", "))
		}
	}
}

// namesIn returns the names of the goods or of the buildings, in order.
func namesIn(settings []Setting, list string) (names []string) {
	for _, s := range settings {
		if parts := strings.Split(s.Key, "."); parts[0] == list {
			names = append(names, parts[1])
		}
	}
	return slices.Compact(names)
}

// Setting is one rule: its dotted key, such as good.bread.feeds, and its value as TOML.
type Setting struct{ Key, Value string }

// Settings lists, in order, the rules that a game has written out. Those are valid
// TOML, in which each good and building begins with its name.
func Settings(rules []byte) (settings []Setting) {
	var parser unstable.Parser
	parser.Reset(rules)
	table, unnamed := "", false
	for parser.NextExpression() {
		switch node := parser.Expression(); {
		case node.Kind != unstable.KeyValue:
			table, unnamed = dottedKey(node)+".", node.Kind == unstable.ArrayTable
		case unnamed && dottedKey(node) == "name":
			table, unnamed = table+string(node.Value().Data)+".", false
		default:
			// The parser keeps the text of a whole assignment, but not that of a list.
			_, value, _ := bytes.Cut(parser.Raw(node.Raw), []byte("="))
			settings = append(settings, Setting{table + dottedKey(node), string(bytes.TrimSpace(value))})
		}
	}
	return settings
}

func dottedKey(node *unstable.Node) string {
	var parts []string
	for key := node.Key(); key.Next(); {
		parts = append(parts, string(key.Node().Data))
	}
	return strings.Join(parts, ".")
}
