package testrun

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"hearthgrid/saves"
	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// mostSaves is how many moments one test keeps, so that a file with a failure at every tick fills no disk.
const mostSaves = 10

// longestStem is how many letters of a file's name go into the name of its save.
const longestStem = 48

// savedGame is where a game was saved, or why it was not.
type savedGame struct {
	path string
	err  error
}

// attach notes the save that shows a failure after some more ticks.
func (f *Failure) attach(kept savedGame, replay protocol.Tick) {
	if kept.err != nil {
		f.SaveError = kept.err.Error()
	} else {
		f.Save, f.Replay, f.SaveError = kept.path, replay, ""
	}
}

// keep saves the game at a tick, once however many failures it has there.
func (t *test) keep(tick protocol.Tick, recordOf func() (*state.Record, error)) savedGame {
	if kept, found := t.saved[tick]; found {
		return kept
	}
	if len(t.saved) >= mostSaves {
		return savedGame{err: fmt.Errorf("a test keeps only its first %d", mostSaves)}
	}
	record, err := recordOf()
	if err != nil {
		return savedGame{err: err}
	}
	t.saved[tick] = t.folder.write(t.saveName(fmt.Sprint("tick", tick)), record)
	return t.saved[tick]
}

func (t *test) saveName(moment string) string {
	stem := strings.TrimSuffix(filepath.Base(t.file), filepath.Ext(t.file))
	return fmt.Sprintf("%.*s-%s-%s", longestStem, stem, t.result.Ruleset, moment)
}

// saveFolder is where a run keeps its saves. It is made only when there is one to keep.
type saveFolder struct {
	making sync.Once
	path   string
	err    error
}

// write saves a game under a name, or if a file has that name already, under a numbered one.
func (f *saveFolder) write(name string, record *state.Record) savedGame {
	path, err := f.reserve(name)
	if err != nil {
		return savedGame{err: err}
	}
	if err := saves.Write(path, record); err != nil {
		return savedGame{err: errors.Join(err, os.Remove(path))}
	}
	return savedGame{path: path}
}

// reserve creates an empty file, so that no other test or process takes its name.
func (f *saveFolder) reserve(name string) (path string, err error) {
	f.making.Do(func() {
		if f.path == "" {
			f.path, f.err = os.MkdirTemp("", "hearthgrid-test-")
		} else {
			f.err = os.MkdirAll(f.path, 0o755)
		}
	})
	if f.err != nil {
		return "", f.err
	}
	path = filepath.Join(f.path, name+saves.Extension)
	for n := 2; ; n++ {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if err == nil {
			return path, file.Close()
		} else if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
		path = filepath.Join(f.path, fmt.Sprint(name, "-", n, saves.Extension))
	}
}
