// Crackle writes the sound of the seaside example's smokehouse: a wood fire that loops, as a 16-bit WAV file.
// It imports only the standard library, and uses whole numbers so that every machine writes the same bytes.
package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"os"
)

const (
	rate    = 11025 // samples in a second
	length  = 3 * rate
	snaps   = 26
	maxSnap = 6000 // about a fifth of full scale, like the game's own sounds
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: crackle OUT.wav")
		os.Exit(2)
	}
	if err := write(os.Args[1], fire()); err != nil {
		fmt.Fprintln(os.Stderr, "crackle:", err)
		os.Exit(1)
	}
}

// fire returns a low rumble with snaps over it. Both wrap round the end, so the loop has no seam.
func fire() []int16 {
	dice := rand.NewPCG(1, 2)
	below := func(n int) int { return int(dice.Uint64() % uint64(n)) }
	noise := func(peak int) int { return below(2*peak+1) - peak }

	hiss := make([]int, length)
	for i := range hiss {
		hiss[i] = noise(3000)
	}
	samples, rumble := make([]int16, length), 0
	for i := range 2 * length { // The first pass only settles the filter.
		rumble += (hiss[i%length] - rumble) / 24
		samples[i%length] = int16(rumble)
	}
	for range snaps {
		at := below(length)
		for peak := maxSnap/4 + below(maxSnap*3/4); peak > 0; peak = peak * 49 / 50 {
			samples[at%length] += int16(noise(peak))
			at++
		}
	}
	return samples
}

func write(path string, samples []int16) error {
	const pcm, channels, bytesPerSample, formatSize, headerSize = 1, 1, 2, 16, 36
	size := uint32(len(samples) * bytesPerSample)
	var file bytes.Buffer
	for _, field := range []any{
		[]byte("RIFF"), headerSize + size, []byte("WAVE"),
		[]byte("fmt "), uint32(formatSize), uint16(pcm), uint16(channels),
		uint32(rate), uint32(rate * bytesPerSample), uint16(bytesPerSample), uint16(8 * bytesPerSample),
		[]byte("data"), size, samples,
	} {
		if err := binary.Write(&file, binary.LittleEndian, field); err != nil {
			return err
		}
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}
