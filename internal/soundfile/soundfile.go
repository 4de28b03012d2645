// Package soundfile is what mods and the window share about sounds: their names, and the reading of a
// recording. It imports nothing else of Hearthgrid.
package soundfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/gopxl/beep/v2"
	"github.com/gopxl/beep/v2/vorbis"
	"github.com/gopxl/beep/v2/wav"
)

// SampleRate is that of every sound once it is read, in hertz. Each has one channel.
const SampleRate = 44100

// Longest is the limit of one recording.
const Longest = time.Minute

// The sample rates that a recording may have.
const lowestRate, highestRate = 4000, 384_000

// Cues returns the names of the sounds that are played once, in the window's order.
func Cues() []string {
	return []string{"click", "order", "demolish", "good_news", "refusal", "alarm", "milestone", "bell", "new_season", "fanfare", "lament"}
}

// Ambiences returns the names of the sounds that loop, in the window's order.
func Ambiences() []string {
	return []string{"rain", "wind", "fire", "birds", "crickets", "water", "voices", "tools"}
}

// Decode reads a WAV or an Ogg Vorbis file, whatever its name.
func Decode(data []byte) (samples []float32, err error) {
	defer func() { // The decoders trust the lengths in a file.
		if recover() != nil {
			samples, err = nil, errors.New("the recording is damaged")
		}
	}()
	stream, format, err := open(data)
	if err != nil {
		return nil, err
	}
	if format.SampleRate < lowestRate || format.SampleRate > highestRate {
		return nil, fmt.Errorf("its sample rate is %d; it must be from %d to %d", format.SampleRate, lowestRate, highestRate)
	}
	if format.SampleRate != SampleRate {
		const quality = 3
		stream = beep.Resample(quality, format.SampleRate, SampleRate, stream)
	}
	return readAll(stream)
}

func open(data []byte) (stream beep.Streamer, format beep.Format, err error) {
	switch {
	case bytes.HasPrefix(data, []byte("RIFF")):
		if stream, format, err = wav.Decode(bytes.NewReader(data)); err != nil {
			err = fmt.Errorf("%w; save it as 8, 16 or 24-bit PCM", err)
		}
	case bytes.HasPrefix(data, []byte("OggS")):
		stream, format, err = vorbis.Decode(io.NopCloser(bytes.NewReader(data)))
	default:
		err = errors.New("neither a WAV nor an Ogg Vorbis file")
	}
	return stream, format, err
}

func readAll(stream beep.Streamer) (samples []float32, err error) {
	block := make([][2]float64, 4096)
	for {
		n, more := stream.Stream(block)
		for _, pair := range block[:n] {
			samples = append(samples, float32(min(max((pair[0]+pair[1])/2, -1), 1)))
		}
		if len(samples) > beep.SampleRate(SampleRate).N(Longest) {
			return nil, fmt.Errorf("longer than the limit of %.0f seconds", Longest.Seconds())
		}
		if !more || n == 0 {
			break
		}
	}
	if err := stream.Err(); err != nil {
		return nil, fmt.Errorf("the recording is damaged: %w", err)
	}
	if len(samples) == 0 {
		return nil, errors.New("the recording is empty")
	}
	return samples, nil
}
