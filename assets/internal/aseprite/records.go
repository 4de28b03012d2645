package aseprite

import (
	"encoding/binary"
	"strings"
)

// records reads part of a file. Once it has run out it reads zeros, and short says so.
type records struct {
	left  []byte
	short bool
}

func read[T any](r *records) (record T) {
	n, err := binary.Decode(r.left, binary.LittleEndian, &record)
	r.left, r.short = r.left[n:], r.short || err != nil
	return record
}

// take returns the next so many bytes, to be read by themselves.
func (r *records) take(bytes int64) *records {
	if bytes < 0 || bytes > int64(len(r.left)) {
		r.left, r.short = nil, true
		return &records{short: true}
	}
	part := &records{left: r.left[:bytes]}
	r.left = r.left[bytes:]
	return part
}

// rest returns what follows a header that has been read, given a length that includes the header.
func (r *records) rest(header any, length uint32) *records {
	return r.take(int64(length) - int64(binary.Size(header)))
}

func (r *records) name() string {
	return strings.ToValidUTF8(string(r.take(int64(read[uint16](r))).left), "?")
}

// pack lays records end to end.
func pack(all ...any) (data []byte) {
	for _, record := range all {
		var err error
		if data, err = binary.Append(data, binary.LittleEndian, record); err != nil {
			panic(err) // Every record has a fixed size.
		}
	}
	return data
}

func packChunk(kind chunkKind, all ...any) []byte {
	body := pack(all...)
	return pack(chunkHeader{Bytes: uint32(binary.Size(chunkHeader{}) + len(body)), Kind: kind}, body)
}
