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

// stack returns the mods that are on just now.
func (s *ModList) stack() *mods.Stack {
	if s == nil {
		return &mods.Stack{}
	}
	return s.State().Stack
}

// notesOn says where the mods that a game has are not those that are on, as a save's may not be.
func (s *ModList) notesOn(saved []state.Mod) (notes []string) {
	stack := s.stack()
	if missing := modrules.MissingNote(saved, stack.Reports); missing != "" {
		notes = append(notes, missing)
	}
	unused := slices.DeleteFunc(modrules.WithRules(stack.Rules), func(mod state.Mod) bool { return slices.Contains(saved, mod) })
	if len(unused) > 0 {
		notes = append(notes, "A save keeps its own rules, so those of "+modrules.Named(unused)+" do not apply. To change that, choose New rules under Saves.")
	}
	return notes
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
	news.Sounds = state.Sounds
	for _, file := range state.Blueprints {
		news.Blueprints = append(news.Blueprints, render.ModBlueprint{Mod: file.Mod, File: file.Name, Text: string(file.Text)})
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

func modRow(report mods.Report) render.Mod {
	row := render.Mod{Name: report.Name, Version: report.Version, About: report.Description, URL: report.URL, License: report.License}
	if report.Author != "" {
		row.About = strings.TrimSpace("By " + report.Author + ". " + row.About)
	}
	for _, finding := range report.Findings {
		row.Problems = append(row.Problems, shortened(finding, report.Path))
	}
	problems := report.Clashes
	if report.LeftOut { // Its notes name the mods that it is left out for.
		problems = report.Notes
	}
	for _, problem := range problems {
		row.Problems = append(row.Problems, errors.New(problem))
	}
	row.Relations = slices.Clone(report.Overrides)
	if len(report.Depends) > 0 {
		row.Relations = append(row.Relations, "Needs "+strings.Join(report.Depends, "; "))
	}
	return row
}

// shortened names a file from its mod's own folder down, as the window has little room.
func shortened(finding error, modPath string) error {
	parent := filepath.Dir(filepath.Clean(modPath)) + string(filepath.Separator)
	return errors.New(strings.TrimPrefix(finding.Error(), parent))
}
