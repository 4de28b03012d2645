package wire

import (
	"strings"
	"testing"

	"hearthgrid/sim/protocol"
)

func TestAScreenThatAWindowCouldNotLayOutIsRefused(t *testing.T) {
	const row, column = `{"cells": [{"text": "a"}]}`, `"columns": [{"name": "a"}]`
	first := opening(t)[0]
	take := func(data string) error {
		_, err := replay([][]byte{first, []byte(`{"type": "ScreenChanged", "data": {` + data + `}}`)})
		return err
	}
	if err := take(`"total": 1, "columns": [{"name": "a", "form": "of a later version"}], "rows": [` + row + `]`); err != nil {
		t.Errorf("a sound screen: %v", err)
	}
	for _, data := range []string{
		`"total": 1, "rows": [` + row + `]`,
		`"total": 0, ` + column + `, "rows": [` + row + `]`,
		`"total": 99, "page": -1`,
		`"total": 99, ` + column + `, "rows": [` + strings.Repeat(row+",", protocol.PageRows) + row + `]`,
		`"total": 1, "columns": [{"form": "date"}], "rows": [{"cells": [{"number": -1}]}]`,
		`"total": 1, ` + column + `, "rows": [{"cells": [{"share": 1001}]}]`,
		`"total": 1, ` + column + `, "rows": [{"cells": [{"tone": "loud"}]}]`,
		`"total": 1, ` + column + `, "rows": [{"cells": [{}], "lead": {"notice": {"origin": {"tick": -1}}}}]`,
		`"notes": [{"lead": {"located": true, "spot": {"at": {"x": 9000, "y": 0}}}}]`,
		`"notes": [{"text": "` + strings.Repeat("a", longestScreenText+1) + `"}]`,
	} {
		if take(data) == nil {
			t.Errorf("it takes %.120s", data)
		}
	}
}

func TestAClientMayAskOnlySoMuchOfAScreen(t *testing.T) {
	codec := NewCodec(&protocol.Catalog{})
	for screen, why := range map[string]string{
		`{"search": "` + strings.Repeat("町", 81) + `"}`: "screen.search has 81 characters",
		`{"page": -1}`: "screen.page is -1",
		`{"rows": 99}`: "unknown key",
	} {
		if _, err := codec.ReadWatch([]byte(`{"type": "Watch", "data": {"screen": ` + screen + `}}`)); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("%.40s: %v; want %q", screen, err, why)
		}
	}
}
