package screens

import (
	"cmp"

	"hearthgrid/internal/words"
	"hearthgrid/sim/internal/annals"
	"hearthgrid/sim/protocol"
)

type entryTest func(*annals.Entry) bool

// topicTitles are those of the log's filters.
var topicTitles = [annals.TopicCount]string{
	annals.Hazards: "Hazards", annals.Deaths: "Died or left", annals.People: "People", annals.Buildings: "Building",
	annals.Money: "Money", annals.Town: "Town", annals.Refusals: "Refused",
}

// beginLog lists the game's notices.
func beginLog(d *draft) (survey, error) {
	filters := []filter[entryTest]{
		{"all", "All", func(*annals.Entry) bool { return true }},
		{"bad", "Bad news", func(e *annals.Entry) bool { return e.Bad && e.Topic != annals.Refusals }},
	}
	for topic := range annals.TopicCount {
		if topic != annals.Money || d.w.Rules.Money.InUse() {
			filters = append(filters, filter[entryTest]{topic.String(), topicTitles[topic], func(e *annals.Entry) bool { return e.Topic == topic }})
		}
	}
	passes, filterErr := offerFilters(d, filters...)
	sought := offerSearch(d)
	list, err := newTable(d, "when", func(e annals.Entry) protocol.Lead {
		return protocol.Lead{Located: e.Located, Spot: e.Spot, Notice: e.Notice}
	},
		dateColumn("when", "When", func(e annals.Entry) protocol.Tick { return e.Tick }).sortedBy(func(e annals.Entry) sortKey { return sortKey{number: e.Number} }),
		textColumn("sort", "Topic", func(e annals.Entry) protocol.Cell { return protocol.Cell{Text: topicTitles[e.Topic]} }),
		textColumn("news", "News", func(e annals.Entry) protocol.Cell {
			if e.Bad {
				return protocol.Cell{Text: e.Text, Tone: protocol.BadTone}
			}
			return protocol.Cell{Text: e.Text}
		}),
	)
	s := survey{entryWork: 8 + deepPageWork, entry: func(e *annals.Entry) {
		if passes(e) && sought.isAll(sought.in(e.Text)) {
			list.add(*e)
		}
	}, finish: func() {
		list.write()
		d.noteLimits()
	}}
	if !sought.isEmpty() {
		s.entryWork += 20
	}
	return s, cmp.Or(d.noSubject(), filterErr, err)
}

// noteLimits says what the log may leave out.
func (d *draft) noteLimits() {
	log := &d.annals.Log
	d.noteAnnals("the log runs", log.Since())
	for topic := range annals.TopicCount {
		if entries := log.On(topic); len(entries) >= annals.NoticesKept {
			d.note(protocol.PlainTone, protocol.Lead{}, "%s: the log keeps the latest %s, which go back to day %d.",
				topicTitles[topic], words.Number(int64(len(entries))), entries[0].Tick.Day())
		}
	}
}
