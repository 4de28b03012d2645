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

// frameUse is how the window picks among a sprite's frames.
type frameUse uint8

const (
	numbered frameUse = iota // by number, or by chance
	stages                   // by progress
	still                    // there is one
	working                  // by whether it is at work
	posed                    // by what the person is doing
	levelled                 // by the state and the level of a lot
)

// The frames of a lot's sheet that stops at level 3, and of one that has levels 4 and 5 too.
const (
	lowLotFrames  = 8
	tallLotFrames = 12
)

// layout is the size and the frames that a sprite's sheet must have.
type layout struct {
	side, frames int
	depth        int // of a building that is not square, in pixels like its side; otherwise zero
	use          frameUse
	overlay      overlay // "" unless it goes over another sprite
	stands       bool    // It stands on a footprint of this side, and its frames may have another size.
}

// overlay identifies a sprite that is drawn over a building's own. Its value is the suffix of the
// sprite's name.
type overlay string

const (
	lights overlay = "_lit"
	flues  overlay = "_smoke"
)

// A mod's new sprites must match the layout of these built-in ones.
const (
	modelPerson = "person_0"
	modelRoof   = "home_roof"
	modelIcon   = "icon_district"
	modelGood   = "good_food"
	modelLoad   = "carried_food"
)

var (
	overlayPattern = regexp.MustCompile(`_(lit|smoke)$`)
	personPattern  = regexp.MustCompile(`^(person|child|elder)_\d+$`)
	lookPattern    = regexp.MustCompile(`^(.+)_(0|[1-9]\d{0,2})$`)
)

// layouts has the layout of every possible sprite, by name.
type layouts struct {
	named     map[string]layout
	withLooks []string // the lots and roofs, which may have more looks
}

func layoutsOf(builtin map[string]assets.Sheet, cast Cast) layouts {
	l := layouts{named: map[string]layout{}}
	for name, sheet := range builtin {
		// A tall sheet is a building's, even under rules that lack that building.
		size := sheet.Frames[0].Size()
		own := layout{side: size.X, frames: len(sheet.Frames), stands: isDesign(name) || size.Y > size.X}
		switch {
		case personPattern.MatchString(name):
			own.use = posed
		case own.frames == 1:
			own.use = still
		}
		l.named[name] = own
	}
	l.addCast(cast)
	return l
}

func (l *layouts) addCast(cast Cast) {
	for _, good := range cast.Goods {
		l.addGood(good)
	}
	l.addNeeds(cast.Needs)
	l.addWorld(cast)
	for _, b := range cast.Buildings {
		l.addBuilding(b, cast.Depths[b.Name])
	}
}

func (l *layouts) add(name string, like layout) {
	if _, taken := l.named[name]; !taken {
		l.named[name] = like
	}
}

func (l *layouts) addNeeds(names []string) {
	for _, name := range names {
		l.add("icon_"+name, l.named["icon_hunger"])
	}
}

func (l *layouts) addGood(name string) {
	l.add("good_"+name, l.named[modelGood])
	l.add("carried_"+name, l.named[modelLoad])
}

func (l *layouts) addBuilding(b Building, depth int) {
	l.add("icon_"+b.Name, l.named[modelIcon])
	frames := max(l.named[b.Name].frames, 1)
	l.addPictures(b, depth, frames)
	if depth != 0 {
		l.addPictures(Building{Name: b.Name + assets.Turned, Size: depth, Form: b.Form}, b.Size, frames)
	}
}

// addPictures adds the sprites that show a building on the map.
func (l *layouts) addPictures(b Building, tilesDeep, frames int) {
	side, depth := b.Size*assets.TileSize, tilesDeep*assets.TileSize
	switch {
	case b.Form == Paving:
	case b.Form == Field:
		l.named[b.Name] = layout{side: side, depth: depth, frames: frames, use: stages}
	case b.Form == Lot:
		l.addBody(b.Name, layout{side: side, frames: l.lotFrames(b.Name), use: levelled})
	case b.Form == Room:
		l.named[b.Name] = layout{side: side - 2*assets.TileSize, depth: max(depth-2*assets.TileSize, 0), frames: 1, use: still}
		l.addBody(b.Name+"_roof", layout{side: side, depth: depth, frames: l.named[modelRoof].frames})
	case b.Form == Workshop || frames > 1:
		l.addBody(b.Name, layout{side: side, depth: depth, frames: frames, use: working})
	default:
		l.addBody(b.Name, layout{side: side, depth: depth, frames: 1, use: still})
	}
}

