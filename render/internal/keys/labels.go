package keys

import (
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// layout caches for two seconds what each key types, because asking Ebitengine waits for the main
// thread.
var layout struct {
	asked time.Time
	types map[ebiten.Key]string
}

func typed(key ebiten.Key) string {
	if !local.canName(key) {
		return ""
	}
	if time.Since(layout.asked) > 2*time.Second {
		layout.asked, layout.types = time.Now(), map[ebiten.Key]string{}
	}
	if _, known := layout.types[key]; !known {
		layout.types[key] = ebiten.KeyName(key)
	}
	return layout.types[key]
}

// label names a key by what it types. The top row is named by its digits, which every layout prints
// there even if the keys type accents.
func label(key ebiten.Key, types string) string {
	name := key.String()
	switch {
	case strings.HasPrefix(name, "Digit"):
		return name[len("Digit"):]
	case strings.HasPrefix(name, "Numpad"):
		return "Num " + name[len("Numpad"):]
	case strings.TrimSpace(types) == "":
		return strings.TrimPrefix(name, "Arrow")
	case types == ",":
		return "Comma"
	case types == ".":
		return "Full stop"
	default:
		return strings.ToUpper(types)
	}
}
