package sound

import (
	"bytes"
	"io"
)

// Recordings are what mods play in place of the game's own sounds, by the names in package soundfile, and at
// their workplaces, by the names of those. Treat them as read-only.
type Recordings map[string][]float32

// player is the part of an oto.Player that is used.
type player interface {
	io.Seeker
	Play()
	Pause()
	SetVolume(volume float64)
}

// newPlayer makes a player for some encoded samples.
type newPlayer func(io.Reader) player

func playersOf(on device) newPlayer {
	return func(source io.Reader) player { return on.NewPlayer(source) }
}

// voice is the player of one sound, which is made when that is first heard and again when its recording changes.
type voice struct {
	player
	recording []float32 // nil for the game's own sound
}

// load makes the voice ready to play a recording, or if that is nil what own returns. It reports whether the
// player is a new one.
func (v *voice) load(d newPlayer, recording []float32, own func() []float32, source func([]byte) io.Reader) bool {
	same := len(recording) == len(v.recording) && (recording == nil || &recording[0] == &v.recording[0])
	if v.player != nil && same {
		return false
	}
	if v.player != nil {
		v.Pause()
	}
	samples := recording
	if samples == nil {
		samples = own()
	}
	v.player, v.recording = d(source(encode(samples))), recording
	return true
}

type cueVoices [cueCount]voice

func (all *cueVoices) play(d newPlayer, r request) {
	v := &all[r.cue]
	v.load(d, r.recording, func() []float32 { return render(r.cue) }, func(data []byte) io.Reader { return bytes.NewReader(data) })
	if _, err := v.Seek(0, io.SeekStart); err == nil {
		v.SetVolume(r.volume)
		v.Play()
	}
}

// loop is a voice that goes on for as long as it is wanted.
type loop struct {
	voice
	level float64
}

// fade moves the loop one step towards a level.
func (l *loop) fade(d newPlayer, wanted float64, recording []float32, own func() []float32) {
	before := l.level
	l.level = min(max(wanted, before-fadeStep), before+fadeStep)
	if l.level == 0 {
		if before > 0 {
			l.Pause()
		}
		return
	}
	if l.load(d, recording, own, func(data []byte) io.Reader { return &endless{data: data} }) || l.level != before {
		l.SetVolume(l.level)
		l.Play()
	}
}
