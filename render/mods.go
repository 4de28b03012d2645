package render

import (
	"fmt"
	"slices"
	"time"

	"hearthgrid/assets"
	"hearthgrid/render/internal/panels"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// Mods is the player's mods, as the window needs them. No method waits for them to load.
type Mods interface {
	// News returns the state of the mods on the first call and after each change. Otherwise it
	// returns nil.
	News() *ModNews
	// Rescan looks for newly installed mods, and makes their folder if it is missing.
	Rescan() error
	// Choose switches on exactly these installed mods. Later mods override earlier ones.
	Choose(ids []string)
}

// ModNews is the current state of the mods.
type ModNews struct {
	Sheets   map[string]assets.Sheet // all the art, by sprite name; nil if it is as before
	Mods     []Mod                   // those that are on, in order, then the others
	Folder   string                  // where mods are installed
	Problems []error                 // the unresolved problems of the mods that are on
	NewRules bool                    // the next game would have other rules than before

	Blueprints []ModBlueprint
	Sounds     map[string][]float32 // one channel at 44,100 Hz, by the name of the sound or of a building
}

// ModBlueprint is a blueprint that a mod adds to the library.
type ModBlueprint struct {
	Mod, File string // The file is without its folder and extension.
	Text      string
}

// Mod is a row of the menu.
type Mod struct {
	ID                   string // "" for one that is not installed, and so cannot be switched off
	Name, Version, About string
	On                   bool
	Problems             []error
	URL, License         string
	Relations            []string // what it overrides of other mods, and which it needs
}

// modState is what the window keeps about mods: the art, which reloads live, and the menu.
type modState struct {
	source Mods // nil for none
	open   bool // whether the menu is open

	news         ModNews
	menu         *panels.ModMenu         // nil unless it shows
	viewer       *panels.SpriteViewer    // nil unless it shows in the menu's place
	sheets       map[string]assets.Sheet // all the art, before it is fitted to a game
	fittedTo     *protocol.Catalog       // the catalog that w.art was last fitted to
	placeholders bool                    // whether that took any placeholder sprites
}

// refreshArt is called at the start of every frame.
func (w *window) refreshArt() {
	m, changed := &w.mods, false
	if m.source != nil {
		if news := m.source.News(); news != nil {
			changed = w.takeModNews(*news)
		}
	}
	if changed || m.fittedTo != w.shownCatalog() {
		w.fitArt(changed)
	}
	now := time.Duration(time.Now().UnixNano())
	if w.play != nil {
		now = animationTime(w.play.snapshot.Tick)
	}
	w.art.Animate(now)
}

// takeModNews tells the player what is new to them, and reports whether the art changed.
func (w *window) takeModNews(news ModNews) bool {
	m := &w.mods
	fresh := slices.DeleteFunc(slices.Clone(news.Problems), func(problem error) bool {
		inMenu := m.menu != nil && slices.ContainsFunc(news.Mods, func(mod Mod) bool { return slices.Contains(mod.Problems, problem) })
		return inMenu || slices.ContainsFunc(m.news.Problems, func(old error) bool { return old.Error() == problem.Error() })
	})
	switch {
	case len(fresh) > 1:
		w.toasts.Warn(fmt.Errorf("mods: %w (and %d more, which `hearthgrid mod check` lists)", fresh[0], len(fresh)-1))
	case len(fresh) == 1:
		w.toasts.Warn(fmt.Errorf("mods: %w", fresh[0]))
	case len(m.news.Problems) > 0 && len(news.Problems) == 0 && m.menu == nil:
		w.toasts.Withdraw("Mods: ")
		w.toasts.Say("The mods are in order again.")
	case news.NewRules && w.play != nil:
		w.toasts.Say("The mods' rules have changed. They apply to a new game, or to a save through New rules.")
	}
	m.news = news
	w.speaker.Use(news.Sounds)
	if m.menu != nil {
		m.menu.List(rowsOf(news.Mods))
	}
	if news.Sheets != nil {
		if m.viewer != nil {
			m.viewer.Reloaded(changedSprites(m.sheets, news.Sheets))
		}
		m.sheets = news.Sheets
	}
	return news.Sheets != nil
}

// shownCatalog returns the catalog of the game in play, or of the town behind the menu, or nil.
func (w *window) shownCatalog() *protocol.Catalog {
	switch {
	case w.play != nil:
		return w.play.session.Catalog()
	case w.showcase.session != nil:
		return w.showcase.session.Catalog()
	default:
		return nil
	}
}

// fitArt gives the library a sprite for everything in the shown game. A save can have kinds that no
// mod draws, which get placeholders.
func (w *window) fitArt(changed bool) {
	m := &w.mods
	m.fittedTo = w.shownCatalog()
	if m.sheets == nil {
		var err error
		if m.sheets, err = assets.Sprites(); err != nil {
			w.failure = err
			return
		}
	}
	sheets, placeholders := m.sheets, false
	if m.fittedTo != nil {
		var err error
		if sheets, placeholders, err = sheetsFor(m.fittedTo, sheets); err != nil {
			w.failure = err
			return
		}
	}
	if changed || placeholders || m.placeholders {
		w.art.Replace(sheets)
		w.ui.Finest = nil
		if w.art.HasDetail() {
			w.ui.Finest = w.art.Finest
		}
		w.dropCachedPictures()
	}
	m.placeholders = placeholders
}

// sheetsFor returns the art with a sprite for everything in a game, and reports whether any had to be added.
func sheetsFor(catalog *protocol.Catalog, sheets map[string]assets.Sheet) (all map[string]assets.Sheet, added bool, err error) {
	withRenamed, renamed, err := sprites.WithRenamed(sheets, catalog, assets.Sprites)
	if err != nil {
		return nil, false, err
	}
	withScenery, displaced, err := sprites.WithScenery(withRenamed, catalog, assets.Sprites)
	if err != nil {
		return nil, false, err
	}
	all, placeholders := sprites.Complete(withScenery, catalog)
	return all, placeholders || renamed || displaced, nil
}

// animationTime returns how far mods' animations have played at a tick.
func animationTime(tick protocol.Tick) time.Duration {
	return time.Duration(tick) * time.Second / time.Duration(protocol.TicksPerSecond)
}

// modMenu lays out the menu while it is open.
func (w *window) modMenu() {
	m := &w.mods
	if m.menu == nil {
		m.menu = panels.NewModMenu(m.news.Folder, rowsOf(m.news.Mods))
		if m.source != nil {
			if err := m.source.Rescan(); err != nil {
				w.toasts.Warn(err)
			}
		}
	}
	if m.viewer != nil {
		w.spriteViewer()
		return
	}
	changed, chosen := m.menu.Update(w.ui)
	if changed {
		m.source.Choose(m.menu.Chosen())
	}
	switch chosen {
	case panels.Sprites:
		m.viewer = panels.NewSpriteViewer()
	case panels.Back:
		m.open, m.menu = false, nil
	default:
	}
}

func rowsOf(mods []Mod) (rows []panels.Mod) {
	for _, mod := range mods {
		rows = append(rows, panels.Mod(mod))
	}
	return rows
}
