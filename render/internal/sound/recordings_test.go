package sound

import (
	"bytes"
	"io"
	"slices"
	"testing"
)

// fakePlayer notes what a device would be given to play.
type fakePlayer struct {
	start   []byte
	volume  float64
	playing bool
}

func (*fakePlayer) Seek(int64, int) (int64, error) { return 0, nil }
func (p *fakePlayer) Play()                        { p.playing = true }
func (p *fakePlayer) Pause()                       { p.playing = false }
func (p *fakePlayer) SetVolume(volume float64)     { p.volume = volume }

type fakePlayers []*fakePlayer

func (d *fakePlayers) newPlayer(source io.Reader) player {
	start, _ := io.ReadAll(io.LimitReader(source, 16))
	*d = append(*d, &fakePlayer{start: start})
	return (*d)[len(*d)-1]
}

// plays reports whether something is being played that starts with four samples.
func (d fakePlayers) plays(samples ...float32) bool {
	return slices.ContainsFunc(d, func(p *fakePlayer) bool { return p.playing && p.volume > 0 && bytes.Equal(p.start, encode(samples)) })
}

func TestEverySoundHasAName(t *testing.T) {
	if len(cueNames) != int(cueCount) || cueNames[Lament] != "lament" || len(ambienceNames) != int(ambienceCount) || ambienceNames[Tools] != "tools" {
		t.Errorf("the names are %v and %v", cueNames, ambienceNames)
	}
}

func TestARecordingIsPlayedInPlaceOfItsCue(t *testing.T) {
	s := Speaker{volume: 1, requests: make(chan request, cueCount)}
	s.Use(Recordings{"bell": {1, 2, 3, 4}})
	s.Play(Bell)
	s.Play(Click)
	close(s.requests)
	var d fakePlayers
	var voices cueVoices
	for r := range s.requests {
		voices.play(d.newPlayer, r)
	}
	if len(d) != 2 || !d.plays(1, 2, 3, 4) || !d.plays(render(Click)[:4]...) {
		t.Errorf("the device has %+v", d)
	}
}

func TestRecordingsLoopWhileTheyAreWantedAndFollowTheirMod(t *testing.T) {
	var (
		d   fakePlayers
		all loops
	)
	s := Speaker{volume: 1}
	sustain := func(recordings Recordings, mix Mix, workplaces map[string]float64) {
		s.Use(recordings)
		s.Sustain(mix, workplaces)
		s.levels.until = s.levels.until.AddDate(1, 0, 0)
		all.fade(d.newPlayer, &s.levels)
	}
	sustain(Recordings{"rain": {1, 2}, "kiln": {3}}, Mix{Rain: 1}, map[string]float64{"kiln": 1})
	if !d.plays(1, 2, 1, 2) || !d.plays(3, 3, 3, 3) || !s.Has("kiln") || s.Has("rain") {
		t.Errorf("at first the device has %+v", d)
	}
	sustain(Recordings{"rain": {5}, "kiln": {3}}, Mix{Rain: 1}, nil)
	if d.plays(1, 2, 1, 2) || d.plays(3, 3, 3, 3) || !d.plays(5, 5, 5, 5) {
		t.Errorf("with new rain and an idle kiln the device has %+v", d)
	}
}
