package mods

import (
	"bytes"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"hearthgrid/assets"
	"hearthgrid/internal/tomlfile"
)

// layer is the state of one mod while it is being added to a Stack.
type layer struct {
	Report
	mod         *mod
	under       sheetSet // the sheets so far, which this mod adds to
	known       layouts
	additions   []*addition
	pixels      pixelBudget
	brokenRules []byte
}

func (l *layer) addFinding(errs ...error) {
	for _, err := range errs {
		l.Findings = append(l.Findings, tomlfile.Each(err)...)
	}
}

// loadArt decodes the mod's art, merges it over the earlier sheets, and returns it by source file.
// For a broken file it keeps the art from last, the previous load.
func (l *layer) loadArt(last map[string]sheetSet) map[string]sheetSet {
	art := map[string]sheetSet{}
	if l.mod.err != nil {
		art = last
	}
	for _, stem := range slices.Sorted(maps.Keys(l.mod.sources)) {
		art[stem] = sheetSet{}
		found := len(l.Findings)
		if l.blockedByBrokenRules(stem) {
			maps.Copy(art[stem], last[stem])
			continue
		}
		fresh := l.loadSource(stem)
		if len(l.Findings) > found {
			maps.Copy(art[stem], last[stem])
		}
		maps.Copy(art[stem], fresh)
	}
	l.dropMismatchedArt(art)
	l.mergeArt(art)
	return art
}

var ownerOfSprite = regexp.MustCompile(`^(?:good_|carried_|icon_|ground_)?(.*?)(?:` + assets.Turned + `)?(?:_roof)?(?:_\d+)?(?:_lit|_smoke)?$`)

// blockedByBrokenRules reports whether a sprite is unknown only because the rules that name
// it are broken. One mistake should not be reported as two.
func (l *layer) blockedByBrokenRules(stem string) bool {
	if l.brokenRules == nil {
		return false
	}
	_, _, unknown := l.known.find(stem)
	owner := ownerOfSprite.ReplaceAllString(stem, "$1")
	return unknown != nil && l.namedByBrokenRules(owner)
}

// namedByBrokenRules reports whether a name is in them, in quotes or as a key.
func (l *layer) namedByBrokenRules(name string) bool {
	words := bytes.FieldsFunc(l.brokenRules, func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return slices.ContainsFunc(words, func(word []byte) bool { return strings.EqualFold(string(word), name) })
}

// mergeArt adds the mod's sprites to the sheets, and then makes the checks that need all of them.
func (l *layer) mergeArt(art map[string]sheetSet) {
	drawnBy := map[string]string{}
	for _, stem := range slices.Sorted(maps.Keys(art)) {
		path := l.mod.sources[stem].path()
		for _, name := range slices.Sorted(maps.Keys(art[stem])) {
			if other := drawnBy[name]; other != "" {
				l.addFinding(fmt.Errorf("%s: %s is also drawn by %s; keep one", path, name, other))
			}
			l.under[name], drawnBy[name] = art[stem][name], path
		}
	}
	l.Sprites = len(drawnBy)
	if l.mod.err != nil {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(drawnBy)) {
		if _, previous, _ := l.known.look(name); previous != "" && l.lacks(previous) {
			l.addFinding(fmt.Errorf("%s: unknown sprite %q: looks are numbered without gaps, and there is no %s", drawnBy[name], name, previous))
		}
		of, _ := l.known.get(name)
		if body := strings.TrimSuffix(name, string(of.overlay)); body != name && l.lacks(body) {
			l.addFinding(fmt.Errorf("%s: %s goes over %s, which nothing draws; add sprites/%[3]s.png", drawnBy[name], name, body))
		}
	}
}

// lacks reports whether a sprite is missing. One whose file is broken does not count, because that
// has already been reported.
func (l *layer) lacks(sprite string) bool {
	_, tried := l.mod.sources[sprite]
	return !tried && l.under[sprite].Image == nil
}
