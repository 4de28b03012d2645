package render

import (
	"slices"
	"testing"
	"time"

	"hearthgrid/sim/protocol"
)

func TestQuickPressesOfUndoNeverFallOnAnotherPlayersOrder(t *testing.T) {
	named := func(takeBack, redo protocol.EntryID) protocol.Undoing {
		return protocol.Undoing{TakeBack: protocol.Entry{ID: takeBack}, Redo: protocol.Entry{ID: redo}}
	}
	for name, c := range map[string]struct {
		seen  protocol.Undoing
		age   time.Duration
		want  []protocol.Command
		again int
	}{
		"no answer yet":              {named(5, 0), -time.Hour, nil, 2},
		"no answer for too long":     {named(5, 0), answerTime, nil, 0},
		"obeyed":                     {named(4, 5), 0, []protocol.Command{{Do: protocol.TakeBack, Entry: 4}}, 1},
		"another order came between": {named(6, 0), 0, nil, 0},
		"another took back the next": {named(3, 4), 0, nil, 0},
	} {
		out := outbox{reversed: protocol.Command{Do: protocol.TakeBack, Entry: 5}, reversedAt: time.Now().Add(-c.age), again: 2}
		out.followReversal(&c.seen)
		if !slices.Equal(out.waiting, c.want) || out.again != c.again {
			t.Errorf("%s: %+v wait, with %d presses left", name, out.waiting, out.again)
		}
	}
}
