package forecast

import (
	"strings"
	"testing"

	"hearthgrid/sim/internal/rules"
	"hearthgrid/sim/protocol"
)

// hours is a span of a future, from one hour up to another.
type hours struct{ from, to protocol.Tick }

// coldFor returns the notes on ten days that end with some money, in which firewood is lacking for some spans.
func coldFor(money protocol.Money, spans ...hours) Notes {
	n := Notes{rules: &rules.Rules{}, samples: make([]sample, 10*24+1)}
	for i := range n.samples {
		n.samples[i].FuturePoint = protocol.FuturePoint{Tick: protocol.Tick(i) * sampleStep, People: 30, Money: money}
	}
	for _, span := range spans {
		for hour := span.from; hour < span.to; hour++ {
			n.samples[hour].shortages[ofFuel] = shortfall{acute: true, good: "wood"}
		}
	}
	return n
}

func TestAComparisonTellsABriefGapFromEmptyStores(t *testing.T) {
	gap, winter := hours{30, 33}, hours{100, 172}
	for name, c := range map[string]struct {
		with, without Notes
		want          string
	}{
		"only a gap is left": {coldFor(0, gap), coldFor(0, gap, winter),
			"With these orders firewood lasts, but for a brief gap; without them firewood runs out on day 5"},
		"a gap comes first": {coldFor(0, gap, winter), coldFor(0, winter),
			"These orders make little difference by day 10 | Firewood runs out on day 5 either way"},
		"it begins alike, but ends sooner": {coldFor(0, hours{100, 112}), coldFor(0, winter),
			"With these orders firewood is short for 12 hours; without them for 3 days"},
		"coins matter less": {coldFor(900, winter), coldFor(500, winter),
			"Firewood runs out on day 5 either way | With these orders the treasury has 900 on day 10; without them 500"},
	} {
		var said []string
		for _, difference := range Compare(c.with, c.without, protocol.Command{}, protocol.Command{}) {
			said = append(said, difference.Text)
		}
		if got := strings.Join(said, " | "); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestAShortageIsBriefOnlyOnceItIsKnownToBeOver(t *testing.T) {
	var said []string
	for _, turn := range coldFor(0, hours{30, 33}, hours{100, 172}, hours{238, 241}).TurningPoints() {
		if turn.Brief {
			turn.Text += " (brief)"
		}
		said = append(said, turn.Text)
	}
	const want = "Firewood is short for 3 hours on day 2 (brief) | Firewood runs out on day 5 | Firewood runs out on day 10"
	if got := strings.Join(said, " | "); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
