//go:build !linux

package render

// beforeDisplayFails has nothing to do where the engine returns the display's errors.
func beforeDisplayFails(func()) {}
