//go:build unix

package wholefile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

func TestOnlyItsOwnerMayReplaceAFileInAStickyFolder(t *testing.T) {
	folder, owner := t.TempDir(), os.Geteuid()
	if err := Write(filepath.Join(folder, "taken"), nil); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		mode fs.FileMode
		name string
		user int
		want error
	}{
		{fs.ModeSticky, "taken", owner + 1, errNotOwner},
		{fs.ModeSticky, "taken", owner, nil},
		{fs.ModeSticky, "new", owner + 1, nil},
		{0, "taken", owner + 1, nil},
	} {
		if err := os.Chmod(folder, c.mode|fs.ModePerm); err != nil {
			t.Fatal(err)
		}
		if err := checkReplaceable(filepath.Join(folder, c.name), c.user); !errors.Is(err, c.want) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}
