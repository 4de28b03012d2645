package saves

import (
	"errors"
	"io"
	"os"

	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

const (
	largestHeader = 64 << 10
	longestFrame  = 128 // a section's name and sizes
	checksumSize  = 5
)

// Header is what a save says of itself.
type Header struct {
	Version int // of the file's format
	Summary protocol.Summary
	Ruleset string      // as in its Record
	Mods    []state.Mod // likewise
}

// Peek reads a save's header, and of the other sections only their lengths. So it
// finds a file that is cut short, but not a changed byte further in. With an error,
// it returns the header if that much is sound.
func Peek(path string) (h Header, err error) {
	err = withFile(path, func(file *os.File, size int64) error {
		h, err = peek(file, size)
		return err
	})
	return h, err
}

func peek(file io.ReaderAt, size int64) (Header, error) {
	c, err := cursorAt(file, 0, largestHeader)
	if err != nil {
		return Header{}, err
	}
	version, err := readVersion(c.data)
	if err != nil {
		return Header{}, err
	}
	count := c.preamble()
	first, err := c.section(0, largestHeader)
	found := sections{first.name: first.data}
	if err == nil {
		err = migrateSections(migrations, version, found)
	}
	if err != nil {
		return Header{}, err
	}
	h, err := decodeHeader(found)
	if err != nil {
		return Header{}, err
	}
	h.Version = version
	return h, skipSections(file, int64(len(c.consumed())), size, count)
}

// skipSections verifies that those after the first fill the rest of the file.
func skipSections(file io.ReaderAt, offset, size, count int64) error {
	for i := int64(1); i < count; i++ {
		c, err := cursorAt(file, offset, longestFrame)
		if err != nil {
			return err
		}
		_, _, packed := c.bytes(), c.number(), c.length()
		if offset += int64(len(c.consumed())) + int64(packed) + checksumSize; c.err != nil || offset > size {
			return garbled(i)
		}
	}
	if offset != size {
		return errBadEnd
	}
	return nil
}

func cursorAt(file io.ReaderAt, offset int64, most int) (*cursor, error) {
	data := make([]byte, most)
	n, err := file.ReadAt(data, offset)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	return newCursor(data[:n]), nil
}
