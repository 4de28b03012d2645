package mods

import (
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"
)

// An editor saves in several steps, so a reload waits until the files have been unchanged for
// debounce, but no longer than longestWait in all.
const (
	debounce    = 100 * time.Millisecond
	longestWait = 500 * time.Millisecond
)

// watcher waits for changes. It watches folders and never files, since saving by
// renaming replaces the file.
type watcher struct {
	*fsnotify.Watcher
	relevant map[string]bool // the files that matter, and the folders in which every file does
}

// setTargets watches the contents of folders, and watches for paths to be created, replaced or
// removed. It reports whether any folder is newly watched, in which case a change there may have
// been missed.
func (w *watcher) setTargets(folders, paths []string) (added bool) {
	if w.Watcher == nil {
		return false
	}
	w.relevant = map[string]bool{}
	wanted := map[string]bool{}
	for _, folder := range folders {
		folder = resolved(folder)
		w.relevant[folder], wanted[folder] = true, true
	}
	for _, path := range paths {
		// Watch both the path as it was given and, if it is a link, its target.
		for _, path := range []string{filepath.Join(resolved(filepath.Dir(path)), filepath.Base(path)), resolved(path)} {
			w.relevant[path], wanted[filepath.Dir(path)] = true, true
		}
	}
	for _, folder := range w.WatchList() {
		if !wanted[folder] {
			_ = w.Remove(folder) // it may be gone already
		}
		delete(wanted, folder)
	}
	for folder := range wanted {
		// One that is missing is tried again at the next change.
		added = w.Add(folder) == nil || added
	}
	return added
}

// await returns true after a burst of changes or reload requests, and false once stop is closed.
// The zero watcher sees only the requests.
func (w *watcher) await(reloadRequests, stop <-chan struct{}) bool {
	var events <-chan fsnotify.Event
	var lost <-chan error
	if w.Watcher != nil {
		events, lost = w.Events, w.Errors
	}
	var settled, overdue <-chan time.Time
	for {
		select {
		case <-stop:
			return false
		case <-settled:
			return true
		case <-overdue:
			return true
		case <-reloadRequests:
		case <-lost: //nolint:errcheck // whatever it was, reading everything again mends it
		case event := <-events:
			if !w.relevant[event.Name] && !w.relevant[filepath.Dir(event.Name)] {
				continue
			}
		}
		settled = time.After(debounce)
		if overdue == nil {
			overdue = time.After(longestWait)
		}
	}
}