// lotFrames returns how many frames a lot's built-in sheet has, or the fewest that a new one can have.
func (l *layouts) lotFrames(name string) int {
	if l.named[name].frames == tallLotFrames {
		return tallLotFrames
	}
	return lowLotFrames
}

// addBody adds the outside of a building, and the overlays that may go over it.
func (l *layouts) addBody(name string, body layout) {
	body.stands = true
	l.named[name] = body
	over := layout{side: body.side, depth: body.depth, frames: 1, use: still, stands: true}
	if body.use == numbered || body.use == levelled {
		over, l.withLooks = body, append(l.withLooks, name)
	}
	for _, over.overlay = range [...]overlay{lights, flues} {
		l.named[name+string(over.overlay)] = over
	}
}

// find returns the sprite that a file or a slice is named after.
func (l *layouts) find(typed string) (name string, of layout, err error) {
	name = strings.ToLower(typed)
	if of, found := l.get(name); found {
		return name, of, nil
	}
	names := slices.Sorted(maps.Keys(l.named))
	i, err := tomlfile.Choose("sprite", typed, names)
	return names[i], l.named[names[i]], err
}

// get returns the layout of the sprite that has just this name.
func (l *layouts) get(name string) (of layout, found bool) {
	of, found = l.asVariant(name)
	if found {
		return of, true
	}
	if _, _, isLook := l.look(name); isLook {
		return l.named[modelPerson], true
	}
	of, found = l.named[name]
	return of, found
}

// asVariant is like get, but only for the numbered looks of lots and roofs, and their overlays.
func (l *layouts) asVariant(name string) (of layout, found bool) {
	ending := overlayPattern.FindString(name)
	family, _, isLook := l.look(strings.TrimSuffix(name, ending))
	return l.named[family+ending], isLook && slices.Contains(l.withLooks, family)
}

// look reports whether a sprite is one of the numbered looks of people, a lot or a
// roof, and names the look that has to come before it, if any.
func (l *layouts) look(name string) (family, previous string, isLook bool) {
	match := lookPattern.FindStringSubmatch(name)
	if match == nil {
		return "", "", false
	}
	family = match[1]
	n, _ := strconv.Atoi(match[2]) // it is at most three digits
	switch {
	case personPattern.MatchString(name) && n == 0:
		return family, "", true
	case slices.Contains(l.withLooks, family) && n == 2:
		return family, family, true
	case personPattern.MatchString(name), slices.Contains(l.withLooks, family) && n > 2:
		return family, fmt.Sprint(family, "_", n-1), true
	default:
		return "", "", false
	}
}

// fits reports whether a sprite may have this many frames. A single frame is always allowed, and is
// used for all of them.
func (l layout) fits(frames int) bool {
	return frames == 1 || frames == l.frames || l.keepsCount(frames)
}

// keepsCount reports whether a sheet may have this many frames in place of the layout's own number.
func (l layout) keepsCount(frames int) bool {
	return l.use == stages || l.use == working || l.use == levelled && (frames == lowLotFrames || frames == tallLotFrames)
}

// expected says what size a strip has to be.
func (l layout) expected() string {
	frame := l.frame()
	switch l.use {
	case still:
		return formatSize(frame)
	case stages, working:
		return fmt.Sprintf("%d×%d, or any other row of %s frames", frame.X*l.frames, frame.Y, formatSize(frame))
	case levelled:
		return fmt.Sprintf("%d×%d: %d frames of %[2]d×%[2]d, or %[4]d with levels 4 and 5", l.side*lowLotFrames, l.side, lowLotFrames, tallLotFrames)
	default:
		return fmt.Sprintf("%d×%d: %d frames of %s", frame.X*l.frames, frame.Y, l.frames, formatSize(frame))
	}
}
