package mods

import (
	"maps"
	"slices"

	"hearthgrid/assets"
)

// RuleFile is a mod's rules.toml.
type RuleFile struct {
	Name string
	Text []byte

	Mod, Version string // as in the mod's Report
}

// Judge checks the rules that result from some files, where later files override earlier ones. It
// returns the goods and buildings in them.
type Judge func([]RuleFile) (Cast, error)

// Report is what became of one mod.
type Report struct {
	Path                               string
	Name, Version, Author, Description string   // from mod.toml, each on one line
	Sprites                            int      // the number of sprites that it draws
	Findings                           []error  // each names a file and a cause; the faulty part is left out
	Notes                              []string // about things that are harmless, but may not be what was meant

	URL, License string   // from mod.toml
	Depends      []string // likewise: each mod's name, and any range of versions
	Sounds       []string // the names of those that it has
	LeftOut      bool     // None of it is used, as the game or the other mods are not what it requires.
	Clashes      []string // Each names an earlier mod that defines the same thing, and says how the two are merged.
	Overrides    []string // Each names an earlier mod, and what this one changes of it.
}

// Stack is mods laid over the built-in game. Treat it as read-only.
type Stack struct {
	Sheets  map[string]assets.Sheet // by sprite name
	Rules   []RuleFile              // including faulty ones, so that a game fails to start instead of silently lacking them
	Reports []Report                // in the order of the mods, in which each follows those that it depends on

	Scenarios, Blueprints []Document           // in the order of the mods
	Sounds                map[string][]float32 // one channel at 44,100 Hz, by the name of the sound or of a building
}

// LoadOptions says which mods to load.
type LoadOptions struct {
	Paths []string // of folders and zips; the later win
	Judge Judge
}

// Load reads mods once. Their mistakes are in the Reports; the error is for a
// fault of the game's own.
func Load(options LoadOptions) (*Stack, error) {
	s, err := newStacker(options.Judge)
	if err != nil {
		return nil, err
	}
	return s.stack(readAll(options.Paths...)), nil
}

func readAll(paths ...string) (mods []*mod) {
	for _, path := range paths {
		mods = append(mods, readMod(path, true))
	}
	return mods
}

// sheetSet is sheets by sprite name.
type sheetSet = map[string]assets.Sheet

// stacker builds a Stack each time the mods change. It remembers each file's last good art, to show
// while the file is broken.
type stacker struct {
	judge    Judge
	builtin  sheetSet
	baseCast Cast
	lastGood map[string]map[string]sheetSet // by a mod's path, then a source's name
	decoded  recordings
}

func newStacker(judge Judge) (*stacker, error) {
	builtin, err := assets.Sprites()
	if err != nil {
		return nil, err
	}
	cast, err := judge(nil)
	return &stacker{judge: judge, builtin: builtin, baseCast: cast}, err
}

func (s *stacker) stack(mods []*mod) *Stack {
	stack := &Stack{Sheets: maps.Clone(s.builtin)}
	good, all, members := map[string]map[string]sheetSet{}, newGathering(stack, s.baseCast), inOrder(mods)
	s.decoded.turn()
	builtin := maps.Clone(s.builtin) // less those that give way to a mod's additions
	for _, m := range members {
		if m.report.LeftOut {
			stack.Reports = append(stack.Reports, m.report)
			continue
		}
		l := layer{Report: m.report, mod: m.mod, under: stack.Sheets, pixels: mostPixels}
		l.Notes = slices.Concat(l.Notes, m.ignored)
		before := all.cast
		all.addRules(&l, m, s.judge)
		cast := all.cast
		l.known = l.addLayouts(before, cast, builtin)
		good[m.path] = l.loadArt(s.lastGood[m.path])
		l.noteRenamed(before, cast)
		l.noteMissingSprites(before, cast)
		all.addContents(&l, m, good[m.path], &s.decoded)
		stack.Reports = append(stack.Reports, l.Report)
	}
	all.noteUnusedGoods(members)
	dropOverriddenDesigns(stack.Sheets, s.builtin)
	dropStrandedLayers(stack.Sheets, s.builtin)
	s.lastGood = good
	return stack
}
