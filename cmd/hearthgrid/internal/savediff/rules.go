package savediff

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

func (d *differences) compareRules(a, b []byte) {
	ours, theirs := Settings(a), Settings(b)
	value := func(settings []Setting, key string) string {
		if i := slices.IndexFunc(settings, func(s Setting) bool { return s.Key == key }); i >= 0 {
			return settings[i].Value
		}
		return "absent"
	}
	for i, s := range slices.Concat(ours, theirs) {
		if x, y := value(ours, s.Key), value(theirs, s.Key); x != y && (i < len(ours) || x == "absent") {
			d.add("rules", func() string { return fmt.Sprintf("rules: %s: %s → %s", s.Key, x, y) })
		}
	}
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
