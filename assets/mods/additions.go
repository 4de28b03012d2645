package mods

import (
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
)

//go:embed reserved.txt
var reservedList string

// reservedSprites are the built-in sprites that no addition may share. A sprite that
// the game gained later gives way instead, as a mod may have had the name first.
var reservedSprites = sync.OnceValue(func() (names []string) {
	for line := range strings.Lines(reservedList) {
		if !strings.HasPrefix(line, "#") {
			names = append(names, strings.TrimSpace(line))
		}
	}
	return names
})

// addLayouts returns the layouts of all possible sprites once a mod's goods and buildings are
// added. It records a finding for each addition whose sprite name is already in use.
// It removes from builtin the sprites that give way to an addition.
func (l *layer) addLayouts(before, after Cast, builtin sheetSet) layouts {
	l.additions = additionsOf(Cast{Goods: after.Goods[len(before.Goods):], Buildings: after.Buildings[len(before.Buildings):], Depths: after.Depths})
	for _, a := range l.additions {
		a.takeOver(builtin)
	}
	known := layoutsOf(builtin, Cast{Goods: after.Goods[:len(before.Goods)], Buildings: after.Buildings[:len(before.Buildings)], Depths: after.Depths})
	for _, a := range l.additions {
		if shared := known.sharedWith(&a.sprites); shared != "" {
			l.addFinding(fmt.Errorf("%s: %s %q needs the sprite %s, which shows something else; give it another name", l.mod.rules.path, a.what, a.name, shared))
		}
		known.addCast(a.cast)
	}
	known.addNeeds(after.Needs)
	known.addWorld(after)
	return known
}

func additionsOf(added Cast) (additions []*addition) {
	for _, good := range added.Goods {
		cast := Cast{Goods: []string{good}}
		additions = append(additions, &addition{what: "good", name: good, cast: cast, sprites: layoutsOf(nil, cast)})
	}
	for _, b := range added.Buildings {
		cast := Cast{Buildings: []Building{b}, Depths: added.Depths}
		sprites := layoutsOf(nil, cast)
		sprites.add(b.Name, layout{}) // the window looks for this sprite even for Paving
		additions = append(additions, &addition{what: "building", name: b.Name, cast: cast, sprites: sprites})
	}
	return additions
}

// addition is a good or a building that a mod adds.
type addition struct {
	what, name string
	cast       Cast     // holds only this good or building
	sprites    layouts  // every sprite that it can have
	takenOver  []string // the built-in sprites that gave way to it
}

func (a *addition) owns(sprite string) bool {
	_, named := a.sprites.named[sprite]
	_, variant := a.sprites.asVariant(sprite)
	return named || variant
}

func (a *addition) takeOver(builtin sheetSet) {
	for sprite := range builtin {
		if a.owns(sprite) && !slices.Contains(reservedSprites(), sprite) {
			a.takenOver = append(a.takenOver, sprite)
			delete(builtin, sprite)
		}
	}
}

// dropMismatchedArt keeps built-in lights, smoke, roofs and looks off an addition that
// the mod draws itself. One that the mod does not draw borrows all the built-in art of
// its name. The plain sprite and the icon stay, as the window may have other uses for them.
func (l *layer) dropMismatchedArt(art map[string]sheetSet) {
	var drawn []string
	for _, sheets := range art {
		drawn = slices.AppendSeq(drawn, maps.Keys(sheets))
	}
	for _, a := range l.additions {
		isPart := func(sprite string) bool { return a.owns(sprite) && sprite != "icon_"+a.name }
		if !slices.ContainsFunc(drawn, isPart) {
			continue
		}
		for _, sprite := range a.takenOver {
			if isPart(sprite) && sprite != a.name {
				delete(l.under, sprite)
			}
		}
	}
}

// noteRenamed notes the ruleset's buildings whose names the mod has taken for its own.
func (l *layer) noteRenamed(before, after Cast) {
	for i, b := range before.Buildings {
		if now := after.Buildings[i].Name; now != b.Name {
			l.Notes = append(l.Notes, fmt.Sprintf("%s: the ruleset has a building %q too, which becomes %q beside this mod's; to change the ruleset's instead, give no shape",
				l.mod.rules.path, b.Name, now))
		}
	}
}

// sharedWith returns the name of a sprite that both sets of layouts have, or "".
func (l *layouts) sharedWith(added *layouts) string {
	for _, name := range slices.Sorted(maps.Keys(added.named)) {
		if _, taken := l.get(name); taken {
			return name
		}
	}
	for _, name := range slices.Sorted(maps.Keys(l.named)) {
		if _, wanted := added.asVariant(name); wanted {
			return name
		}
	}
	return ""
}

// noteMissingSprites notes the goods, buildings and needs that the mod adds without a picture.
func (l *layer) noteMissingSprites(before, after Cast) {
	l.noteMissingGrounds(before, after)
	var wanted []string
	for _, good := range after.Goods[len(before.Goods):] {
		wanted = append(wanted, "good_"+good)
	}
	for _, b := range after.Buildings[len(before.Buildings):] {
		if b.Form != Paving {
			wanted = append(wanted, b.Name)
		}
	}
	for _, need := range after.Needs {
		if !slices.Contains(before.Needs, need) && l.lacks("icon_"+need) {
			l.Notes = append(l.Notes, fmt.Sprintf("%s: the need %s has no icon until there is a sprites/icon_%[2]s.png of %s",
				l.mod.rules.path, need, l.known.named["icon_"+need].expected()))
		}
	}
	for _, name := range wanted {
		if l.lacks(name) {
			l.Notes = append(l.Notes, fmt.Sprintf("%s: a stand-in is shown until there is a sprites/%s.png of %s",
				l.mod.rules.path, name, l.known.named[name].expected()))
		}
	}
}
