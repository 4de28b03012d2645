package mods

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"hearthgrid/internal/tomlfile"
)

// gathering is what is remembered from one mod to the next while a Stack is made.
type gathering struct {
	*Stack
	valid       []RuleFile
	cast        Cast
	brokenRules map[*member][]byte // of the mods whose rules are not among the valid ones
	addedBy     map[string]int     // the index in Reports of the mod that added each good
	spritesBy   map[string]*member
	soundsBy    map[string]*member
}

func newGathering(stack *Stack, base Cast) *gathering {
	stack.Sounds = map[string][]float32{}
	return &gathering{
		Stack: stack, cast: base,
		brokenRules: map[*member][]byte{}, addedBy: map[string]int{}, spritesBy: map[string]*member{}, soundsBy: map[string]*member{},
	}
}

// addRules judges a mod's rules on top of those so far. While a mod that it depends on has broken rules it
// judges nothing, as every use of what that one adds would be one more finding.
func (g *gathering) addRules(l *layer, m *member, judge Judge) {
	l.addFinding(m.rules.err)
	for _, needed := range m.needs {
		if text, broken := g.brokenRules[needed]; broken {
			l.brokenRules = slices.Concat(l.brokenRules, []byte("\n"), text)
			l.Notes = append(l.Notes, fmt.Sprintf("%s is not checked in full until the rules of %s are mended", l.Name, needed.report.Name))
		}
	}
	if m.rules.path != "" && m.rules.err == nil {
		own := RuleFile{Name: m.rules.path, Text: m.rules.data, Mod: l.Name, Version: l.Version}
		g.Rules = append(g.Rules, own)
		if l.brokenRules != nil || !g.accept(l, own, judge) {
			text, _ := tomlfile.Clean(own.Name, own.Text) // if it is not text, it names nothing
			l.brokenRules = slices.Concat(l.brokenRules, []byte("\n"), text)
		}
	}
	if l.brokenRules != nil {
		g.brokenRules[m] = l.brokenRules
	}
}

func (g *gathering) accept(l *layer, own RuleFile, judge Judge) bool {
	judged, err := judge(append(slices.Clip(g.valid), own))
	l.Clashes, l.Overrides = judged.Clashes, slices.Clone(judged.Overrides)
	if err != nil {
		l.addFinding(err)
		return false
	}
	for _, good := range judged.Goods {
		if !slices.Contains(g.cast.Goods, good) {
			g.addedBy[good] = len(g.Reports)
		}
	}
	g.cast, g.valid = judged, append(g.valid, own)
	return true
}

// addContents takes a mod's scenarios, blueprints and sounds, and notes the art and sounds of others that it hides.
func (g *gathering) addContents(l *layer, m *member, art map[string]sheetSet, decoded *recordings) {
	g.Scenarios = append(g.Scenarios, l.documents(scenariosFolder)...)
	g.Blueprints = append(g.Blueprints, l.documents(blueprintsFolder)...)
	sounds := l.loadSounds(g.cast, decoded)
	maps.Copy(g.Sounds, sounds)
	var sprites []string
	for _, sheets := range art {
		sprites = slices.AppendSeq(sprites, maps.Keys(sheets))
	}
	slices.Sort(sprites)
	l.noteHidden("sprites", slices.Compact(sprites), m, g.spritesBy)
	l.Sounds = slices.Sorted(maps.Keys(sounds))
	l.noteHidden("sounds", l.Sounds, m, g.soundsBy)
}

// noteHidden makes a mod the owner of some names, and says whose they were.
func (l *layer) noteHidden(what string, names []string, m *member, owners map[string]*member) {
	const mostListed = 8
	var others []*member
	hidden := map[*member][]string{}
	for _, name := range names {
		if other := owners[name]; other != nil {
			if hidden[other] == nil {
				others = append(others, other)
			}
			hidden[other] = append(hidden[other], name)
		}
		owners[name] = m
	}
	for _, other := range others {
		if resolved(other.path) == resolved(m.path) { // A mod that is given twice hides nothing.
			continue
		}
		listed := strings.Join(hidden[other][:min(len(hidden[other]), mostListed)], ", ")
		if more := len(hidden[other]) - mostListed; more > 0 {
			listed += fmt.Sprintf(" and %d more", more)
		}
		l.Overrides = append(l.Overrides, fmt.Sprintf("%s overrides %s in %s: %s", l.Name, other.report.Name, what, listed))
	}
}

// noteUnusedGoods comes last, as a later mod may have a use for an earlier one's good.
func (g *gathering) noteUnusedGoods(members []*member) {
	for _, good := range g.cast.UnusedGoods {
		if i, added := g.addedBy[good]; added && len(g.brokenRules) == 0 {
			g.Reports[i].Notes = append(g.Reports[i].Notes, fmt.Sprintf(
				"%s: nobody would ever use the good %q: it feeds nobody, and no recipe, cost, fuel, need, service or caravan takes it", members[i].rules.path, good))
		}
	}
}
