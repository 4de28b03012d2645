package sound

import (
	"errors"
	"runtime"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ebitengine/oto/v3"
)

// headset is a device that is unplugged at some time.
type headset struct {
	device
	unplugged time.Time
}

func (h headset) Err() error {
	if time.Now().Before(h.unplugged) {
		return nil
	}
	return errors.New("unplugged")
}

func TestSoundComesBackAfterADeviceIsLost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		began, played := time.Now(), make(chan time.Duration, 8)
		minute := func() time.Duration { return time.Since(began) / time.Minute }
		go keepPlaying(func() (device, error) {
			switch int(minute()) {
			case 0, 10:
				return headset{unplugged: time.Now().Add(time.Minute)}, nil
			case 20:
				runtime.Goexit()
			}
			return nil, errors.New("there is none")
		}, func(_ device, lost <-chan struct{}) {
			played <- minute()
			<-lost
			played <- minute()
		})
		time.Sleep(time.Hour)
		var got []time.Duration
		for len(played) > 0 {
			got = append(got, <-played)
		}
		if want := []time.Duration{0, 1, 10, 11}; !slices.Equal(got, want) {
			t.Errorf("it starts and stops in the minutes %d, want %d", got, want)
		}
	})
}

func TestOtosGuardAgainstASecondContextIsTheOneThatIsLifted(t *testing.T) {
	contextCreated = true
	defer func() { contextCreated = false }()
	if _, _, err := oto.NewContext(&oto.NewContextOptions{SampleRate: sampleRate, ChannelCount: 1}); err == nil {
		t.Error("oto no longer looks at contextCreated, so a lost device cannot be replaced")
	}
}
