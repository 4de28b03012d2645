package saves

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"

	"github.com/klauspost/compress/zstd"
	"github.com/vmihailenco/msgpack/v5"
)

const signature = "hearthgrid"

// Limits, all far above what a million people on the largest map need.
const (
	largestFile     = 1 << 30
	largestContents = 2 << 30 // of all sections together, unpacked
	mostSections    = 64
)

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// section is a named msgpack value.
type section struct {
	name string
	data []byte
}

func pack(version int, sections []section) ([]byte, error) {
	compressor, err := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1))
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	e := msgpack.NewEncoder(&file)
	err = errors.Join(e.EncodeInt(int64(version)), e.EncodeString(signature), e.EncodeInt(int64(len(sections))))
	for _, s := range sections {
		err = errors.Join(err, e.EncodeString(s.name), e.EncodeInt(int64(len(s.data))), e.EncodeBytes(compressor.EncodeAll(s.data, nil)))
		err = errors.Join(err, e.EncodeUint32(crc32.Checksum(file.Bytes(), castagnoli)))
	}
	return file.Bytes(), err
}

func damaged(format string, args ...any) error {
	return fmt.Errorf("the save is damaged: "+format, args...)
}

// readVersion judges a file by its first bytes, before any more are read.
func readVersion(start []byte) (int, error) {
	if len(start) == 0 {
		return 0, errors.New("not a Hearthgrid save: the file is empty")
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

// unpack returns a file's version and its sections by name.
func unpack(r io.Reader) (version int, sections map[string][]byte, err error) {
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
	sections, err = readSections(newCursor(buffer.Bytes()))
	return version, sections, err
}

var errTooLarge = fmt.Errorf("larger than the limit of %d MiB for a save", largestFile>>20)

// checkSize spares reading a file that is known to be over the limit.
func checkSize(file fs.File) error {
	if info, err := file.Stat(); err == nil && info.Size() > largestFile {
		return errTooLarge
	}
	return nil
}

func readSections(c *cursor) (map[string][]byte, error) {
	decompressor, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecodeAllCapLimit(true))
	if err != nil {
		return nil, err
	}
	defer decompressor.Close()

	_, _ = c.number(), c.bytes() // the version and the signature
	sections, room := map[string][]byte{}, int64(largestContents)
	for i, count := int64(0), c.number(); i < min(count, mostSections); i++ {
		name, size, packed := string(c.bytes()), c.number(), c.bytes()
		sum := crc32.Checksum(c.read(), castagnoli)
		switch stored := c.checksum(); {
		case c.err != nil:
			return nil, damaged("it is cut short or garbled in section %d", i+1)
		case stored != sum:
			return nil, damaged("the checksum of section %d is wrong", i+1)
		case size < 0 || size > room:
			return nil, fmt.Errorf("its contents are larger than the limit of %d MiB", largestContents>>20)
		}
		room -= size
		data, err := decompressor.DecodeAll(packed, make([]byte, 0, size))
		if err != nil || int64(len(data)) != size {
			return nil, damaged("section %d does not unpack", i+1)
		}
		sections[name] = data
	}
	if c.err != nil || c.rest.Len() > 0 {
		return nil, damaged("it does not end where it should")
	}
	return sections, nil
}
