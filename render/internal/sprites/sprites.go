// Package sprites puts the art on the graphics card, and knows which sprite
// shows which thing. It imports assets, raster and sim/protocol.
package sprites

import (
	"image"
	"image/color"
	"strconv"
	"strings"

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
	named      map[string]Sprite
	looks      [protocol.Retired + 1][]Sprite
	roofs      map[string]Sprite // by the name of their room
	lotLooks   map[string][]Sprite
	miniatures map[*ebiten.Image]*miniatures

	Pixel *ebiten.Image // white, for filling rectangles
}

// Load reads the built-in art.
func Load() (*Library, error) {
	sheets, err := assets.Sprites()
	if err != nil {
		return nil, err
	}
	l := &Library{named: map[string]Sprite{}, roofs: map[string]Sprite{}, lotLooks: map[string][]Sprite{}, miniatures: map[*ebiten.Image]*miniatures{}}
	for name, sheet := range sheets {
		whole := ebiten.NewImageFromImage(sheet.Image)
		for _, frame := range sheet.Frames {
			picture := whole.SubImage(frame).(*ebiten.Image)
			l.named[name], l.miniatures[picture] = append(l.named[name], picture), miniaturesOf(sheet.Image, frame)
		}
		if room, isRoof := strings.CutSuffix(name, "_roof"); isRoof {
			l.roofs[room] = l.named[name]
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
