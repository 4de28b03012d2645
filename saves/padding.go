package saves

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
)

// paddingSection holds only noise. Like any section that a reader does not know, it is passed over.
const paddingSection = "padding"

// packReadable returns a file that is within the reader's limits, or an error that names the one which
// the game is over. A reader allows a file only so much for its size. So a game that packs
// unusually well, such as one with a great many commands that are alike, is padded.
func packReadable(parts []section) ([]byte, error) {
	var contents int64
	var items int
	for _, s := range parts {
		c, left := newCursor(s.data), mostItems
		c.validate(0, &left)
		if left < 0 {
			return nil, fmt.Errorf("its %s section is over the limit of %d commands and other items", s.name, mostItems)
		} else if c.err != nil {
			return nil, c.err
		}
		contents, items = contents+int64(len(s.data)), max(items, mostItems-left)
	}
	file, err := pack(Version, parts)
	if contents <= maxUnpackedSize(len(file)) && items <= maxItemsFor(len(file)) || contents > largestContents {
		return file, err
	}
	noise := make([]byte, max(contents/unpackedPerByte, int64(items/itemsPerByte)))
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise) // it never fails
	padding := sections{}
	err = put(padding, paddingSection, noise)
	file, packErr := pack(Version, append(slices.Clip(parts), section{paddingSection, padding[paddingSection]}))
	return file, errors.Join(err, packErr)
}
