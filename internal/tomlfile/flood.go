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

// checkKeys lists the unknown keys, whose paths the decoder gets wrong inside an inline table. Its
// error refuses, in one pass, a document that would keep the decoder for minutes.
func (f *File) checkKeys(t reflect.Type) (mistakes Mistakes, err error) {
	var (
		tables   = map[string][]string{} // the keys of each
		verdicts = map[string]error{}    // on paths without their indices
		unknown  int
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
		if misspeltKey(t, parts[:len(parts)-1]) == nil { // A key in an unknown table is no further mistake.
			mistakes = append(mistakes, fmt.Errorf("%s:%d: %w", f.name, f.lineAt(offset), verdicts[shape]))
		}
		unknown++
		if unknown > mostUnknown {
			err = mistakes[0]
		}
	}}
	l.search(f.text)
	return mistakes, err
}
