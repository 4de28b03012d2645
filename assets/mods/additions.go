package mods

import (
	"fmt"
	"maps"
	"slices"
)

// addLayouts returns the layouts of all possible sprites once a mod's goods and buildings are
// added. It records a finding for each addition whose sprite name is already in use.
func (l *layer) addLayouts(before, after Cast, builtin sheetSet) layouts {
	known := layoutsOf(builtin, Cast{after.Goods[:len(before.Goods)], after.Buildings[:len(before.Buildings)]})
	claim := func(what, name string, own *layouts) {
		if shared := known.sharedWith(own); shared != "" {
			l.addFinding(fmt.Errorf("%s: %s %q needs the sprite %s, which shows something else; give it another name", l.mod.rules.path, what, name, shared))
		}
	}
	for _, good := range after.Goods[len(before.Goods):] {
		own := layoutsOf(nil, Cast{Goods: []string{good}})
		claim("good", good, &own)
		known.addGood(good)
	}
	for _, b := range after.Buildings[len(before.Buildings):] {
		own := layoutsOf(nil, Cast{Buildings: []Building{b}})
		own.add(b.Name, layout{}) // the window looks for this sprite even for Paving
		claim("building", b.Name, &own)
		known.addBuilding(b)
	}
	return known
}

// sharedWith returns the name of a sprite that both sets of layouts have, or "".
func (l *layouts) sharedWith(addition *layouts) string {
	for _, name := range slices.Sorted(maps.Keys(addition.named)) {
		if _, taken := l.get(name); taken {
			return name
		}
	}
	for _, name := range slices.Sorted(maps.Keys(l.named)) {
		if _, wanted := addition.asVariant(name); wanted {
			return name
		}
	}
	return ""
}

// noteMissingSprites notes the goods and buildings that the mod adds without a picture.
func (l *layer) noteMissingSprites(before, after Cast) {
	var wanted []string
	for _, good := range after.Goods[len(before.Goods):] {
		wanted = append(wanted, "good_"+good)
	}
	for _, b := range after.Buildings[len(before.Buildings):] {
		if b.Form != Paving {
			wanted = append(wanted, b.Name)
		}
	}
	for _, name := range wanted {
		if l.lacks(name) {
			l.Notes = append(l.Notes, fmt.Sprintf("%s: a stand-in is shown until there is a sprites/%s.png of %s",
				l.mod.rules.path, name, l.known.named[name].expected()))
		}
	}
}
