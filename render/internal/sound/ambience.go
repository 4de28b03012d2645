package sound

import (
	"sync"
	"time"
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

	recordings Recordings
	workplaces map[string]float64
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

func (l *levels) setRecorded(recordings Recordings, workplaces map[string]float64) {
	l.lock.Lock()
	defer l.lock.Unlock()
	l.recordings, l.workplaces = recordings, workplaces
}

func (l *levels) getRecorded() (recordings Recordings, workplaces map[string]float64) {
	l.lock.Lock()
	defer l.lock.Unlock()
	if time.Now().After(l.until) {
		return l.recordings, nil
	}
	return l.recordings, l.workplaces
}

// playAmbiences goes on until the device is lost.
func playAmbiences(on device, wanted *levels, lost <-chan struct{}) {
	var all loops
	for range time.Tick(fadeInterval) {
		select {
		case <-lost:
			return
		default:
			all.fade(playersOf(on), wanted)
		}
	}
}

// loops are all the sounds that go on.
type loops struct {
	ambiences  [ambienceCount]loop
	workplaces map[string]*loop
}

// fade moves each one step towards the level that is wanted.
func (all *loops) fade(d newPlayer, wanted *levels) {
	mix := wanted.get()
	recordings, workplaces := wanted.getRecorded()
	for a := range ambienceCount {
		all.ambiences[a].fade(d, mix[a], recordings[ambienceNames[a]], func() []float32 { return renderAmbience(a) })
	}
	if all.workplaces == nil {
		all.workplaces = map[string]*loop{}
	}
	for name := range workplaces {
		if all.workplaces[name] == nil {
			all.workplaces[name] = &loop{}
		}
	}
	silence := func() []float32 { return make([]float32, sampleRate) } // in place of a recording that has just gone
	for name, l := range all.workplaces {
		l.fade(d, workplaces[name], recordings[name], silence)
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
