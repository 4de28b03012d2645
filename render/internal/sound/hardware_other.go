//go:build !windows

package sound

// awaitHardware has nothing to do where oto reports that there is none.
func awaitHardware() {}
