// Package sound makes the game's few, quiet sounds. It uses oto directly, as
// Ebitengine's audio ends the game where there is no device. It imports nothing
// else of Hearthgrid.
package sound

import (
	"bytes"
	"encoding/binary"
	"io"
	"time"

	"github.com/ebitengine/oto/v3"
)

// Speaker plays cues and ambiences. Its zero value is silent until it is given a volume. There
// can be only one in a program.
type Speaker struct {
	volume   float64
	played   [cueCount]time.Time
	requests chan request // nil until the device is first needed
	levels   levels
}

type request struct {
	cue    Cue
	volume float64
}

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
	case s.requests <- request{cue, s.volume}:
	default:
	}
}

// Sustain keeps the ambiences going at some levels, from 0 to 1. They die away soon after the last
// call, so nobody has to stop them.
func (s *Speaker) Sustain(mix Mix) {
	for i := range mix {
		mix[i] *= s.volume
	}
	s.levels.set(mix)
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
	var players [cueCount]*oto.Player
	for cue := range cueCount {
		players[cue] = on.NewPlayer(bytes.NewReader(encode(render(cue))))
	}
	for range len(requests) { // These have waited for a device, and are stale.
		<-requests
	}
	for {
		select {
		case <-lost:
			return
		case r := <-requests:
			player := players[r.cue]
			if _, err := player.Seek(0, io.SeekStart); err == nil {
				player.SetVolume(r.volume)
				player.Play()
			}
		}
	}
}
