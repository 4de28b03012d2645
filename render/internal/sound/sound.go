// Package sound makes the game's few, quiet sounds. It uses oto directly, as
// Ebitengine's audio ends the game where there is no device. It imports soundfile.
package sound

import (
	"encoding/binary"
	"slices"
	"time"

	"hearthgrid/internal/soundfile"
)

// Speaker plays cues and ambiences. Its zero value is silent until it is given a volume. There
// can be only one in a program.
type Speaker struct {
	volume   float64
	played   [cueCount]time.Time
	requests chan request // nil until the device is first needed
	levels   levels

	recordings Recordings
}

type request struct {
	cue       Cue
	volume    float64
	recording []float32 // nil for the game's own sound
}

// Use replaces the mods' recordings.
func (s *Speaker) Use(recordings Recordings) { s.recordings = recordings }

// Has reports whether there is a recording of a name that is not one of the game's own sounds.
func (s *Speaker) Has(workplace string) bool {
	return s.recordings[workplace] != nil && !isOwn(workplace)
}

func isOwn(name string) bool {
	return slices.Contains(cueNames, name) || slices.Contains(ambienceNames, name)
}

var cueNames, ambienceNames = soundfile.Cues(), soundfile.Ambiences()

// SetVolume takes a share from 0 to 1.
func (s *Speaker) SetVolume(volume float64) {
	s.volume = volume
	if volume > 0 && s.requests == nil {
		s.requests = make(chan request, cueCount)
		go serve(s.requests, &s.levels)
	}
}

// Play never waits. It skips a cue that has only just been heard, and every cue if
// there is no device.
func (s *Speaker) Play(cue Cue) {
	if s.volume == 0 || time.Since(s.played[cue]) < cues[cue].minInterval {
		return
	}
	s.played[cue] = time.Now()
	select {
	case s.requests <- request{cue, s.volume, s.recordings[cueNames[cue]]}:
	default:
	}
}

// Sustain keeps the ambiences and the sounds of some workplaces going at some levels, from 0 to 1. They die
// away soon after the last call, so nobody has to stop them. It keeps the map.
func (s *Speaker) Sustain(mix Mix, workplaces map[string]float64) {
	for i := range mix {
		mix[i] *= s.volume
	}
	for name := range workplaces {
		workplaces[name] *= s.volume
	}
	s.levels.set(mix)
	s.levels.setRecorded(s.recordings, workplaces)
}

func encode(samples []float32) []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, samples) // it cannot fail for a []float32
	return data
}

// serve opens the device and plays the requested cues. It has its own goroutine, because a sound
// server can be slow to answer.
func serve(requests <-chan request, wanted *levels) {
	keepPlaying(openDevice, func(on device, lost <-chan struct{}) {
		go playAmbiences(on, wanted, lost)
		playCues(on, requests, lost)
	})
}

func playCues(on device, requests <-chan request, lost <-chan struct{}) {
	var voices cueVoices
	for range len(requests) { // These have waited for a device, and are stale.
		<-requests
	}
	for {
		select {
		case <-lost:
			return
		case r := <-requests:
			voices.play(playersOf(on), r)
		}
	}
}
