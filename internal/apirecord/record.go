// Package apirecord compares what the game promises its users with the records in
// the api folder, which docs/releasing.md describes. It is for tests only, and
// imports only the standard library.
package apirecord

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// These are how `make api` finds the tests, and what it sets for them.
const (
	testPrefix = "TestAPI"
	recording  = "HEARTHGRID_RECORD_API"
)

// Check fails the test unless facts, in any order, are the lines of api/NAME.txt.
// Under `make api` it adds the new ones instead, but it never removes a line.
// A record belongs to one test, whose name starts with TestAPI.
func Check(t *testing.T, name string, facts []string) {
	t.Helper()
	if !strings.HasPrefix(t.Name(), testPrefix) {
		t.Fatalf("`make api` would not run %s; start its name with %s", t.Name(), testPrefix)
	}
	root, err := moduleRoot()
	if err == nil {
		err = reconcile(filepath.Join(root, "api", name+".txt"), facts, os.Getenv(recording) != "")
	}
	if err != nil {
		t.Error(err)
	}
}

func reconcile(path string, facts []string, add bool) error {
	if len(facts) == 0 {
		return fmt.Errorf("%s: the test found nothing to record", path)
	}
	for _, fact := range facts {
		if fact == "" || fact != strings.TrimSpace(fact) || strings.ContainsAny(fact, "\r\n") {
			return fmt.Errorf("%s: %q is not one line with no space around it", path, fact)
		}
	}
	text, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	recorded := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })

	var broken, unrecorded error
	if gone := without(recorded, facts); len(gone) > 0 {
		broken = fmt.Errorf("%s: a released name must keep working, but these are gone or changed:\n- %s", path, strings.Join(gone, "\n- "))
	}
	switch fresh := without(facts, recorded); {
	case len(fresh) == 0:
	case !add:
		unrecorded = fmt.Errorf("%s: these are new; to promise them for good, run `make api`:\n+ %s", path, strings.Join(fresh, "\n+ "))
	case broken == nil: // otherwise the new form of a changed name would be recorded beside the old
		return write(path, append(recorded, fresh...))
	}
	return errors.Join(broken, unrecorded)
}

// without returns the lines that are not among others, sorted and each once.
func without(lines, others []string) []string {
	rest := slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(others, line) })
	slices.Sort(rest)
	return slices.Compact(rest)
}

func write(path string, lines []string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	slices.Sort(lines)
	return os.WriteFile(path, []byte(strings.Join(lines, "\n")+"\n"), 0o644)
}

// moduleRoot looks upwards from the folder of the package under test.
func moduleRoot() (string, error) {
	dir, err := os.Getwd()
	if err != nil {
		return "", err
	}
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir, nil
		}
	}
	return "", errors.New("there is no go.mod above the test's folder")
}
