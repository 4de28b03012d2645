package keys

import (
	"runtime"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// conventions are what differs between operating systems' keyboards.
type conventions struct {
	control, alt     string // the labels of the modifiers
	fullScreen       ebiten.Key
	hasIntlBackslash bool // Ebitengine has a scancode for the extra key beside the left Shift.
}

var local = conventionsOf(runtime.GOOS)

func conventionsOf(system string) conventions {
	if system == "darwin" { // F11 shows the desktop there.
		return conventions{control: "Cmd", alt: "Option", fullScreen: ebiten.KeyF10, hasIntlBackslash: true}
	}
	return conventions{control: "Ctrl", alt: "Alt", fullScreen: ebiten.KeyF11, hasIntlBackslash: system != "windows"}
}

// canName reports whether it is safe to ask what a key types. Asked about one that has no scancode, Ebitengine
// ends the game. Some keyboards lack keys of the number pad, whose labels do not depend on the answer.
func (c conventions) canName(key ebiten.Key) bool {
	return !strings.HasPrefix(key.String(), "Numpad") && (key != ebiten.KeyIntlBackslash || c.hasIntlBackslash)
}
