package annals

import (
	"strings"
	"testing"
	"unicode/utf8"

	"hearthgrid/sim/protocol"
)

func TestAFloodOfOneTopicKeepsItsLatestAndPushesOutNoOther(t *testing.T) {
	var log Log
	log.Add(Hazards, protocol.Notice{Text: "fire"})
	const flood = 3 * NoticesKept
	for tick := range protocol.Tick(flood) {
		log.Add(Deaths, protocol.Notice{Tick: tick})
		if n := len(log.On(Deaths)); n < min(int(tick)+1, NoticesKept) || n > NoticesKept+dropped {
			t.Fatalf("after %d deaths it has %d", tick+1, n)
		}
	}
	if deaths := log.On(Deaths); len(log.On(Hazards)) != 1 || deaths[len(deaths)-1].Tick != flood-1 {
		t.Errorf("it has %v, and the last death is %v", log.On(Hazards), deaths[len(deaths)-1])
	}
}

func TestALongTextIsCutBetweenCharacters(t *testing.T) {
	var log Log
	log.Add(Refusals, protocol.Notice{Text: strings.Repeat("町", 1000)})
	if text := log.On(Refusals)[0].Text; !utf8.ValidString(text) || len(text) != longestText/3*3 {
		t.Errorf("it keeps %d bytes: %q", len(text), text)
	}
}

func TestEachSpanCountsItsOwnTicks(t *testing.T) {
	accounts, key := &New(0).Accounts, Key{Flow: Made}
	for now := protocol.Tick(1); now < 30*protocol.TicksPerDay; now++ {
		accounts.Add(key, 1, protocol.Tile{})
		accounts.Reach(now)
		for span, want := range [...]protocol.Tick{LastDay: 23*hour + now%hour, LastDays: 11*protocol.TicksPerDay + now%protocol.TicksPerDay, Ever: now} {
			if got := accounts.Count(accounts.Get(key), Span(span)); got != int64(min(want, now)) {
				t.Fatalf("at tick %d, span %d counts %d ticks, want %d", now, span, got, min(want, now))
			}
		}
	}
}
