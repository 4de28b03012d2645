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

// texture is a band of noise that swells, with short bursts and any calls scattered over it.
type texture struct {
	pitch     float64 // the middle of the band, in hertz
	width     float64 // of the band, as a share of its pitch
	loudness  float64
	gusts     float64 // how far the pitch and the loudness swell, from 0 to 1
	bursts    float64 // in a second
	burstTone float64 // in hertz
	burstSize float64
	calls     []call
}

var textures = [ambienceCount]texture{
	Rain: {pitch: 2200, width: 1.4, loudness: 0.035, gusts: 0.12, bursts: 40, burstTone: 2600, burstSize: 0.08},
	Wind: {pitch: 380, width: 0.25, loudness: 0.16, gusts: 0.6},
	Fire: {pitch: 130, width: 1.4, loudness: 0.22, gusts: 0.3, bursts: 14, burstTone: 1800, burstSize: 0.4},

	Birds: {pitch: 1500, width: 1, loudness: 0.008, gusts: 0.5, calls: []call{
		{times: 4, notes: 4, note: 70 * ms, rest: 45 * ms, pitch: 3100, spread: 0.12, slide: 0.3, loudness: 0.035},
		{times: 3, notes: 2, note: 210 * ms, rest: 90 * ms, pitch: 2300, spread: 0.2, slide: -0.16, loudness: 0.03},
		{times: 2, notes: 9, note: 32 * ms, rest: 22 * ms, pitch: 4100, spread: 0.04, slide: -0.2, loudness: 0.018},
	}},
	Crickets: {pitch: 3000, width: 0.5, loudness: 0.004, gusts: 0.2, calls: []call{
		{times: 22, notes: 4, note: 18 * ms, rest: 14 * ms, pitch: 4300, spread: 0.01, loudness: 0.016},
		{times: 15, notes: 3, note: 22 * ms, rest: 18 * ms, pitch: 3700, spread: 0.01, loudness: 0.01},
	}},
	Water: {pitch: 620, width: 1.2, loudness: 0.06, gusts: 0.55, calls: []call{
		{times: 26, notes: 1, note: 35 * ms, pitch: 750, spread: 0.4, slide: 0.5, loudness: 0.012},
	}},
	Voices: {pitch: 420, width: 0.7, loudness: 0.08, gusts: 0.25, calls: []call{
		{times: 34, notes: 3, note: 120 * ms, rest: 30 * ms, pitch: 230, spread: 0.35, slide: -0.12, loudness: 0.008},
	}},
	Tools: {pitch: 200, width: 1, loudness: 0.02, gusts: 0.2, calls: []call{
		{times: 4, notes: 3, note: 90 * ms, rest: 380 * ms, pitch: 310, spread: 0.06, struck: true, loudness: 0.06},
		{times: 3, notes: 2, note: 160 * ms, rest: 260 * ms, pitch: 1450, spread: 0.03, struck: true, loudness: 0.022},
	}},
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
	for _, c := range t.calls {
		c.scatter(samples[:length], random)
	}
	return samples[:length]
}
