package saves

import (
	"bytes"
	"errors"
	"io"

	"github.com/vmihailenco/msgpack/v5"
	"github.com/vmihailenco/msgpack/v5/msgpcode"
)

// Bounds on a section's msgpack. The library allocates whatever a length asks
// for and recurses without limit, and neither failure can be recovered from.
const (
	deepestNesting = 8
	mostItems      = 4 << 20 // in all arrays together
)

// cursor reads msgpack from memory and keeps the first error. It rejects any length that is greater
// than the bytes left.
type cursor struct {
	data    []byte
	rest    *bytes.Reader
	decoder *msgpack.Decoder // it reads a bytes.Reader without buffering
	err     error
}

func newCursor(data []byte) *cursor {
	rest := bytes.NewReader(data)
	return &cursor{data: data, rest: rest, decoder: msgpack.NewDecoder(rest)}
}

func (c *cursor) fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

// consumed returns the bytes consumed so far.
func (c *cursor) consumed() []byte { return c.data[:len(c.data)-c.rest.Len()] }

func (c *cursor) number() int64 {
	n, err := c.decoder.DecodeInt64()
	c.fail(err)
	return n
}

// checksum reads a checksum. It accepts only the uint32 encoding, because no later checksum covers
// the last one's type byte.
func (c *cursor) checksum() uint32 {
	if code, err := c.decoder.PeekCode(); err == nil && code != msgpcode.Uint32 {
		c.fail(errors.New("not a checksum"))
	}
	return uint32(c.number())
}

// length reads the length that begins a string or a binary value.
func (c *cursor) length() int {
	n, err := c.decoder.DecodeBytesLen()
	c.fail(err)
	return max(n, 0)
}

// bytes returns a string or a binary value without copying it.
func (c *cursor) bytes() []byte {
	n := c.length()
	if n > c.rest.Len() {
		c.fail(io.ErrUnexpectedEOF)
	}
	if c.err != nil {
		return nil
	}
	start := len(c.consumed())
	_, err := c.rest.Seek(int64(n), io.SeekCurrent)
	c.fail(err)
	return c.data[start : start+n]
}

// validate skips one value, and fails on any that is unsafe to decode. items is how
// many more array items may come.
func (c *cursor) validate(depth int, items *int) {
	code, err := c.decoder.PeekCode()
	values := 0
	switch {
	case err != nil:
	case depth > deepestNesting || msgpcode.IsExt(code):
		err = errors.New("it is nested too deeply, or uses an extension")
	case msgpcode.IsString(code) || msgpcode.IsBin(code):
		c.bytes()
	case msgpcode.IsFixedArray(code) || code == msgpcode.Array16 || code == msgpcode.Array32:
		values, err = c.decoder.DecodeArrayLen()
		*items -= values
		if *items < 0 {
			err = errors.New("it has too many items")
		}
	case msgpcode.IsFixedMap(code) || code == msgpcode.Map16 || code == msgpcode.Map32:
		values, err = c.decoder.DecodeMapLen()
		values *= 2
	default:
		err = c.decoder.Skip()
	}
	c.fail(err)
	for ; c.err == nil && values > 0; values-- {
		c.validate(depth+1, items)
	}
}
