package apirecord

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestARecordOnlyGrows(t *testing.T) {
	path := filepath.Join(t.TempDir(), "api", "names.txt")
	for _, step := range []struct {
		story         string
		facts         []string
		add           bool
		complaint, is string
	}{
		{"no record yet", []string{"well"}, false, "run `make api`:\n+ well", ""},
		{"the first record", []string{"well", "farm", "well"}, true, "", "farm\nwell\n"},
		{"no change", []string{"well", "farm"}, false, "", "farm\nwell\n"},
		{"a new name", []string{"well", "farm", "home"}, false, "run `make api`:\n+ home", "farm\nwell\n"},
		{"recording it", []string{"well", "farm", "home"}, true, "", "farm\nhome\nwell\n"},
		{"a removal", []string{"well", "home"}, false, "gone or changed:\n- farm", "farm\nhome\nwell\n"},
		{"recording a rename", []string{"well", "home", "field"}, true, "gone or changed:\n- farm", "farm\nhome\nwell\n"},
		{"no facts", nil, true, "nothing to record", "farm\nhome\nwell\n"},
		{"a broken line", []string{"farm\nhome"}, true, "not one line", "farm\nhome\nwell\n"},
	} {
		err := reconcile(path, step.facts, step.add)
		if (err == nil) != (step.complaint == "") || err != nil && !strings.Contains(err.Error(), step.complaint) {
			t.Errorf("%s: got %v, want %q", step.story, err, step.complaint)
		}
		if text, _ := os.ReadFile(path); string(text) != step.is {
			t.Errorf("%s: the record is %q, want %q", step.story, text, step.is)
		}
	}
}
