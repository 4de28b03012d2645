package tomlfile

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// The decoder's time grows with the square of the keys in a table, and with the
// length of the file for each unknown key.
const (
	mostKeys    = 256
	mostUnknown = 100
	longestPath = 1000 // in bytes; a dotted key is as bad
)

// floodOfKeys refuses, in one pass, a document that would keep the decoder for minutes.
func (f *File) floodOfKeys(t reflect.Type) (err error) {
	var (
		tables   = map[string][]string{} // the keys of each
		verdicts = map[string]error{}    // on paths without their indices
		unknown  int
		first    error
	)
	l := locator{visit: func(table, key string, offset uint32) {
		if err == nil && len(table) > longestPath {
			err = fmt.Errorf("%s:%d: a key is longer or deeper than the limit of %d characters", f.name, f.lineAt(offset), longestPath)
		}
		if err != nil || slices.Contains(tables[table], key) {
			return
		}
		if tables[table] = append(tables[table], key); len(tables[table]) > mostKeys {
			err = fmt.Errorf("%s:%d: a table has more keys than the limit of %d", f.name, f.lineAt(offset), mostKeys)
		}
		parts := append(keysOf(table), key)
		shape := strings.Join(parts, ".")
		if _, judged := verdicts[shape]; !judged {
			verdicts[shape] = misspeltKey(t, parts)
		}
		if verdicts[shape] == nil {
			return
		}
		if unknown++; unknown == 1 {
			first = fmt.Errorf("%s:%d: %w", f.name, f.lineAt(offset), verdicts[shape])
		} else if unknown > mostUnknown {
			err = first
		}
	}}
	l.search(f.text)
	return err
}
