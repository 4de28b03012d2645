package mods

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
)

// ShelfOptions says where a player's mods are.
type ShelfOptions struct {
	Folder  string   // of installed mods; "" for none
	Choices string   // the file that says which of those are on; "" for none
	Given   []string // more mods, which are always on and come last
	Judge   Judge
}

// State is a Shelf at one moment. Treat it as read-only.
type State struct {
	*Stack             // the installed mods that are on, then the given ones; the same until they change
	Installed int      // how many of the Reports are of installed mods
	Off       []Report // the other installed mods, whose art and rules are not looked at
	Troubles  []error  // problems with watching the mods or storing the choice, not with any one mod
}

// Shelf keeps a player's mods up to date with their files, on a goroutine of its own.
type Shelf struct {
	options        ShelfOptions
	state          atomic.Pointer[State]
	chosen         atomic.Pointer[[]string] // set by Choose, and not yet acted on
	changes        chan reconfiguration     // sent by Reconfigure, and not yet acted on
	reloadRequests chan struct{}
	stop           chan struct{}
	running        sync.WaitGroup

	// Only the shelf's goroutine uses the rest.
	stacker              *stacker
	watcher              watcher
	on                   []string
	digests              [][sha256.Size]byte // of the mods in the Stack
	stale                bool                // the Stack was made under another Judge
	watchErr, choicesErr error
}

// OpenShelf reads the mods and starts to watch them.
func OpenShelf(options ShelfOptions) (*Shelf, error) {
	stacker, err := newStacker(options.Judge)
	if err != nil {
		return nil, err
	}
	s := &Shelf{options: options, stacker: stacker, changes: make(chan reconfiguration, 1), reloadRequests: make(chan struct{}, 1), stop: make(chan struct{})}
	if err := s.watcher.start(s.requestReload); err != nil {
		s.watchErr = fmt.Errorf("changes to mods will show only on opening the Mods menu: %w", err)
	}
	s.on, s.choicesErr = readChoices(options.Choices)
	s.reload()
	s.running.Go(func() {
		for awaitBurst(s.reloadRequests, s.stop) {
			select {
			case change := <-s.changes:
				s.options.Given, s.stacker.judge, s.stacker.baseCast, s.stale = change.given, change.judge, change.cast, true
				s.reload()
				change.done <- s.State()
			default:
				s.reload()
			}
		}
	})
	return s, nil
}

// State returns the newest state without waiting.
func (s *Shelf) State() *State { return s.state.Load() }

// Choose switches on just these installed mods, by file name and in this order,
// and remembers that for the next time. State follows in a moment.
func (s *Shelf) Choose(on []string) {
	s.chosen.Store(new(slices.Clone(on)))
	s.requestReload()
}

// Rescan makes the folder of installed mods, so that the player can find it, and
// reads everything again.
func (s *Shelf) Rescan() error {
	defer s.requestReload()
	if s.options.Folder == "" {
		return nil
	}
	return os.MkdirAll(s.options.Folder, 0o755)
}

// reconfiguration is a call of Reconfigure on its way to the goroutine.
type reconfiguration struct {
	given []string
	judge Judge
	cast  Cast // with no mods
	done  chan *State
}

// Reconfigure replaces the Given and the Judge of the shelf's options, as for a game
// under other rules. It waits for the State that results.
func (s *Shelf) Reconfigure(given []string, judge Judge) (*State, error) {
	cast, err := judge(nil)
	if err != nil {
		return nil, err
	}
	change := reconfiguration{slices.Clone(given), judge, cast, make(chan *State, 1)}
	for queue := s.changes; ; {
		select {
		case queue <- change:
			queue = nil
			s.requestReload()
		case state := <-change.done:
			return state, nil
		case <-s.stop:
			return nil, errors.New("the mods are closed")
		}
	}
}

// Close stops watching. It first stores any choice that is still pending, and returns the error
// from that.
func (s *Shelf) Close() error {
	close(s.stop)
	s.running.Wait()
	s.watcher.stop()
	if on := s.chosen.Swap(nil); on != nil {
		return writeChoices(s.options.Choices, *on)
	}
	return nil
}

func (s *Shelf) requestReload() {
	select {
	case s.reloadRequests <- struct{}{}:
	default:
	}
}

func (s *Shelf) reload() {
	if on := s.chosen.Swap(nil); on != nil {
		s.on, s.choicesErr = *on, writeChoices(s.options.Choices, *on)
	}
	state, names := &State{}, installed(s.options.Folder)
	var paths []string
	for _, name := range s.on {
		if slices.Contains(names, name) {
			paths = append(paths, filepath.Join(s.options.Folder, name))
		}
	}
	state.Installed = len(paths)
	state.Stack = s.restack(paths, s.options.Given)
	for _, name := range names {
		if !slices.Contains(s.on, name) {
			report, _ := readMod(filepath.Join(s.options.Folder, name), false).describe()
			state.Off = append(state.Off, report)
		}
	}
	for _, err := range []error{s.watchErr, s.choicesErr} {
		if err != nil {
			state.Troubles = append(state.Troubles, err)
		}
	}
	s.state.Store(state)
}

// restack reads and watches mods, and stacks them unless they are just as they were.
func (s *Shelf) restack(installed, given []string) *Stack {
	paths := slices.Concat(installed, given)
	var mods []*mod
	var digests [][sha256.Size]byte
	var folders []string
	if s.options.Folder != "" {
		folders = append(folders, s.options.Folder)
	}
	for _, path := range paths {
		m := readMod(path, true)
		mods, digests, folders = append(mods, m), append(digests, m.digest), append(folders, m.folders...)
	}
	if s.watcher.setTargets(folders, paths) {
		s.requestReload()
	}
	if last := s.State(); last != nil && !s.stale && slices.Equal(digests, s.digests) {
		return last.Stack
	}
	s.digests, s.stale = digests, false
	stack := s.stacker.stack(mods)
	stack.Reports = installedFirst(stack.Reports, installed)
	return stack
}

// installedFirst keeps the Reports of installed mods together, though one may have come after a given mod that it depends on.
func installedFirst(reports []Report, installed []string) (sorted []Report) {
	var given []Report
	installed = slices.Clone(installed)
	for _, r := range reports {
		if i := slices.Index(installed, r.Path); i >= 0 {
			sorted, installed = append(sorted, r), slices.Delete(installed, i, i+1)
		} else {
			given = append(given, r)
		}
	}
	return append(sorted, given...)
}
