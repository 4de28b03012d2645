package annals

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"hearthgrid/sim/protocol"
	"hearthgrid/sim/state"
)

// Topic is a sort of news.
type Topic uint8

// The topics.
const (
	Hazards Topic = iota
	Deaths
	People
	Buildings
	Money
	Town
	Refusals
	TopicCount
)

// topicNames are what saves store, and what a view filters by.
var topicNames = [TopicCount]string{"hazards", "deaths", "people", "buildings", "money", "town", "refusals"}

func (t Topic) String() string { return topicNames[t] }

// TopicOf returns the topic that a notice's own fields point to.
func TopicOf(n *protocol.Notice) Topic {
	switch {
	case n.Death:
		return Deaths
	case n.Alarm || n.Origin.Known:
		return Hazards
	case n.Spot.Person != 0:
		return People
	case n.Located:
		return Buildings
	default:
		return Town
	}
}

const (
	// NoticesKept is how many of each topic's latest notices the log is sure to have. The topics have a
	// limit each, so that a famine cannot push out a fire.
	NoticesKept = 10_000
	// dropped is how many more a topic may gather before its oldest go, all at once.
	dropped = 1000
	// longestText is the most bytes of a notice that are kept.
	longestText = 400
)

// Entry is a notice in the log.
type Entry struct {
	protocol.Notice
	Topic  Topic
	Number int64 // It rises from each entry to the next, whatever their topics.
}

// Log is the notices of a game.
type Log struct {
	since   protocol.Tick
	next    int64
	byTopic [TopicCount][]Entry // oldest first
}

// Since returns the tick at which the log began. It is above zero only in a game from an older save.
func (l *Log) Since() protocol.Tick { return l.since }

// On returns the entries of a topic, oldest first. They are valid until the next is added.
func (l *Log) On(topic Topic) []Entry { return l.byTopic[topic] }

// Before is On for the entries whose numbers are below some number.
func (l *Log) Before(topic Topic, number int64) []Entry {
	end, _ := slices.BinarySearchFunc(l.byTopic[topic], number, func(e Entry, number int64) int { return cmp.Compare(e.Number, number) })
	return l.byTopic[topic][:end]
}

// Add records a notice.
func (l *Log) Add(topic Topic, n protocol.Notice) {
	if len(n.Text) > longestText || !utf8.ValidString(n.Text) { // A refusal may quote whatever a client has sent.
		n.Text = strings.Clone(strings.ToValidUTF8(n.Text[:min(len(n.Text), longestText)], ""))
	}
	entries := l.byTopic[topic]
	if len(entries) == NoticesKept+dropped {
		entries = slices.Delete(entries, 0, dropped)
	}
	l.byTopic[topic] = append(entries, Entry{n, topic, l.next})
	l.next++
}

// until returns a copy of what was logged before a tick.
func (l *Log) until(tick protocol.Tick) Log {
	then := Log{since: min(l.since, tick), next: l.next}
	for topic, entries := range l.byTopic {
		end, _ := slices.BinarySearchFunc(entries, tick, func(e Entry, tick protocol.Tick) int { return cmp.Compare(e.Tick, tick) })
		then.byTopic[topic] = slices.Clone(entries[:end])
	}
	return then
}

// Export returns a copy for a save.
func (l *Log) Export() state.Notices {
	all := slices.Concat(l.byTopic[:]...)
	slices.SortFunc(all, func(a, b Entry) int { return cmp.Compare(a.Number, b.Number) })
	stored := state.Notices{Kept: true, Since: l.since}
	for i := range all {
		stored.Entries = append(stored.Entries, state.LoggedNotice{Notice: all[i].Notice, Topic: all[i].Topic.String()})
	}
	return stored
}

func restoreLog(stored state.Notices, bounds protocol.Rect, now protocol.Tick) (Log, error) {
	errImpossible := errors.New("its log of notices is impossible")
	l, last := Log{since: now}, stored.Since
	if stored.Kept {
		l.since = stored.Since
	}
	if stored.Since < 0 || stored.Since > now {
		return Log{}, errImpossible
	}
	for _, e := range stored.Entries {
		topic := slices.Index(topicNames[:], e.Topic)
		if topic < 0 || e.Tick < last || e.Tick > now || e.Origin.Tick < 0 || e.Origin.Tick > now || !bounds.Contains(e.Spot.At) || !bounds.Contains(e.Origin.At) {
			return Log{}, errImpossible
		}
		l.Add(Topic(topic), e.Notice)
		last = e.Tick
	}
	return l, nil
}
