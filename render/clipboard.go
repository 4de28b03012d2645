//go:build !js

package render

import (
	"errors"
	"fmt"
	"time"

	"github.com/atotto/clipboard"
)

// clipboardTimeout bounds the wait for whichever program holds the clipboard, as saves queue behind it.
const clipboardTimeout = 5 * time.Second

func readClipboard() (string, error) {
	return useClipboard(func() (string, error) {
		text, err := clipboard.ReadAll()
		if err != nil || text == "" {
			return "", errors.New("there is no text on the clipboard")
		}
		return text, nil
	})
}

func writeClipboard(text string) error {
	_, err := useClipboard(func() (string, error) {
		if err := clipboard.WriteAll(text); err != nil {
			return "", fmt.Errorf("cannot write to the clipboard: %w", err)
		}
		return "", nil
	})
	return err
}

func useClipboard(use func() (string, error)) (string, error) {
	if clipboard.Unsupported {
		return "", errors.New("the clipboard needs xclip, xsel or wl-clipboard to be installed; blueprints can also be shared as files")
	}
	type result struct {
		text string
		err  error
	}
	done := make(chan result, 1)
	go func() {
		text, err := use()
		done <- result{text, err}
	}()
	select {
	case r := <-done:
		return r.text, r.err
	case <-time.After(clipboardTimeout):
		return "", errors.New("the clipboard does not answer")
	}
}
