package tomlfile

import (
	"bytes"
	"fmt"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// tidy undoes what editors and web pages do to line ends and spaces.
var tidy = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ")

// Clean returns any text file as UTF-8 with no byte-order mark and plain line ends.
func Clean(name string, data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(encoding.Nop.NewDecoder()), data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if bytes.IndexByte(text, 0) >= 0 {
		return nil, fmt.Errorf("%s: not a text file in UTF-8, or in UTF-16 with a byte-order mark", name)
	}
	return []byte(tidy.Replace(string(text))), nil
}
