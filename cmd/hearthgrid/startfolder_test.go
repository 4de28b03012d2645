package main

import (
	"os"
	"slices"
	"strings"
	"testing"
)

// asBundled makes the program leave its working folder before main, as Ebitengine does in a macOS app bundle.
const asBundled = "HEARTHGRID_TEST_AS_BUNDLED=1"

func init() {
	if slices.Contains(os.Environ(), asBundled) {
		if err := os.Chdir(os.TempDir()); err != nil {
			panic(err)
		}
	}
}

func TestARelativePathIsFoundFromWhereTheProgramWasStarted(t *testing.T) {
	cmd := program("run", "testdata/busy.toml", "--ticks", "0")
	cmd.Env = append(cmd.Env, asBundled, "GODEBUG=inittrace=1")
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	beforeOS, _, found := strings.Cut(string(out), "init os @")
	if !found || !strings.Contains(beforeOS, "/startfolder @") {
		t.Errorf("the folder is noted too late, when Ebitengine may have changed it:\n%s", beforeOS)
	}
}
