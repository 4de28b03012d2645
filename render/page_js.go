package render

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"time"

	"hearthgrid/internal/webpage"
)

// These do in a browser's page what desktop.go and clipboard.go do elsewhere.

func setTitle(title string) { webpage.SetTitle(title) }

func setIcon(icon image.Image) {
	var encoded bytes.Buffer
	if png.Encode(&encoded, icon) == nil {
		webpage.SetIcon(encoded.Bytes())
	}
}

func systemScale() float64 { return webpage.PixelRatio() }

func writePicture(_ string, encoded []byte, now time.Time) (name string, err error) {
	name = "hearthgrid-" + now.Format(pictureTimeLayout) + ".png"
	webpage.DownloadPicture(name, encoded)
	return name, nil
}

func readClipboard() (string, error) {
	if text := webpage.AskForText(); text != "" {
		return text, nil
	}
	return "", errors.New("nothing was pasted")
}

func writeClipboard(text string) error {
	if !webpage.OfferText(text) {
		return errors.New("the text was not copied")
	}
	return nil
}
