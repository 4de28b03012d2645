package savestore

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"hearthgrid/saves"
	"hearthgrid/sim"
)

// ReportCrash writes a save that reproduces a crash, with the stack beside it, and
// returns what to tell the player. Failing the saves folder, it tries a temporary one.
func ReportCrash(crash *sim.Crash) string {
	what := fmt.Sprintf("The simulation failed at tick %d: %s.", crash.Tick, crash.Cause)
	if crash.Record == nil {
		return what + " No game from before it could be recovered."
	}
	folder, err := saves.UserFolder()
	var path string
	if err == nil {
		path, err = writeCrash(folder, crash)
	}
	if err != nil {
		var temporary string
		if temporary, err = os.MkdirTemp("", "hearthgrid-"); err == nil {
			path, err = writeCrash(saves.Folder(temporary), crash)
		}
	}
	if err != nil {
		return fmt.Sprintf("%s No report could be written: %v.", what, err)
	}
	return fmt.Sprintf("%s This file reproduces it: %s", what, path)
}

func writeCrash(folder saves.Folder, crash *sim.Crash) (path string, err error) {
	path, err = In(folder).WriteNew(saves.Crash, crash.Record)
	if err != nil {
		return "", err
	}
	note := fmt.Sprintf("Simulation version %d failed at tick %d: %s\n\nTo see it again:\n\n    hearthgrid run %s --ticks %d\n\n%s",
		sim.Version, crash.Tick, crash.Cause, filepath.Base(path), crash.Ticks, crash.Stack)
	_ = os.WriteFile(strings.TrimSuffix(path, saves.Extension)+".txt", []byte(note), 0o644) // the save alone brings the stack back
	return path, nil
}
