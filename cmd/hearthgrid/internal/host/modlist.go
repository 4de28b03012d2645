package host

import (
	"cmp"
	"errors"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"hearthgrid/assets/mods"
	"hearthgrid/cmd/hearthgrid/internal/modrules"
	"hearthgrid/cmd/hearthgrid/internal/source"
	"hearthgrid/internal/ruleset"
	"hearthgrid/render"
	"hearthgrid/saves"
	"hearthgrid/sim"
	"hearthgrid/sim/state"
)

// ModList joins the window to the player's mods.
type ModList struct {
	*mods.Shelf
	folder       string
	given        []string
	told         *mods.State // by News
	reconfigured atomic.Bool // the next State differs because another game started, and not because a mod changed

	lock    sync.Mutex // games start on any goroutine
	ruleset string     // under which the mods are checked
	listed  []string   // by the scenario in play
}

// ModListOptions says where the player's mods are.
type ModListOptions struct {
	Given   []string     // on the command line
	Saves   saves.Folder // installed mods are beside it
	Choices string       // the file that says which of those are on
	Ruleset string       // to check them under until a game starts
}

// OpenModList reads the mods and starts to watch them.
func OpenModList(options ModListOptions) (s *ModList, err error) {
	s = &ModList{given: options.Given, ruleset: options.Ruleset}
	if options.Saves != "" {
		s.folder = filepath.Join(filepath.Dir(string(options.Saves)), "mods")
	}
	s.Shelf, err = mods.OpenShelf(mods.ShelfOptions{Folder: s.folder, Choices: options.Choices, Given: s.given, Judge: modrules.Judge(s.ruleset)})
	if err != nil {
		return nil, err
	}
	return s, nil
}

// use checks the mods under a ruleset, with a scenario's between the installed and the
// given ones. A nil list has no mods.
func (s *ModList) use(rulesetName string, listed []string) (*mods.State, error) {
	if s == nil {
		return &mods.State{Stack: &mods.Stack{}}, nil
	}
	s.lock.Lock()
	defer s.lock.Unlock()
	if rulesetName == s.ruleset && slices.Equal(listed, s.listed) {
		return s.State(), nil
	}
	s.reconfigured.Store(true)
	state, err := s.Reconfigure(slices.Concat(listed, s.given), modrules.Judge(rulesetName))
	if err == nil {
		s.ruleset, s.listed = rulesetName, listed
	}
	return state, err
}

// rules returns the mods' rules for a game that is started in the window.
func (s *ModList) rules(rulesetName string, listed []string) ([]sim.RuleFile, error) {
	state, err := s.use(rulesetName, listed)
	if err != nil {
		return nil, err
	}
	return modrules.Layers(state.Rules), nil
}

// checkedRules is rules for the game on the command line, and fails for a mistake in a
// mod that was listed or given. One in an installed mod is left for the window to show,
// as that is where it can be switched off.
func (s *ModList) checkedRules(rulesetName string, listed []string) ([]sim.RuleFile, error) {
	state, err := s.use(rulesetName, listed)
	if err != nil {
		return nil, err
	}
	return modrules.Layers(state.Rules), modrules.FirstFinding(state.Reports[state.Installed:])
}

// useForSave keeps a scenario's mods, as the save may well be of that scenario.
func (s *ModList) useForSave(record *state.Record) error {
	if s == nil {
		return nil
	}
	s.lock.Lock()
	listed := s.listed
	s.lock.Unlock()
	_, err := s.use(source.RulesetOf(record), listed)
	return err
}

// UseForServer takes the first ruleset under which the given mods are sound, as only
// their art counts in a server's game. It fails if there is none.
func (s *ModList) UseForServer() (first error) {
	for _, name := range ruleset.Names() {
		_, err := s.checkedRules(name, nil)
		if err == nil {
			return nil
		}
		first = cmp.Or(first, err)
	}
	return first
}

// News returns what has changed since the last call, or nil.
func (s *ModList) News() *render.ModNews {
	last, state := s.told, s.State()
	if state == last {
		return nil
	}
	s.told = state
	news := &render.ModNews{Folder: s.folder, Problems: slices.Clone(state.Troubles)}
	if last == nil && len(state.Reports) > 0 || last != nil && last.Stack != state.Stack {
		news.Sheets = state.Sheets
	}
	reconfigured := s.reconfigured.Swap(false)
	news.NewRules = last != nil && !reconfigured && !reflect.DeepEqual(last.Rules, state.Rules)
	for i, report := range slices.Concat(state.Reports, state.Off) {
		row := modRow(report)
		if row.On = i < len(state.Reports); row.On {
			news.Problems = append(news.Problems, row.Problems...)
		}
		if !row.On || i < state.Installed {
			row.ID = filepath.Base(report.Path)
		}
		news.Mods = append(news.Mods, row)
	}
	return news
}

// modRow names files from the mod's own folder down, as the window has little room.
func modRow(report mods.Report) render.Mod {
	row := render.Mod{Name: report.Name, Version: report.Version, About: report.Description}
	if report.Author != "" {
		row.About = strings.TrimSpace("By " + report.Author + ". " + row.About)
	}
	parent := filepath.Dir(filepath.Clean(report.Path)) + string(filepath.Separator)
	for _, finding := range report.Findings {
		row.Problems = append(row.Problems, errors.New(strings.TrimPrefix(finding.Error(), parent)))
	}
	return row
}
