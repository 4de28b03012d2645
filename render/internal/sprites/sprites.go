// Package sprites puts the art on the graphics card, and knows which sprite
// shows which thing. It imports assets, climate, raster and sim/protocol.
package sprites

import (
	"image"
	"image/color"
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/assets"
	"hearthgrid/render/internal/raster"
	"hearthgrid/sim/protocol"
)

// TileSize is the side of a tile in the art, in pixels.
const TileSize = assets.TileSize

// Sprite is the frames of one picture. One that the art lacks has none.
type Sprite []*ebiten.Image

// Frame returns frame i, wrapping around past the last, or nil if the sprite is missing.
func (s Sprite) Frame(i int) *ebiten.Image {
	if len(s) == 0 {
		return nil
	}
	return s[i%len(s)]
}

// Stage returns the frame for a share of progress, in a sprite whose frames are equal stages.
func (s Sprite) Stage(share protocol.Permille) *ebiten.Image {
	return s.Frame(int(share) * len(s) / int(protocol.Full+1))
}

// Library is all the sprites.
type Library struct {
	named      map[string]Sprite
	scenery    map[string]Sprite // whose name in named is a building's
	people     [protocol.Retired + 1][][animationPhases]Sprite
	looks      map[lookKey][]Sprite         // filled in on first use
	designs    map[lookKey]*designSheets    // likewise
	treated    map[treatedKey]*ebiten.Image // likewise
	miniatures map[*ebiten.Image]*miniatures
	pivots     map[*ebiten.Image]image.Point     // of the frames that have one
	shadows    map[shadowKey]*image.RGBA         // filled in on first use
	squares    map[*ebiten.Image]*ebiten.Image   // likewise
	turned     map[*protocol.Kind]*protocol.Kind // likewise
	loops      []loop
	stepsTaken [tracks]uint64 // by the loops of each track
	watched    Traits         // of the frames whose pixels have been asked for, within Watch
	hasDetail  bool
	exhibits   map[string]*Exhibit

	Pixel *ebiten.Image // white, for filling rectangles
}

// Load reads the built-in art.
func Load() (*Library, error) {
	sheets, err := assets.Sprites()
	if err != nil {
		return nil, err
	}
	return New(sheets), nil
}

// New returns a library of some art. It needs no display, as nothing reaches the graphics card
// until a window draws.
func New(sheets map[string]assets.Sheet) *Library {
	white := ebiten.NewImage(3, 3)
	white.Fill(color.White)
	l := &Library{Pixel: white.SubImage(image.Rect(1, 1, 2, 2)).(*ebiten.Image)}
	l.Replace(sheets)
	return l
}

// Replace changes all the art. Whatever was painted with the old has to be forgotten.
func (l *Library) Replace(sheets map[string]assets.Sheet) {
	*l = Library{
		named: map[string]Sprite{}, scenery: map[string]Sprite{}, looks: map[lookKey][]Sprite{}, designs: map[lookKey]*designSheets{},
		treated: map[treatedKey]*ebiten.Image{}, miniatures: map[*ebiten.Image]*miniatures{}, Pixel: l.Pixel,
		pivots: map[*ebiten.Image]image.Point{}, shadows: map[shadowKey]*image.RGBA{}, squares: map[*ebiten.Image]*ebiten.Image{},
		exhibits: map[string]*Exhibit{}, turned: map[*protocol.Kind]*protocol.Kind{},
	}
	loops, animated := map[string][]loop{}, 0
	for name, sheet := range sheets {
		l.named[name], loops[name] = l.upload(sheet, animated%tracks)
		animated += min(len(sheet.Animations), 1)
		l.exhibits[name] = exhibitOf(sheet, l.named[name], loops[name])
		l.loops = append(l.loops, loops[name]...)
		if original, isScenery := strings.CutPrefix(name, displaced); isScenery {
			l.scenery[original] = l.named[name]
		}
	}
	for stage, prefix := range [...]string{protocol.Child: "child_", protocol.Adult: "person_", protocol.Retired: "elder_"} {
		for i := 0; l.named[prefix+strconv.Itoa(i)] != nil; i++ {
			name := prefix + strconv.Itoa(i)
			l.people[stage] = append(l.people[stage], l.phasedCopies(l.named[name], loops[name]))
		}
	}
}

func (l *Library) upload(sheet assets.Sheet, track int) (sprite Sprite, loops []loop) {
	sheet.Image = unpacked(sheet.Image)
	whole, pictures := ebiten.NewImageFromImage(sheet.Image), map[image.Rectangle]*ebiten.Image{}
	picture := func(frame image.Rectangle) *ebiten.Image {
		if pictures[frame] == nil {
			pictures[frame] = whole.SubImage(frame).(*ebiten.Image)
			l.miniatures[pictures[frame]] = miniaturesOf(sheet.Image, frame)
			if sheet.Detail != nil {
				l.miniatures[pictures[frame]].takeDetail(sheet, frame)
				l.hasDetail = true
			}
			if sheet.Pivot != (image.Point{}) {
				l.pivots[pictures[frame]] = sheet.Pivot
			}
		}
		return pictures[frame]
	}
	for _, frame := range sheet.Frames {
		sprite = append(sprite, picture(frame))
	}
	for _, animation := range sheet.Animations {
		played := loop{Animation: animation, sprite: sprite, track: track}
		for _, step := range animation.Steps {
			played.pictures = append(played.pictures, picture(step.Frame))
			l.miniatures[picture(step.Frame)].traits.tracks = 1 << track
		}
		loops = append(loops, played)
	}
	return sprite, loops
}

// unpacked returns an indexed picture as RGBA, which is many times quicker to copy from.
func unpacked(picture image.Image) image.Image {
	indexed, isIndexed := picture.(*image.Paletted)
	if !isIndexed || indexed.Stride != indexed.Rect.Dx() {
		return picture
	}
	var colours [256]raster.Colour
	for i, c := range indexed.Palette {
		colours[i] = raster.Of(color.NRGBAModel.Convert(c).(color.NRGBA))
	}
	pixels := image.NewRGBA(indexed.Rect)
	for i := range len(pixels.Pix) / 4 {
		raster.Put(pixels.Pix, i, colours[indexed.Pix[i]])
	}
	return pixels
}

// Named returns a sprite.
func (l *Library) Named(name string) Sprite { return l.named[name] }

// Icon returns the first frame of a sprite.
func (l *Library) Icon(name string) *ebiten.Image { return l.named[name].Frame(0) }

// Good returns a good's icon, followed by its piles from small to large.
func (l *Library) Good(good protocol.Good) Sprite { return l.named["good_"+good.Name] }
