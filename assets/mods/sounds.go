package mods

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"time"

	"hearthgrid/internal/soundfile"
	"hearthgrid/internal/tomlfile"
)

// longestSounds is the limit for all of a mod's recordings together.
const longestSounds = 10 * time.Minute

// recordings keeps what has been decoded, by the digest of its file, so that saving a sprite does not decode
// every sound again.
type recordings struct {
	last, now map[[sha256.Size]byte][]float32
}

// turn forgets the recordings that have not been asked for since the last turn.
func (r *recordings) turn() { r.last, r.now = r.now, map[[sha256.Size]byte][]float32{} }

func (r *recordings) decode(data []byte) (samples []float32, err error) {
	digest := sha256.Sum256(data)
	if samples = r.last[digest]; samples == nil {
		samples, err = soundfile.Decode(data)
	}
	r.now[digest] = samples
	return samples, err
}

// loadSounds returns the mod's recordings by name: that of one of the game's sounds, or of a building.
func (l *layer) loadSounds(cast Cast, decoded *recordings) map[string][]float32 {
	names := slices.Concat(soundfile.Cues(), soundfile.Ambiences())
	for _, b := range cast.Buildings {
		names = append(names, b.Name)
	}
	sounds, files := map[string][]float32{}, l.mod.contents[soundsFolder]
	left := int(longestSounds.Seconds()) * soundfile.SampleRate
	for _, stem := range slices.Sorted(maps.Keys(files)) {
		f := files[stem]
		i, err := tomlfile.Choose("sound", stem, names)
		if f.err != nil || err != nil {
			l.addFinding(f.err)
			if f.err == nil && !l.namedByBrokenRules(stem) {
				l.Notes = append(l.Notes, fmt.Sprintf("%s: not used: %v", f.path, err))
			}
			continue
		}
		samples, err := decoded.decode(f.data)
		if left -= len(samples); left < 0 {
			l.addFinding(fmt.Errorf("%s: it takes the mod's sounds past the limit of %.0f minutes", f.path, longestSounds.Minutes()))
			break
		} else if err != nil {
			l.addFinding(fmt.Errorf("%s: %w", f.path, err))
			continue
		}
		sounds[names[i]] = samples
	}
	return sounds
}
