package scene

import (
	"math"

	"hearthgrid/render/internal/raster"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/sim/protocol"
)

// daylight is how the map is lit at one moment. The zero value is broad day.
type daylight struct {
	shade raster.Shade
	lamps bool
}

// The shades that a day passes through.
var (
	golden   = raster.Shade{R: 0, G: 28, B: 72}
	sunset   = raster.Shade{R: 44, G: 98, B: 92}
	moonlit  = raster.Shade{R: 156, G: 140, B: 88}
	daybreak = raster.Shade{R: 30, G: 66, B: 58}
)

// twilight is how long the light takes from one shade to the next.
const twilight = 9 * protocol.TicksPerSecond

// daylightAt returns the light at a tick. Each day ends with a night of the given length.
func daylightAt(tick, night protocol.Tick) daylight {
	now, nightfall := tick%protocol.TicksPerDay, protocol.TicksPerDay-night
	step := min(twilight, night/3)
	hours := [...]struct {
		at    protocol.Tick
		shade raster.Shade
	}{
		{nightfall - min(3*step, nightfall), raster.Shade{}},
		{nightfall - min(step, nightfall), golden},
		{nightfall, sunset},
		{nightfall + step, moonlit},
		{protocol.TicksPerDay - 3*step/2, moonlit},
		{protocol.TicksPerDay - step/2, daybreak},
		{protocol.TicksPerDay, raster.Shade{}},
	}
	for i, to := range hours[1:] {
		if from := hours[i]; from.at <= now && now < to.at {
			return daylight{
				shade: from.shade.Towards(to.shade, float64(now-from.at)/float64(to.at-from.at)),
				lamps: now+step/2 >= nightfall && now < protocol.TicksPerDay-step/2,
			}
		}
	}
	return daylight{}
}

// lightened returns the shade reduced by a share, for things that must stay visible at night.
func (d daylight) lightened(share float64) raster.Shade {
	return d.shade.Towards(raster.Shade{}, share)
}

// fromAfar returns the shade for tiles of so many pixels. The night deepens with each step out, as
// there is less to make out in it, and the lights have to carry the picture.
func (d daylight) fromAfar(tile float64) raster.Shade {
	const deepest, steps = 0.7, 3 // It is deepest after so many halvings of the art.
	distance := min(math.Log2(sprites.TileSize/tile)/steps, 1)
	night := min(float64(d.shade.R)/float64(moonlit.R), 1)
	return d.shade.Plus(raster.Shade{}.Towards(moonlit, deepest*distance*night*night))
}
