package scene

import (
	"image"
	"math"
	"time"

	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

const (
	// skyFade is how long rain or snow takes to set in, or to stop.
	skyFade = 2 * time.Second
	// fallCell is the side of the square that has one drop or flake, in pixels of its sprite.
	fallCell = 36
	// leastFallTile is the smallest tile, in pixels, over which anything is seen to fall.
	leastFallTile = 4
)

// A fall is how one state of the sky looks.
type fall struct {
	sprite   string
	overcast raster.Shade
	dx, dy   float64 // in pixels of the sprite a tick
	sway     float64 // in pixels of the sprite
	opacity  float32
}

var falls = [protocol.SkyCount]fall{
	protocol.Rain:     {sprite: "raindrop", overcast: raster.Shade{R: 50, G: 42, B: 22}, dx: -2.5, dy: 6, opacity: 0.65},
	protocol.Snowfall: {sprite: "snowflake", overcast: raster.Shade{R: 16, G: 14, B: 8}, dx: -0.25, dy: 0.7, sway: 3, opacity: 1},
}

// sky eases from one state of the sky to the next.
type sky struct {
	known    bool
	falling  protocol.Sky
	strength float64 // from 0 to 1
}

// follow moves towards a state of the sky. The first frame shows it at once.
func (k *sky) follow(now protocol.Sky, elapsed time.Duration) {
	change := float64(elapsed) / float64(skyFade)
	switch {
	case !k.known:
		*k = sky{known: true, falling: now, strength: 1}
	case k.falling == now:
		k.strength = min(k.strength+change, 1)
	case k.falling == protocol.Clear || k.strength <= change:
		k.falling, k.strength = now, 0
	default:
		k.strength -= change
	}
}

func (k *sky) fall() *fall { return &falls[k.falling%protocol.SkyCount] }

func (k *sky) shade() raster.Shade { return raster.Shade{}.Towards(k.fall().overcast, k.strength) }

// drawFalling draws the rain or the snow. Each frame of its sprite falls as a sheet of its own, more
// slowly than the last. The sheets are fixed to the map, so that they pan with it.
func (s *Scene) drawFalling() {
	fall := s.sky.fall()
	if fall.sprite == "" || zooms[s.Camera.zoom] < leastFallTile {
		return
	}
	sprite, shade := s.art.Scenery(fall.sprite), s.daylight.lightened(0.4)
	scale := float64(s.Camera.scale) * max(zooms[s.Camera.zoom]*pixel, 1)
	cell := fallCell * math.Sqrt(float64(len(sprite))) * scale
	ticks := float64(s.snapshot.Tick%protocol.TicksPerDay) + s.blend
	originX, originY := s.Camera.origin()
	for layer, frame := range sprite {
		fallen := ticks * scale / (1 + float64(layer)/3)
		x, y := originX+fall.dx*fallen, originY+fall.dy*fallen
		first := Position{-x/cell - 1, -y/cell - 1}.Tile()
		last := Position{(float64(s.Camera.screen.X)-x)/cell + 0.5, (float64(s.Camera.screen.Y)-y)/cell + 0.5}.Tile()
		for t := range protocol.Span(first, last).Tiles() {
			random := sprites.TileHash(t.Add(protocol.Tile{X: int32(layer) << 16}))
			sway := fall.sway * scale * math.Sin(ticks/16+float64(random%64))
			at := image.Pt(
				int(math.Floor(x+(float64(t.X)+float64(random>>4%64)/64)*cell+sway-sprites.TileSize/2*scale)),
				int(math.Floor(y+(float64(t.Y)+float64(random>>10%64)/64)*cell-sprites.TileSize/2*scale)),
			)
			s.canvas.drawSprite(frame, 0, placement{corner: at, scale: scale}, shade, fall.opacity*float32(s.sky.strength))
		}
	}
}
