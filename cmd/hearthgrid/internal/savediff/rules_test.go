package savediff

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestSettingsAreNamedByTableAndEntry(t *testing.T) {
	got := Settings([]byte("[needs.fun]\nspan = 7\n[[building]]\nname = 'well'\nabout = '''a = b\n[c]'''\ncost = {wood = 1}\nkeeps = [\n'food']\n"))
	want := []Setting{
		{"needs.fun.span", "7"}, {"building.well.about", "'''a = b\n[c]'''"}, {"building.well.cost", "{wood = 1}"}, {"building.well.keeps", "[\n'food']"},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
