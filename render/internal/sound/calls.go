package sound

import (
	"math"
	"math/rand/v2"
	"time"
)

// call is a run of short notes, such as a bird's or a hammer's.
type call struct {
	times      int // in one loop
	notes      int
	note, rest time.Duration
	pitch      float64 // in hertz
	spread     float64 // how far a note's pitch may stray, as a share
	slide      float64 // how far it moves while the note lasts, likewise
	struck     bool    // A note starts at once and dies away, and does not swell.
	loudness   float64
}

// scatter adds the call to a loop, at uneven intervals. One that runs over the end goes on at the start.
func (c call) scatter(loop []float32, random *rand.Rand) {
	length, interval := samplesIn(c.note), len(loop)/c.times
	for time := range c.times {
		first, loudness := time*interval+random.IntN(interval), c.loudness*(0.5+random.Float64()/2)
		for note := range c.notes {
			start, pitch := first+note*samplesIn(c.note+c.rest), c.pitch*(1+c.spread*(2*random.Float64()-1))
			phase := 0.0
			for i := range length {
				along := float64(i) / float64(length)
				phase += 2 * math.Pi * pitch * (1 + c.slide*along) / sampleRate
				loop[(start+i)%len(loop)] += float32(loudness * c.envelope(along) * math.Sin(phase))
			}
		}
	}
}

func (c call) envelope(along float64) float64 {
	if c.struck {
		const attack = 0.02
		return min(along/attack, 1) * math.Pow(1-along, 4)
	}
	return math.Sin(math.Pi * along)
}
