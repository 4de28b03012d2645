package screens

import (
	"cmp"

	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

// needRow sums up one need over everyone.
type needRow struct {
	need                       protocol.Need
	everyone                   group // weighed by their level
	levels                     int64
	pressing, unmet, desperate int64
}

// beginNeeds lists the needs that the game's people feel.
func beginNeeds(d *draft) (survey, error) {
	w := d.w
	var rows []*needRow
	for n := range w.Rules.NeedCount() {
		if w.Settings.Feels[n] {
			rows = append(rows, &needRow{need: n})
		}
	}
	list, err := newTable(d, "unmet", func(r *needRow) protocol.Lead {
		return opening(r.everyone.lead, peopleBy("need", w.Rules.Need(r.need).Name))
	},
		textColumn("need", "Need", func(r *needRow) protocol.Cell {
			return protocol.Cell{Text: w.Rules.Need(r.need).Title, Icon: w.Rules.Need(r.need).Icon}
		}),
		levelColumn("mean", "Mean", func(r *needRow) int64 { return r.levels / max(r.everyone.count, 1) }).about("0% is content, and 100% is desperate."),
		countColumn("pressing", "Seeking", func(r *needRow) int64 { return r.pressing }).about("Those who feel it enough to see to it."),
		countColumn("unmet", "Find no way", func(r *needRow) int64 { return r.unmet }).toned(protocol.BadTone).about("Those who last found nothing within reach to meet it."),
		countColumn("desperate", "Desperate", func(r *needRow) int64 { return r.desperate }).toned(protocol.BadTone).about("Those for whom it stands at 100%."),
	)
	return survey{personWork: 2 + work(len(rows)), person: func(p world.Person) {
		for _, r := range rows {
			r.add(w, p)
		}
	}, finish: func() {
		for _, r := range rows {
			list.add(r)
		}
		list.write()
	}}, cmp.Or(d.noSubject(), err)
}

func (r *needRow) add(w *world.World, p world.Person) {
	level := w.Level(p, r.need)
	r.everyone.addPerson(w, p, int64(level))
	r.levels += int64(level)
	r.pressing += oneIf(level >= w.Rules.Need(r.need).Seek)
	r.unmet += oneIf(w.Needs.At(p).Unmet.Has(r.need))
	r.desperate += oneIf(level == protocol.Full)
}

func oneIf(holds bool) int64 {
	if holds {
		return 1
	}
	return 0
}

// levelColumn shows how pressing a need is.
func levelColumn[T any](name, title string, level func(T) int64) column[T] {
	return figureColumn(name, title, protocol.BarColumn, level, func(_ T, n int64) protocol.Cell {
		return percentCell(protocol.Permille(n), world.NeedTone(protocol.Permille(n)))
	})
}

// peopleByNeed lists everyone, with those who feel a need most first.
func peopleByNeed(w *world.World, name string) (peopleSubject, error) {
	n, err := w.Rules.NeedNamed(name)
	title := w.Rules.Need(n).Title
	level := levelColumn("level", title, func(p world.Person) int64 { return int64(w.Level(p, n)) })
	return peopleSubject{title: "Worst off: " + uncapitalised(title), has: anyone, columns: []column[world.Person]{level}}, err
}
