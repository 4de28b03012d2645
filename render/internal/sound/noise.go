package sound

import (
	"math"
	"math/rand/v2"
	"time"
)

const (
	loopLength = 12 * time.Second
	// loopOverlap is how long the end of a loop takes to fade into its start.
	loopOverlap = time.Second
)

// texture is a band of noise that swells, with short bursts scattered over it.
type texture struct {
	pitch     float64 // the middle of the band, in hertz
	width     float64 // of the band, as a share of its pitch
	loudness  float64
	gusts     float64 // how far the pitch and the loudness swell, from 0 to 1
	bursts    float64 // in a second
	burstTone float64 // in hertz
	burstSize float64
}

var textures = [ambienceCount]texture{
	Rain: {pitch: 2200, width: 1.4, loudness: 0.035, gusts: 0.12, bursts: 40, burstTone: 2600, burstSize: 0.08},
	Wind: {pitch: 380, width: 0.25, loudness: 0.16, gusts: 0.6},
	Fire: {pitch: 130, width: 1.4, loudness: 0.22, gusts: 0.3, bursts: 14, burstTone: 1800, burstSize: 0.4},
}

// bandPass is a state-variable filter.
type bandPass struct{ low, band float64 }

func (f *bandPass) filter(sample, pitch, width float64) float64 {
	step := 2 * math.Pi * pitch / sampleRate
	f.low += step * f.band
	f.band += step * (sample - f.low - width*f.band)
	return width * f.band
}

// renderAmbience returns samples that loop without a seam.
func renderAmbience(a Ambience) []float32 {
	const burstDecay = 0.992 // in each sample
	var (
		bed, crackle bandPass
		burst        float64
	)
	t, random := textures[a], rand.New(rand.NewPCG(uint64(a), 0))
	length, overlap := samplesIn(loopLength), samplesIn(loopOverlap)
	samples := make([]float32, length+overlap)
	for i := range samples {
		turn := 2 * math.Pi * float64(i) / float64(length)
		swell := t.gusts * (0.6*math.Sin(2*turn) + 0.4*math.Sin(5*turn+1))
		burst *= burstDecay
		if random.Float64() < t.bursts/sampleRate {
			burst = t.burstSize * random.Float64() * random.Float64()
		}
		white := 2*random.Float64() - 1
		samples[i] = float32(t.loudness*(1+swell)*bed.filter(white, t.pitch*(1+swell/2), t.width) + crackle.filter(burst*white, t.burstTone, 1))
	}
	for i := range overlap {
		in, out := math.Sincos(math.Pi / 2 * float64(i) / float64(overlap))
		samples[i] = float32(in)*samples[i] + float32(out)*samples[length+i]
	}
	return samples[:length]
}
