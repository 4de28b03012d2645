//go:build !js

package render

import (
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/playerfiles"
)

// These do on a desktop what page_js.go does in a browser.

func setTitle(title string) { ebiten.SetWindowTitle(title) }

func setIcon(icon image.Image) { ebiten.SetWindowIcon([]image.Image{icon}) }

// systemScale returns how much larger than usual the player has asked for everything to be.
func systemScale() float64 { return ebiten.Monitor().DeviceScaleFactor() }

// writePicture names a PNG file after the moment at which it is written, and replaces no other.
func writePicture(folder string, encoded []byte, now time.Time) (path string, err error) {
	if folder == "" {
		return "", errors.New("there is no folder for pictures")
	}
	name := filepath.Join(folder, now.Format(pictureTimeLayout))
	path = name + ".png"
	for n := 2; playerfiles.Exists(path); n++ {
		path = fmt.Sprintf("%s-%d.png", name, n)
	}
	return path, playerfiles.Write(path, encoded)
}
