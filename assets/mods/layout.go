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
	numbered frameUse = iota // each has its own meaning
	variants                 // by chance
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
	scattered = []string{"grass", "water", "floor", "room_floor", "tree"}
	aPerson   = regexp.MustCompile(`^(person|child|elder)_\d+$`)
	aLook     = regexp.MustCompile(`^(.+)_(0|[1-9]\d{0,2})$`)
)

// layouts is every sprite that there can be, by name.
type layouts struct {
	named map[string]layout
	lots  []string
}

func layoutsOf(builtin map[string]assets.Sheet, cast Cast) layouts {
	l := layouts{named: map[string]layout{}}
	for name, sheet := range builtin {
		own := layout{side: sheet.Frames[0].Dx(), frames: len(sheet.Frames)}
		switch {
		case aPerson.MatchString(name):
			own.use = posed
		case slices.Contains(scattered, name):
			own.use = variants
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
		l.named[b.Name], l.lots = layout{side, l.named[modelLot].frames, numbered}, append(l.lots, b.Name)
	case b.Form == Room:
		l.named[b.Name] = layout{side - 2*assets.TileSize, 1, still}
		l.named[b.Name+"_roof"] = layout{side, l.named[modelRoof].frames, numbered}
	case b.Form == Workshop || frames > 1:
		l.named[b.Name] = layout{side, frames, working}
	default:
		l.named[b.Name] = layout{side, 1, still}
	}
}

// find returns the sprite that a file or a slice is named after.
func (l *layouts) find(typed string) (name string, of layout, err error) {
	name = strings.ToLower(typed)
	if family, _, isLook := l.look(name); isLook && slices.Contains(l.lots, family) {
		return name, l.named[family], nil
	} else if isLook {
		return name, l.named[modelPerson], nil
	}
	names := slices.Sorted(maps.Keys(l.named))
	i, err := tomlfile.Choose("sprite", typed, names)
	return names[i], l.named[names[i]], err
}

// look reports whether a sprite is one of the numbered looks of people or a lot,
// and names the look before it, if there is one.
func (l *layouts) look(name string) (family, previous string, isLook bool) {
	match := aLook.FindStringSubmatch(name)
	if match == nil {
		return "", "", false
	}
	family = match[1]
	n, _ := strconv.Atoi(match[2]) // it is at most three digits
	if isLot := slices.Contains(l.lots, family); isLot && n < 2 || !isLot && !aPerson.MatchString(name) {
		return "", "", false
	} else if n > 2 || !isLot && n > 0 {
		previous = fmt.Sprint(family, "_", n-1)
	}
	return family, previous, true
}

// fits reports whether a sprite can do with so many frames. One always does: it
// stands for all.
func (l layout) fits(frames int) bool {
	return frames == 1 || frames == l.frames || l.use == variants || l.use == stages || l.use == working
}

// expected says what size a strip has to be.
func (l layout) expected() string {
	switch {
	case l.use == still:
		return fmt.Sprintf("%d×%[1]d", l.side)
	case l.fits(0):
		return fmt.Sprintf("%d×%d, or any other row of %[2]d×%[2]d frames", l.side*l.frames, l.side)
	default:
		return fmt.Sprintf("%d×%d: %d frames of %[2]d×%[2]d", l.side*l.frames, l.side, l.frames)
	}
}
