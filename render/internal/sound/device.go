package sound

import (
	"io"
	"runtime"
	"time"
	_ "unsafe" // for go:linkname

	"github.com/ebitengine/oto/v3"
)

// A device is checked every checkInterval. Once it is lost, the pauses between tries grow from that to longestPause.
const (
	checkInterval = time.Second
	longestPause  = 30 * time.Second
)

// device is an oto.Context.
type device interface {
	NewPlayer(io.Reader) *oto.Player
	// Err is nil until the device is lost, which is for good.
	Err() error
}

// contextCreated is why oto refuses a second context, even once the first has failed. It has no other
// way to start again. A test fails if a new version of oto calls this something else.
//
//go:linkname contextCreated github.com/ebitengine/oto/v3.contextCreated
var contextCreated bool

// openDevice can be slow. Call it only while no other device works.
func openDevice() (device, error) {
	awaitHardware()
	if runtime.GOOS != "darwin" { // There oto reopens a device by itself, and keeps its context in a global.
		contextCreated = false
	}
	buffer := 50 * time.Millisecond
	if runtime.GOOS == "js" {
		buffer = 0 // A page from another machine over HTTP can have only a power of two of samples, as oto's default is.
	}
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 1, Format: oto.FormatFloat32LE, BufferSize: buffer, ApplicationName: "Hearthgrid",
	})
	if err != nil {
		return nil, err
	}
	<-ready
	return context, context.Err()
}

// keepPlaying starts play on a device, and again on a new one whenever that is lost. It returns only if there
// is none to begin with, as ALSA complains on standard error at every try.
func keepPlaying(open func() (device, error), play func(on device, lost <-chan struct{})) {
	current, err := open()
	for err == nil {
		lost := make(chan struct{})
		go play(current, lost)
		for err == nil {
			time.Sleep(checkInterval)
			err = current.Err()
		}
		close(lost)
		for pause := checkInterval; err != nil; pause = min(2*pause, longestPause) {
			time.Sleep(pause)
			current, err = open()
		}
	}
}
