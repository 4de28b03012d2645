package saves

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"strings"
	"testing"

	"github.com/vmihailenco/msgpack/v5/msgpcode"
)

// zeros returns a msgpack array or binary of a length, which packs to almost nothing.
func zeros(code byte, length int) []byte {
	return append(binary.BigEndian.AppendUint32([]byte{code}, uint32(length)), make([]byte, length)...)
}

func TestWhatPacksTooWellForTheReaderIsPaddedUntilItOpens(t *testing.T) {
	for what, data := range map[string][]byte{"items": zeros(msgpcode.Array32, 600_000), "bytes": zeros(msgpcode.Bin32, 130<<20)} {
		_, found, err := unpack(bytes.NewReader(must(packReadable([]section{{"pending", data}}))))
		if err != nil || !bytes.Equal(found["pending"], data) || found[paddingSection] == nil {
			t.Errorf("with many %s: %v", what, err)
		}
	}
	if _, found, _ := unpack(bytes.NewReader(must(encode(sampleRecord())))); len(found) != len(sectionOrder) {
		t.Error("an ordinary save was padded")
	}
}

func TestAGameOverALimitIsToldWhich(t *testing.T) {
	_, err := packReadable([]section{{"pending", zeros(msgpcode.Array32, mostItems+1)}})
	if !strings.Contains(fmt.Sprint(err), "its pending section is over the limit of 4194304 commands") {
		t.Error(err)
	}
}
