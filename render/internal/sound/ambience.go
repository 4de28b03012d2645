package sound

import (
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"
)

// Ambience is a sound that goes on for as long as its cause does.
type Ambience uint8

// The ambiences.
const (
	Rain Ambience = iota
	Wind
	Fire
	Birds
	Crickets
	Water
	Voices
	Tools
	ambienceCount
)

// Mix is how loud each Ambience is, from 0 to 1.
type Mix [ambienceCount]float64

const (
	// mixLasts is how long a Mix holds unless it is asked for again.
	mixLasts = 500 * ms
	// An ambience's level moves by at most fadeStep in each fadeInterval.
	fadeInterval = 50 * ms
	fadeStep     = 0.025
)

// levels passes the Mix that is wanted from the window's goroutine to the device's.
type levels struct {
	lock  sync.Mutex
	mix   Mix
	until time.Time
}

func (l *levels) set(mix Mix) {
	l.lock.Lock()
	defer l.lock.Unlock()
	l.mix, l.until = mix, time.Now().Add(mixLasts)
}

func (l *levels) get() Mix {
	l.lock.Lock()
	defer l.lock.Unlock()
	if time.Now().After(l.until) {
		return Mix{}
	}
	return l.mix
}

// towards returns the Mix one step of a fade nearer to another.
func (m Mix) towards(wanted Mix) Mix {
	for i := range m {
		m[i] = min(max(wanted[i], m[i]-fadeStep), m[i]+fadeStep)
	}
	return m
}

// playAmbiences goes on until the device is lost. It makes each ambience when that is first heard.
func playAmbiences(on device, wanted *levels, lost <-chan struct{}) {
	var (
		players [ambienceCount]*oto.Player
		mix     Mix
	)
	for range time.Tick(fadeInterval) {
		select {
		case <-lost:
			return
		default:
		}
		before := mix
		mix = mix.towards(wanted.get())
		for a := range ambienceCount {
			if mix[a] == before[a] {
				continue
			}
			if players[a] == nil {
				players[a] = on.NewPlayer(&endless{data: encode(renderAmbience(a))})
			}
			players[a].SetVolume(mix[a])
			if mix[a] == 0 {
				players[a].Pause()
			} else {
				players[a].Play()
			}
		}
	}
}

// endless reads its data over and over.
type endless struct {
	data []byte
	next int
}

func (e *endless) Read(to []byte) (int, error) {
	n := copy(to, e.data[e.next:])
	e.next = (e.next + n) % len(e.data)
	return n, nil
}
