package mods

import (
	"maps"
	"slices"

	"hearthgrid/assets"
	"hearthgrid/internal/tomlfile"
)

// RuleFile is a mod's rules.toml.
type RuleFile struct {
	Name string
	Text []byte
}

// Judge checks the rules that some files come to, the later winning, and says
// what they give sprites to.
type Judge func([]RuleFile) (Cast, error)

// Report is what became of one mod.
type Report struct {
	Path                               string
	Name, Version, Author, Description string   // from mod.toml, each on one line
	Sprites                            int      // that it draws
	Findings                           []error  // each names a file and a cause; what they concern is left out
	Notes                              []string // on what does no harm, but may not be what was meant
}

// Stack is mods laid over the built-in game. Treat it as read-only.
type Stack struct {
	Sheets  map[string]assets.Sheet // by sprite name
	Rules   []RuleFile              // with any that are wrong, so that no game starts without them unawares
	Reports []Report                // in the order of the mods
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
	var mods []*mod
	for _, path := range options.Paths {
		mods = append(mods, readMod(path, true))
	}
	return s.stack(mods), nil
}

// sheetSet is sheets by sprite name.
type sheetSet = map[string]assets.Sheet

// stacker stacks mods again and again, and remembers their last good art.
type stacker struct {
	judge    Judge
	builtin  sheetSet
	baseCast Cast
	lastGood map[string]map[string]sheetSet // by a mod's path, then a source's name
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
	good, cast := map[string]map[string]sheetSet{}, s.baseCast
	var valid []RuleFile
	for _, m := range mods {
		l := layer{Report: m.describe(), mod: m, under: stack.Sheets, pixels: mostPixels}
		l.Notes = slices.Clone(m.ignored)
		l.addFinding(m.rules.err)
		before := cast
		if m.rules.path != "" && m.rules.err == nil {
			own := RuleFile{m.rules.path, m.rules.data}
			stack.Rules = append(stack.Rules, own)
			if judged, err := s.judge(append(slices.Clip(valid), own)); err == nil {
				cast, valid = judged, append(valid, own)
			} else {
				l.addFinding(err)
				l.brokenRules, _ = tomlfile.Clean(own.Name, own.Text) // if it is not text, it names nothing
			}
		}
		l.known = l.addLayouts(before, cast, s.builtin)
		good[m.path] = l.loadArt(s.lastGood[m.path])
		l.noteMissingSprites(before, cast)
		stack.Reports = append(stack.Reports, l.Report)
	}
	s.lastGood = good
	return stack
}
