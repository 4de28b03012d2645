package mods

import (
	"path/filepath"
	"sync/atomic"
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
	system   *fsnotify.Watcher               // nil if the system cannot watch
	relevant atomic.Pointer[map[string]bool] // the files that matter, and the folders in which every file does
}

// start calls changed, on a goroutine of its own, for every change to a target. That goroutine must
// do nothing slow and never touch the watch list: on Windows, Add and Remove wait for the same thread
// that waits for events to be taken.
func (w *watcher) start(changed func()) (err error) {
	w.relevant.Store(new(map[string]bool))
	if w.system, err = fsnotify.NewWatcher(); err != nil {
		return err
	}
	go func() {
		for {
			select {
			case event, open := <-w.system.Events:
				if !open {
					return
				}
				if w.matters(event) {
					changed()
				}
			case _, open := <-w.system.Errors:
				if !open {
					return
				}
				changed() // Whatever was lost, reading everything again mends it.
			}
		}
	}()
	return nil
}

// matters is false for a change of attributes alone, which indexers and backup programs make all the time.
func (w *watcher) matters(event fsnotify.Event) bool {
	relevant := *w.relevant.Load()
	return event.Op != fsnotify.Chmod && (relevant[event.Name] || relevant[filepath.Dir(event.Name)])
}

// stop does not wait. On Windows, Close never returns if it meets an error that is being reported,
// such as an overflow, and there is nothing to lose by leaving it.
func (w *watcher) stop() {
	if w.system != nil {
		go func() { _ = w.system.Close() }()
	}
}

// setTargets watches the contents of folders, and watches for paths to be created, replaced or
// removed. It reports whether any folder is newly watched, in which case a change there may have
// been missed.
func (w *watcher) setTargets(folders, paths []string) (added bool) {
	if w.system == nil {
		return false
	}
	relevant, wanted := map[string]bool{}, map[string]bool{}
	for _, folder := range folders {
		folder = resolved(folder)
		relevant[folder], wanted[folder] = true, true
	}
	for _, path := range paths {
		// Watch both the path as it was given and, if it is a link, its target.
		for _, path := range []string{filepath.Join(resolved(filepath.Dir(path)), filepath.Base(path)), resolved(path)} {
			relevant[path], wanted[filepath.Dir(path)] = true, true
		}
	}
	w.relevant.Store(&relevant)
	for _, folder := range w.system.WatchList() {
		if !wanted[folder] {
			_ = w.system.Remove(folder) // it may be gone already
		}
		delete(wanted, folder)
	}
	for folder := range wanted {
		// One that is missing is tried again at the next change.
		added = w.system.Add(folder) == nil || added
	}
	return added
}

// awaitBurst returns true after a burst of reload requests, and false once stop is closed.
func awaitBurst(reloadRequests, stop <-chan struct{}) bool {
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
		}
		settled = time.After(debounce)
		if overdue == nil {
			overdue = time.After(longestWait)
		}
	}
}
