package sound

import (
	"time"

	"golang.org/x/sys/windows"
)

// awaitHardware returns once there is something to play on. Without that, oto would give a context that
// stays silent for good and never reports an error.
func awaitHardware() {
	count := windows.NewLazySystemDLL("winmm.dll").NewProc("waveOutGetNumDevs")
	for {
		if devices, _, _ := count.Call(); uint32(devices) > 0 {
			return
		}
		time.Sleep(checkInterval)
	}
}
