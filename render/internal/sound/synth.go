package sound

import (
	"math"
	"time"

	"hearthgrid/internal/soundfile"
)

// Cue is one of the game's sounds.
type Cue uint8

// The cues.
const (
	Click     Cue = iota
	Order         // a mallet on a stake
	Demolish      // something heavier coming down
	GoodNews      // a building is finished, someone arrives
	Refusal       // an order is not obeyed
	Alarm         // lives are at stake
	Milestone     // a goal is reached
	Bell          // a hazard has struck, or is on its way
	NewSeason     // the season turns
	Fanfare       // the game is won
	Lament        // a scenario is lost
	cueCount
)

const sampleRate = soundfile.SampleRate

// note is a struck bar: a tone and one overtone, which die away.
type note struct {
	at, length time.Duration
	pitch      float64 // in hertz
	overtone   float64 // a multiple of the pitch: a whole number sounds like a chime, and a fraction like wood
	loudness   float64
}

const ms = time.Millisecond

var cues = [cueCount]struct {
	minInterval time.Duration // the shortest time from one playing to the next
	notes       []note
}{
	Click:    {30 * ms, []note{{0, 35 * ms, 1250, 2.3, 0.10}}},
	Order:    {60 * ms, []note{{0, 90 * ms, 330, 2.76, 0.20}, {85 * ms, 110 * ms, 392, 2.76, 0.16}}},
	Demolish: {100 * ms, []note{{0, 160 * ms, 140, 2.4, 0.22}, {60 * ms, 140 * ms, 118, 3.1, 0.16}, {130 * ms, 220 * ms, 92, 2.7, 0.18}}},
	GoodNews: {2500 * ms, []note{{0, 400 * ms, 659, 2, 0.09}, {110 * ms, 600 * ms, 988, 2, 0.08}}},
	Refusal:  {400 * ms, []note{{0, 130 * ms, 196, 3, 0.16}, {110 * ms, 200 * ms, 165, 3, 0.16}}},
	Alarm:    {8000 * ms, []note{{0, 600 * ms, 587, 2.4, 0.15}, {280 * ms, 900 * ms, 440, 2.4, 0.15}}},
	Milestone: {1000 * ms, []note{
		{0, 500 * ms, 523, 2, 0.10}, {120 * ms, 500 * ms, 659, 2, 0.10}, {240 * ms, 500 * ms, 784, 2, 0.10}, {360 * ms, 1100 * ms, 1047, 2, 0.11},
	}},
	Bell: {6000 * ms, []note{
		{0, 700 * ms, 740, 2.4, 0.12}, {0, 900 * ms, 370, 2.38, 0.06}, {260 * ms, 700 * ms, 740, 2.4, 0.11},
		{520 * ms, 700 * ms, 740, 2.4, 0.12}, {780 * ms, 1100 * ms, 740, 2.4, 0.11}, {780 * ms, 1200 * ms, 370, 2.38, 0.06},
	}},
	NewSeason: {5000 * ms, []note{{0, 1200 * ms, 294, 2, 0.07}, {300 * ms, 1200 * ms, 440, 2, 0.06}, {600 * ms, 1400 * ms, 587, 3, 0.06}}},
	Fanfare: {2000 * ms, []note{
		{0, 250 * ms, 392, 2, 0.10}, {150 * ms, 250 * ms, 523, 2, 0.10}, {300 * ms, 250 * ms, 659, 2, 0.10}, {450 * ms, 450 * ms, 784, 2, 0.10},
		{750 * ms, 250 * ms, 659, 2, 0.09}, {900 * ms, 1100 * ms, 523, 2, 0.06}, {900 * ms, 1100 * ms, 784, 2, 0.06}, {900 * ms, 1100 * ms, 1047, 2, 0.07},
	}},
	Lament: {2000 * ms, []note{{0, 800 * ms, 330, 2, 0.10}, {400 * ms, 800 * ms, 262, 2, 0.10}, {800 * ms, 1200 * ms, 220, 2, 0.12}}},
}

func samplesIn(d time.Duration) int { return int(d * sampleRate / time.Second) }

// render returns a cue's samples. Each note rises from silence and falls to it, so nothing pops.
func render(cue Cue) (samples []float32) {
	const attack = 0.003 // seconds
	for _, n := range cues[cue].notes {
		first, count := samplesIn(n.at), samplesIn(n.length)
		samples = append(samples, make([]float32, max(first+count-len(samples), 0))...)
		for i := range count {
			t, left := float64(i)/sampleRate, 1-float64(i+1)/float64(count)
			phase := 2 * math.Pi * n.pitch * t
			tone := math.Sin(phase) + 0.35*left*math.Sin(phase*n.overtone)
			samples[first+i] += float32(n.loudness * min(t/attack, 1) * left * left * left * tone)
		}
	}
	return samples
}
