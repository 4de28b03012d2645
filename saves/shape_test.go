package saves

import (
	"crypto/sha256"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func keysOf(path string, t reflect.Type) (keys []string) {
	if t == reflect.TypeFor[command]() {
		t = commandFormat
	}
	switch t.Kind() {
	case reflect.Struct:
		for f := range t.Fields() {
			keys = append(keys, keysOf(path+"."+f.Tag.Get("msgpack"), f.Type)...)
		}
		return keys
	case reflect.Slice:
		return keysOf(path+"[]", t.Elem())
	default:
		return []string{fmt.Sprint(path, " ", t.Kind())}
	}
}

// The tables, rules and numbered constants have a test of their own, in cmd/hearthgrid.
func TestTheSectionsChangeOnlyWithTheVersion(t *testing.T) {
	types := map[string]reflect.Type{
		"header": reflect.TypeFor[header](), "rules": reflect.TypeFor[string](), "state": reflect.TypeFor[[]table](),
		"pending": reflect.TypeFor[[]command](), "history": reflect.TypeFor[history](),
	}
	var keys []string
	for _, name := range sectionOrder {
		keys = append(keys, keysOf(name, types[name])...)
	}
	path, got := fmt.Sprintf("testdata/format%d.sections", Version), strings.Join(keys, "\n")+"\n"
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatalf("%v; for a new format it would hold:\n%s", err, got)
	}
	if diff := cmp.Diff(string(want), got); diff != "" {
		t.Errorf("this needs a new format, with a fixture:\n%s", diff)
	}
}

func TestNoFixtureIsEverWrittenAgain(t *testing.T) {
	for i, want := range [Version]string{"c784db5a4d125fab", "9b021c72e7431996", "3f7005a2f8ca463c", "ab2fcfc3f85e6016", "e4b51b9939133ea4", "8ae1f98b46fc176e", "d3d1b7e6724d1329"} {
		if got := fmt.Sprintf("%.8x", sha256.Sum256(must(os.ReadFile(fmt.Sprintf("testdata/format%d.hgsave", i+1))))); got != want {
			t.Errorf("the fixture of format %d has the checksum %s, not %q", i+1, got, want)
		}
	}
}
