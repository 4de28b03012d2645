package tomlfile

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// line returns the line on which the value of a dotted path starts, or that of
// the longest part of the path that is in the file, or zero.
func (f *File) line(path string) int {
	l := locator{want: strings.ToLower(path) + "."}
	if l.search(f.text); l.depth == 0 {
		return 0
	}
	return f.lineAt(l.offset)
}

// Lines returns the line of a key in each entry of a top-level array of tables, by the
// entry's index. It reads the file once, however many entries there are.
func (f *File) Lines(array, key string) map[int]int {
	lines, line, counted := map[int]int{}, 1, uint32(0)
	l := locator{visit: func(table, name string, offset uint32) {
		entry, inArray := strings.CutPrefix(table, array+".")
		// The decoder takes [name] for a list of one table, whose path has no index.
		index, err := strconv.Atoi(cmp.Or(strings.TrimSuffix(entry, "."), "0"))
		if inArray && name == key && err == nil {
			line += bytes.Count(f.text[counted:offset], []byte("\n"))
			lines[index], counted = line, offset
		}
	}}
	l.search(f.text)
	return lines
}

// keysOf splits one of a locator's paths, and drops its indices.
func keysOf(path string) []string {
	return slices.DeleteFunc(strings.Split(path, "."), func(part string) bool { return strings.Trim(part, "0123456789") == "" })
}

func (f *File) lineAt(offset uint32) int { return 1 + bytes.Count(f.text[:offset], []byte("\n")) }

// repeatedKey finds a key that is given twice in different letter case, which
// TOML takes for two and the decoder for one.
func (f *File) repeatedKey() error {
	l := locator{given: map[string]bool{}}
	if l.search(f.text); l.repeated != "" {
		return fmt.Errorf("%s:%d: %s is given twice", f.name, f.lineAt(l.offset), l.repeated)
	}
	return nil
}

// locator searches a document for a path. Its paths are lower case and end in a dot.
type locator struct {
	parser unstable.Parser
	want   string
	tables map[string]int // entries so far in each array of tables
	depth  int            // length of the best match
	offset uint32         // where that is

	given    map[string]bool // the values seen, if repeats are looked for
	repeated string

	visit func(table, key string, offset uint32) // told of each part of every key; may be nil
}

func (l *locator) search(text []byte) {
	l.tables = map[string]int{}
	l.parser.Reset(text)
	for table := ""; l.parser.NextExpression(); {
		if node := l.parser.Expression(); node.Kind == unstable.KeyValue {
			l.keyValue(table, node)
		} else {
			table = l.header(node)
		}
	}
}

func (l *locator) see(path string, offset uint32) {
	if len(path) > l.depth && strings.HasPrefix(l.want, path) {
		l.depth, l.offset = len(path), offset
	}
}

// enter returns the path of one part of a key.
func (l *locator) enter(table string, key *unstable.Node) string {
	name := strings.ToLower(string(key.Data))
	if l.visit != nil {
		l.visit(table, name, key.Raw.Offset)
	}
	return table[:min(len(table), longestPath)] + name + "."
}

func (l *locator) header(node *unstable.Node) (path string) {
	for key := node.Key(); key.Next(); {
		path = l.enter(path, key.Node())
		if key.IsLast() && node.Kind == unstable.ArrayTable {
			l.tables[path]++
		}
		if n := l.tables[path]; n > 0 {
			path += strconv.Itoa(n-1) + "."
		}
		l.see(path, key.Node().Raw.Offset)
	}
	return path
}

func (l *locator) keyValue(path string, node *unstable.Node) {
	for key := node.Key(); key.Next(); {
		path = l.enter(path, key.Node())
		l.see(path, key.Node().Raw.Offset)
		if l.given != nil && key.IsLast() {
			if l.given[path] {
				l.repeated, l.offset = string(key.Node().Data), key.Node().Raw.Offset
			}
			l.given[path] = true
		}
	}
	l.value(path, node.Value())
}

func (l *locator) value(path string, node *unstable.Node) {
	switch node.Kind {
	case unstable.InlineTable:
		for child := node.Children(); child.Next(); {
			l.keyValue(path, child.Node())
		}
	case unstable.Array:
		for i, child := 0, node.Children(); child.Next(); i++ {
			item := path + strconv.Itoa(i) + "."
			if raw := child.Node().Raw; raw.Length > 0 {
				l.see(item, raw.Offset)
			}
			l.value(item, child.Node())
		}
	case unstable.String:
		// TOML drops a line break that directly follows the opening quotes.
		if raw := l.parser.Raw(node.Raw); path == l.want && len(raw) > 3 && raw[3] == '\n' {
			l.offset = node.Raw.Offset + 4
		}
	default:
	}
}
