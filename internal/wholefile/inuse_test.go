package wholefile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// `make wine` runs this on Windows, where a file that is open cannot be replaced or removed.
func TestAFileThatIsOpenForAMomentIsStillReplacedAndRemoved(t *testing.T) {
	folder, err := os.MkdirTemp("", "wholefile") //nolint:usetesting // Under Wine, t.TempDir fails the test when it cannot clean up.
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(folder) }()
	path := filepath.Join(folder, "town.hgsave")
	scan := func() error {
		scanned, err := os.Open(path)
		if err == nil {
			time.AfterFunc(200*time.Millisecond, func() { _ = scanned.Close() })
		}
		return err
	}
	if err := errors.Join(Write(path, []byte("old")), scan(), Write(path, []byte("new"))); err != nil {
		t.Fatal(err)
	}
	holds(t, path, "new")
	if Remove(folder) == nil {
		t.Error("a folder was removed with the file in it")
	}
	if err := errors.Join(scan(), Remove(path)); err != nil {
		t.Fatal(err)
	}
	if err := Remove(path); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("removing it again gave %v", err)
	}
}
