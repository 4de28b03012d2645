package panels

import (
	"cmp"
	"slices"
	"strings"

	"hearthgrid/internal/guide"
	"hearthgrid/sim/protocol"
)

// tollLull is how long nobody has to be lost for the next loss to begin a new count.
const tollLull = protocol.TicksPerDay / 2

// toll counts those who have died or left in one stretch of trouble. It goes by the snapshots' totals, as in a
// famine the notices come faster than their ring holds them.
type toll struct {
	seen         tollReading // of the last snapshot
	lost         lossCounts  // in this stretch
	began, ended protocol.Tick
	latest       protocol.Notice // of a loss
}

type tollReading struct {
	valid, past bool
	tick        protocol.Tick
	totals      lossCounts
}

// lossCounts has a count for each Reason, and then for each Need that people die of.
type lossCounts [int(protocol.ReasonCount) + int(protocol.NeedLimit)]int32

func lossesIn(stats *protocol.Stats) (all lossCounts) {
	copy(all[:], stats.Gone[:])
	copy(all[protocol.ReasonCount:], stats.DiedOfNeeds[:])
	all[protocol.OldAge], all[protocol.DiedOfNeed] = 0, 0
	return all
}

func isLoss(notice protocol.Notice) bool { return notice.Death && notice.Bad }

// count adds the losses since the last snapshot, and returns how many they are. A jump in time brings none.
func (t *toll) count(s *protocol.Snapshot, news []protocol.Notice) (added int32) {
	line, before := &s.Timeline, t.seen
	t.seen = tollReading{!line.Seeking && !line.Future, line.Past, s.Tick, lossesIn(&s.Stats)}
	if !before.valid || !t.seen.valid || before.past != line.Past || s.Tick < before.tick || line.Past && s.Pace.Speed == protocol.Paused {
		t.lost = lossCounts{}
		return 0
	}
	if s.Tick-t.ended > tollLull {
		t.lost = lossCounts{}
	}
	if t.lost == (lossCounts{}) {
		t.began = before.tick
	}
	told := false
	for _, notice := range news {
		if isLoss(notice) {
			t.latest, told = notice, true
		}
	}
	for cause, total := range t.seen.totals {
		// In a town, the few who move away are no news by themselves.
		if more := total - before.totals[cause]; more > 0 && (told || cause != int(protocol.Unhappy)) {
			t.lost[cause] += more
			t.ended, added = s.Tick, added+more
		}
	}
	return added
}

// isMass reports whether too many have been lost for each to have a message.
func (t *toll) isMass() bool {
	var sum int32
	for _, n := range t.lost {
		sum += n
	}
	return sum >= MostToasts
}

// inWords returns the count as "98 people starved and 3 died of thirst in 5 hours", with the worst cause first.
func (t *toll) inWords(catalog *protocol.Catalog) string {
	var causes []int
	for cause, n := range t.lost {
		if n > 0 {
			causes = append(causes, cause)
		}
	}
	slices.SortStableFunc(causes, func(a, b int) int { return cmp.Compare(t.lost[b], t.lost[a]) })
	var words strings.Builder
	for i, cause := range causes {
		switch {
		case i == 0:
			words.WriteString(counted(t.lost[cause], "person", "people"))
		case i == len(causes)-1:
			words.WriteString(" and " + number(t.lost[cause]))
		default:
			words.WriteString(", " + number(t.lost[cause]))
		}
		words.WriteString(" " + strings.ToLower(causeInWords(cause, catalog)))
	}
	return words.String() + " in " + guide.Span(max(t.ended-t.began, 1))
}

func causeInWords(cause int, catalog *protocol.Catalog) string {
	switch need := cause - int(protocol.ReasonCount); {
	case need < 0:
		return protocol.Reason(cause).Text()
	case need < len(catalog.Needs):
		return catalog.Needs[need].Death
	default:
		return protocol.DiedOfNeed.Text()
	}
}

// ShowNews shows a snapshot's new notices, of which some more were missed. When many die or leave, one message
// sums them up by cause. It returns the notices that had a message of their own.
func (h *HUD) ShowNews(toasts *Toasts, s *protocol.Snapshot, news []protocol.Notice, missed int) []protocol.Notice {
	t := &h.advising.toll
	if added := t.count(s, news); t.isMass() {
		told := len(news)
		news = slices.DeleteFunc(news, isLoss)
		missed = max(missed-max(int(added)-(told-len(news)), 0), 0)
		if added > 0 {
			summary := t.latest
			summary.Text, summary.Bad = t.inWords(h.catalog), true
			toasts.showToll(summary)
		}
	}
	for _, notice := range news {
		toasts.Add(notice)
	}
	toasts.missed += int32(missed)
	return news
}
