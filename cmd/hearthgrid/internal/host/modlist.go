package host

import (
	"errors"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"hearthgrid/assets/mods"
	"hearthgrid/cmd/hearthgrid/internal/modrules"
	"hearthgrid/render"
	"hearthgrid/saves"
)

// ModList joins the window to the player's mods.
type ModList struct {
	*mods.Shelf
	folder string
	told   *mods.State // by News
}

// OpenModList fails for a mistake in a mod that was given. One in an installed mod is
// left for the window to show, as that is where it can be switched off.
func OpenModList(given []string, beside saves.Folder, choices string) (*ModList, error) {
	s := &ModList{}
	if beside != "" {
		s.folder = filepath.Join(filepath.Dir(string(beside)), "mods")
	}
	var err error
	s.Shelf, err = mods.OpenShelf(mods.ShelfOptions{Folder: s.folder, Choices: choices, Given: given, Judge: modrules.Judge})
	if err != nil {
		return nil, err
	}
	state := s.State()
	if err := modrules.FirstFinding(state.Reports[state.Installed:]); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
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
	news.NewRules = last != nil && !reflect.DeepEqual(last.Rules, state.Rules)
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
