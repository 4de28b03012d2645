package mods

import (
	"fmt"
	"slices"
)

// addWorld adds the sprites of the seasons, hazards and grounds that rules add.
func (l *layouts) addWorld(cast Cast) {
	for _, name := range cast.Weather {
		l.add("icon_"+name, l.named["icon_winter"])
	}
	for _, name := range cast.Grounds {
		l.add("ground_"+name, l.named["grass"])
	}
}

// noteMissingGrounds notes the grounds that the mod adds without a picture.
func (l *layer) noteMissingGrounds(before, after Cast) {
	for _, ground := range after.Grounds {
		if sprite := "ground_" + ground; !slices.Contains(before.Grounds, ground) && l.lacks(sprite) {
			l.Notes = append(l.Notes, fmt.Sprintf("%s: the ground %s is drawn in one colour until there is a sprites/%s.png of %s",
				l.mod.rules.path, ground, sprite, l.known.named[sprite].expected()))
		}
	}
}
