package saves

import (
	"bytes"
	"testing"

	"hearthgrid/sim/protocol"
)

// The struct is written out as format 2 had it, as a check on the one that is derived from tags.
func TestACommandIsStoredInTheBytesOfFormat2(t *testing.T) {
	type format2 struct {
		Tick     int64  `msgpack:"tick"`
		Do       string `msgpack:"do"`
		Kind     string `msgpack:"kind,omitempty"`
		X        int32  `msgpack:"x,omitempty"`
		Y        int32  `msgpack:"y,omitempty"`
		Drag     bool   `msgpack:"drag,omitempty"`
		ToX      int32  `msgpack:"to_x,omitempty"`
		ToY      int32  `msgpack:"to_y,omitempty"`
		Facing   uint8  `msgpack:"facing,omitempty"`
		Priority int32  `msgpack:"priority,omitempty"`
		Active   bool   `msgpack:"active,omitempty"`
		Good     string `msgpack:"good,omitempty"`
		Amount   int32  `msgpack:"amount,omitempty"`
		Refusal  string `msgpack:"refusal,omitempty"`
		Scripted bool   `msgpack:"scripted,omitempty"`
	}
	full := protocol.Command{
		Do: protocol.Place, Kind: "road", At: protocol.Tile{X: -1, Y: 2}, Drag: true, To: protocol.Tile{X: 300, Y: 4},
		Facing: protocol.East, Priority: -5, Active: true, Good: "wood", Amount: 6,
	}
	made := sections{}
	for _, err := range []error{
		put(made, "got", []command{{}, {Tick: 7, Command: full, Refusal: "no", Scripted: true}}),
		put(made, "want", []format2{{}, {7, "place", "road", -1, 2, true, 300, 4, 3, -5, true, "wood", 6, "no", true}}),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	if !bytes.Equal(made["got"], made["want"]) {
		t.Errorf("stored as\n%q, not\n%q", made["got"], made["want"])
	}
}
