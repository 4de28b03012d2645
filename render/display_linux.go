package render

import "github.com/ebitengine/purego"

// beforeDisplayFails has a function called when the X server goes away or rejects a request. Xlib
// then ends the process itself, so the engine never gets to return an error.
func beforeDisplayFails(do func()) {
	xlib, err := purego.Dlopen("libX11.so.6", purego.RTLD_LAZY)
	if err != nil {
		return // Without Xlib there is nothing that would end the process.
	}
	for _, setter := range []string{"XSetIOErrorHandler", "XSetErrorHandler"} {
		setHandler, err := purego.Dlsym(xlib, setter)
		if err != nil {
			continue
		}
		var previous uintptr
		// The first kind of handler is given no event, and ignores the one that is passed on.
		previous, _, _ = purego.SyscallN(setHandler, purego.NewCallback(func(display, event uintptr) uintptr {
			do()
			result, _, _ := purego.SyscallN(previous, display, event)
			return result
		}))
	}
}
