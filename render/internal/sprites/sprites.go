// Package sprites puts the art on the graphics card, and knows which sprite
// shows which thing. It imports assets and sim/protocol.
package sprites

import (
	"image"
	"image/color"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/assets"
	"hearthgrid/sim/protocol"
)

// TileSize is the side of a tile in the art, in pixels.
const TileSize = 16

// Sprite is the frames of one picture. One that the art lacks has none.
type Sprite []*ebiten.Image

// Frame returns a frame, counting round, or nil if the sprite is missing.
func (s Sprite) Frame(i int) *ebiten.Image {
	if len(s) == 0 {
		return nil
	}
	return s[i%len(s)]
}

// Library is all the sprites.
type Library struct {
	named map[string]Sprite
	looks [protocol.Retired + 1][]Sprite
	Pixel *ebiten.Image // white, for filling rectangles
}

// Load reads the built-in art.
func Load() (*Library, error) {
	sheets, err := assets.Sprites()
	if err != nil {
		return nil, err
	}
	l := &Library{named: map[string]Sprite{}}
	for name, sheet := range sheets {
		whole := ebiten.NewImageFromImage(sheet.Image)
		for _, frame := range sheet.Frames {
			l.named[name] = append(l.named[name], whole.SubImage(frame).(*ebiten.Image))
		}
	}
	for stage, prefix := range [...]string{protocol.Child: "child_", protocol.Adult: "person_", protocol.Retired: "elder_"} {
		for i := 0; l.named[prefix+strconv.Itoa(i)] != nil; i++ {
			l.looks[stage] = append(l.looks[stage], l.named[prefix+strconv.Itoa(i)])
		}
	}
	white := ebiten.NewImage(3, 3)
	white.Fill(color.White)
	l.Pixel = white.SubImage(image.Rect(1, 1, 2, 2)).(*ebiten.Image)
	return l, nil
}

// Named returns a sprite.
func (l *Library) Named(name string) Sprite { return l.named[name] }

// Icon returns the first frame of a sprite.
func (l *Library) Icon(name string) *ebiten.Image { return l.named[name].Frame(0) }

// Good returns a good's icon, followed by its piles from small to large.
func (l *Library) Good(good protocol.Good) Sprite { return l.named["good_"+good.Name] }

// Person returns someone's sprite: five frames for each facing, then one asleep.
func (l *Library) Person(id protocol.PersonID, stage protocol.Stage) Sprite {
	return l.looks[stage][int(id)%len(l.looks[stage])]
}

// Portrait returns the picture by which a kind of building is known.
func (l *Library) Portrait(kind *protocol.Kind, facing protocol.Facing) *ebiten.Image {
	if roof := l.named[kind.Name+"_roof"]; roof != nil {
		return roof.Frame(int(facing))
	}
	sprite := l.named[kind.Name]
	if kind.Shape == protocol.ShapeField || kind.Ground == protocol.Road {
		return sprite.Frame(len(sprite) - 1)
	}
	return sprite.Frame(0)
}

// Badge returns the sign of a building's status, or nil if it needs none.
func (l *Library) Badge(reason protocol.Reason) *ebiten.Image {
	switch reason {
	case protocol.OK, protocol.NeedsBuilders, protocol.BuildersAsleep, protocol.NeedsMaterials, protocol.NoNewcomers, protocol.NoDemand:
		return nil
	case protocol.NoPower:
		return l.Icon("icon_no_power")
	case protocol.NoRoadAccess:
		return l.Icon("icon_no_road")
	case protocol.SwitchedOff:
		return l.Icon("icon_paused")
	case protocol.EnoughInStock:
		return l.Icon("icon_enough")
	default:
		return l.Icon("icon_warning")
	}
}
