package mods

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hearthgrid/assets"
	"hearthgrid/internal/tomlfile"
)

// Cast is what some rules give sprites to.
type Cast struct {
	Goods     []string
	Buildings []Building
}

// Building is as much of a kind of building as decides its sprites.
type Building struct {
	Name string
	Size int // in tiles
	Form Form
}

// Form is how a building is drawn.
type Form uint8

// The forms.
const (
	Plain    Form = iota // one picture
	Workshop             // one while it is idle, and a loop while it works
	Field                // stages of growth
	Room                 // furniture, and perhaps a roof
	Lot                  // stages of development, in one or more looks
	Paving               // a tile or a district, which only has a picture for the build bar
)

// frameUse is how the window picks among a sprite's frames.
type frameUse uint8

const (
	numbered frameUse = iota // by number, or by chance
	stages                   // by progress
	still                    // there is one
	working                  // by whether it is at work
	posed                    // by what the person is doing
)

// layout is what a sprite's sheet has to be like.
type layout struct {
	side, frames int
	use          frameUse
}

// Sheets to which new ones of their kind have to match.
const (
	modelPerson = "person_0"
	modelLot    = "residential"
	modelRoof   = "home_roof"
	modelIcon   = "icon_district"
	modelGood   = "good_food"
	modelLoad   = "carried_food"
)

var (
	aLayer  = regexp.MustCompile(`_(lit|smoke)$`)
	aPerson = regexp.MustCompile(`^(person|child|elder)_\d+$`)
	aLook   = regexp.MustCompile(`^(.+)_(0|[1-9]\d{0,2})$`)
)

// layouts is every sprite that there can be, by name.
type layouts struct {
	named  map[string]layout
	varied []string // the lots and roofs, which may have more looks
}

func layoutsOf(builtin map[string]assets.Sheet, cast Cast) layouts {
	l := layouts{named: map[string]layout{}}
	for name, sheet := range builtin {
		own := layout{side: sheet.Frames[0].Dx(), frames: len(sheet.Frames)}
		switch {
		case aPerson.MatchString(name):
			own.use = posed
		case own.frames == 1:
			own.use = still
		}
		l.named[name] = own
	}
	for _, good := range cast.Goods {
		l.add("good_"+good, l.named[modelGood])
		l.add("carried_"+good, l.named[modelLoad])
	}
	for _, b := range cast.Buildings {
		l.addBuilding(b)
	}
	return l
}

func (l *layouts) add(name string, like layout) {
	if _, taken := l.named[name]; !taken {
		l.named[name] = like
	}
}

func (l *layouts) addBuilding(b Building) {
	side, frames := b.Size*assets.TileSize, max(l.named[b.Name].frames, 1)
	l.add("icon_"+b.Name, l.named[modelIcon])
	switch {
	case b.Form == Paving:
	case b.Form == Field:
		l.named[b.Name] = layout{side, frames, stages}
	case b.Form == Lot:
		l.addBody(b.Name, layout{side, l.named[modelLot].frames, numbered})
	case b.Form == Room:
		l.named[b.Name] = layout{side - 2*assets.TileSize, 1, still}
		l.addBody(b.Name+"_roof", layout{side, l.named[modelRoof].frames, numbered})
	case b.Form == Workshop || frames > 1:
		l.addBody(b.Name, layout{side, frames, working})
	default:
		l.addBody(b.Name, layout{side, 1, still})
	}
}

// addBody adds the outside of a building, and the layers that may go over it.
func (l *layouts) addBody(name string, body layout) {
	layer := layout{body.side, 1, still}
	if body.use == numbered {
		layer, l.varied = body, append(l.varied, name)
	}
	l.named[name], l.named[name+"_lit"], l.named[name+"_smoke"] = body, layer, layer
}

// find returns the sprite that a file or a slice is named after.
func (l *layouts) find(typed string) (name string, of layout, err error) {
	name = strings.ToLower(typed)
	if family, _, isLook := l.look(aLayer.ReplaceAllString(name, "")); isLook && slices.Contains(l.varied, family) {
		return name, l.named[family], nil
	} else if isLook && aPerson.MatchString(name) {
		return name, l.named[modelPerson], nil
	}
	names := slices.Sorted(maps.Keys(l.named))
	i, err := tomlfile.Choose("sprite", typed, names)
	return names[i], l.named[names[i]], err
}

// look reports whether a sprite is one of the numbered looks of people, a lot or a
// roof, and names the look that has to come before it, if any.
func (l *layouts) look(name string) (family, previous string, isLook bool) {
	match := aLook.FindStringSubmatch(name)
	if match == nil {
		return "", "", false
	}
	family = match[1]
	n, _ := strconv.Atoi(match[2]) // it is at most three digits
	switch {
	case aPerson.MatchString(name) && n == 0:
		return family, "", true
	case slices.Contains(l.varied, family) && n == 2:
		return family, family, true
	case aPerson.MatchString(name), slices.Contains(l.varied, family) && n > 2:
		return family, fmt.Sprint(family, "_", n-1), true
	default:
		return "", "", false
	}
}

// fits reports whether a sprite can do with so many frames. One always does: it
// stands for all.
func (l layout) fits(frames int) bool {
	return frames == 1 || frames == l.frames || l.use == stages || l.use == working
}

// expected says what size a strip has to be.
func (l layout) expected() string {
	switch l.use {
	case still:
		return fmt.Sprintf("%d×%[1]d", l.side)
	case stages, working:
		return fmt.Sprintf("%d×%d, or any other row of %[2]d×%[2]d frames", l.side*l.frames, l.side)
	default:
		return fmt.Sprintf("%d×%d: %d frames of %[2]d×%[2]d", l.side*l.frames, l.side, l.frames)
	}
}
