package saves

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math"

	"github.com/klauspost/compress/zstd"
	"github.com/vmihailenco/msgpack/v5"
)

const signature = "hearthgrid"

// These are the limits of a file. Two million people on the largest map need a fraction of each.
const (
	largestFile     = 1 << 30
	largestContents = 4 << 30 // of all sections together, unpacked
	mostSections    = 64

	// Beyond a fixed allowance, each byte of a file may stand for this much.
	unpackedPerByte = 100
	itemsPerByte    = 16
)

// maxUnpackedSize returns the most bytes that a file may unpack to. A real game unpacks to about
// ten times its file's size, so this stops a small file from demanding much memory.
func maxUnpackedSize(fileSize int) int64 {
	return min(128<<20+unpackedPerByte*int64(fileSize), largestContents, math.MaxInt)
}

// maxItemsFor returns the most array items that a section may have, given the file's size. Each
// item takes far more room in memory than in the file.
func maxItemsFor(fileSize int) int {
	return min(1<<19+itemsPerByte*min(fileSize, mostItems), mostItems)
}

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// section is a named msgpack value.
type section struct {
	name string
	data []byte
}

// sections holds a file's sections by name.
type sections map[string][]byte

func pack(version int, parts []section) ([]byte, error) {
	compressor, err := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1))
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	e := msgpack.NewEncoder(&file)
	err = errors.Join(e.EncodeInt(int64(version)), e.EncodeString(signature), e.EncodeInt(int64(len(parts))))
	var contents int64
	for _, s := range parts {
		err = errors.Join(err, e.EncodeString(s.name), e.EncodeInt(int64(len(s.data))), e.EncodeBytes(compressor.EncodeAll(s.data, nil)))
		err = errors.Join(err, e.EncodeUint32(crc32.Checksum(file.Bytes(), castagnoli)))
		contents += int64(len(s.data))
	}
	if file.Len() > largestFile {
		err = errTooLarge
	} else if limit := maxUnpackedSize(file.Len()); contents > limit {
		err = fmt.Errorf("the game unpacks to %d MiB, which is over the limit of %d MiB", contents>>20, limit>>20)
	}
	return file.Bytes(), err
}

func damaged(format string, args ...any) error {
	return fmt.Errorf("the save is damaged: "+format, args...)
}

// readVersion checks a file's first bytes and returns its version, so that other files are rejected
// before more is read.
func readVersion(start []byte) (int, error) {
	if len(start) == 0 {
		return 0, errors.New("not a Hearthgrid save: the file is empty")
	}
	if isText(start) {
		return 0, errors.New("not a Hearthgrid save but text; a scenario has to be run and saved first")
	}
	d := msgpack.NewDecoder(bytes.NewReader(start))
	version, err := d.DecodeInt()
	if err != nil || version < 1 {
		return 0, errors.New("not a Hearthgrid save: it does not begin with a format version")
	}
	mark := make([]byte, 1+len(signature))
	signed := d.ReadFull(mark) == nil && string(mark[1:]) == signature
	switch {
	case version > Version && signed:
		return 0, fmt.Errorf("the save is format version %d, newer than this game's version %d; update the game to open it", version, Version)
	case version > Version:
		return 0, fmt.Errorf("not a Hearthgrid save, unless of a format newer than this game's version %d (it begins as version %d)", Version, version)
	case !signed:
		return 0, errors.New("not a Hearthgrid save, or damaged: it lacks the signature")
	}
	return version, nil
}

// isText reports whether a file begins with plain ASCII, whose first character would be mistaken
// for a version. A save never does, because its second byte is not ASCII.
func isText(start []byte) bool {
	const enough = 8
	return len(start) >= enough && !bytes.ContainsFunc(start[:enough], func(r rune) bool {
		return (r < ' ' || r > '~') && r != '\t' && r != '\r' && r != '\n'
	})
}

// unpack returns a file's version and its sections by name.
func unpack(r io.Reader) (version int, found sections, err error) {
	var buffer bytes.Buffer
	if _, err := io.CopyN(&buffer, r, 32); err != nil && !errors.Is(err, io.EOF) {
		return 0, nil, err
	}
	if version, err = readVersion(buffer.Bytes()); err != nil {
		return 0, nil, err
	}
	if _, err := buffer.ReadFrom(io.LimitReader(r, largestFile)); err != nil {
		return 0, nil, err
	}
	if buffer.Len() > largestFile {
		return 0, nil, errTooLarge
	}
	c, found, limit := newCursor(buffer.Bytes()), sections{}, maxUnpackedSize(buffer.Len())
	for i := range c.preamble() {
		s, err := c.section(i, limit)
		if err != nil {
			return 0, nil, err
		}
		found[s.name], limit = s.data, limit-int64(len(s.data))
	}
	if c.err != nil || c.rest.Len() > 0 {
		return 0, nil, errBadEnd
	}
	return version, found, nil
}

var (
	errTooLarge = fmt.Errorf("larger than the limit of %d MiB for a save", largestFile>>20)
	errBadEnd   = damaged("it does not end where it should")
)

func unreadable(section string, err error) error {
	return damaged("its %.40s section cannot be read: %w", section, err)
}

func garbled(section int64) error {
	return damaged("it is cut short or garbled in section %d", section+1)
}

// preamble skips the version and the signature, and returns the number of sections.
func (c *cursor) preamble() int64 {
	_, _ = c.number(), c.bytes()
	return min(c.number(), mostSections)
}

// section unpacks the next section, provided that it is within limit bytes and is safe to decode.
func (c *cursor) section(index, limit int64) (section, error) {
	name, size, packed := string(c.bytes()), c.number(), c.bytes()
	sum := crc32.Checksum(c.consumed(), castagnoli)
	switch stored := c.checksum(); {
	case c.err != nil:
		return section{}, garbled(index)
	case stored != sum:
		return section{}, damaged("the checksum of section %d is wrong", index+1)
	case size < 0 || size > limit:
		return section{}, fmt.Errorf("section %d unpacks to %d bytes, which is over the limit for a file of this size", index+1, size)
	}
	decompressor, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecodeAllCapLimit(true))
	if err != nil {
		return section{}, err
	}
	defer decompressor.Close()
	data, err := decompressor.DecodeAll(packed, make([]byte, 0, size))
	if err != nil || int64(len(data)) != size {
		return section{}, damaged("section %d does not unpack", index+1)
	}
	inner, items := newCursor(data), maxItemsFor(len(c.data))
	inner.validate(0, &items)
	if inner.rest.Len() > 0 {
		inner.fail(errors.New("it goes on past its end"))
	}
	if inner.err != nil {
		return section{}, unreadable(name, inner.err)
	}
	return section{name, data}, nil
}
