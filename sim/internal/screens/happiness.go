package screens

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strconv"

	"hearthgrid/sim/internal/systems/society"
	"hearthgrid/sim/internal/world"
	"hearthgrid/sim/protocol"
)

var errNoHappiness = errors.New("these rules have no happiness; try the screen needs")

// partsWork is that of working out one person's parts of happiness.
const partsWork = 20

// partRow sums up one part of happiness over everyone.
type partRow struct {
	part     int
	title    string
	everyone group // weighed by what they lose
	points   int64
	losing   int64
}

func (r *partRow) mean() int64 { return r.points / max(r.everyone.count, 1) }

// urgency puts the worst part first, but the town's size last of all, as nothing mends that.
func (r *partRow) urgency() sortKey {
	if r.part == protocol.SizePart {
		return sortKey{number: math.MaxInt64}
	}
	return sortKey{number: r.mean()}
}

// beginHappiness lists the parts of happiness that count for anyone.
func beginHappiness(d *draft) (survey, error) {
	w := d.w
	if !hasHappiness(w.Rules) {
		return survey{}, errNoHappiness
	}
	var rows []partRow
	for part, title := range society.PartTitles(w.Rules) {
		rows = append(rows, partRow{part: part, title: society.WithReason(w.Rules, part, title)})
	}
	list, err := newTable(d, "mean", func(r *partRow) protocol.Lead {
		return opening(r.everyone.lead, peopleBy("part", strconv.Itoa(r.part)))
	},
		textColumn("part", "What makes it", func(r *partRow) protocol.Cell { return protocol.Cell{Text: r.title} }),
		pointsColumn("mean", "Mean", (*partRow).mean).sortedBy((*partRow).urgency).about("What it adds to happiness, as a mean over everyone."),
		countColumn("losing", "People who lose by it", func(r *partRow) int64 { return r.losing }),
		pointsColumn("worst", "Worst off", func(r *partRow) int64 { return -r.everyone.most }).about("What it adds for the one person who has least of it."),
	)
	partsOf := society.Parts(w)
	return survey{personWork: partsWork + 4, person: func(p world.Person) {
		parts := partsOf(p)
		for i := range rows {
			r, points := &rows[i], int64(parts[i])
			r.everyone.addPerson(w, p, -points)
			r.points, r.losing = r.points+points, r.losing+oneIf(points < 0)
		}
	}, finish: func() {
		for i := range rows {
			if rows[i].points != 0 || rows[i].losing > 0 {
				list.add(&rows[i])
			}
		}
		list.write()
	}}, cmp.Or(d.noSubject(), err)
}

// pointsColumn shows a part of happiness. The bar is full at a tenth of all happiness, as the large part that
// everyone starts with would otherwise flatten the rest.
func pointsColumn[T any](name, title string, points func(T) int64) column[T] {
	const longest = 100
	return figureColumn(name, title, protocol.BarColumn, points, func(_ T, n int64) protocol.Cell {
		cell := pointsCell(n)
		cell.Share = shareOf(max(n, -n), longest)
		return cell
	}).lowestFirst()
}

// peopleByPart lists everyone, with those who have least of a part of happiness first.
func peopleByPart(w *world.World, which string) (peopleSubject, error) {
	titles := society.PartTitles(w.Rules)
	if titles == nil {
		return peopleSubject{}, errNoHappiness
	}
	part, err := strconv.Atoi(which)
	if err != nil || !world.Within(0, len(titles)-1, part) {
		return peopleSubject{}, fmt.Errorf("the part is %q; it must be a number from 0 to %d", which, len(titles)-1)
	}
	partsOf := society.Parts(w)
	points := pointsColumn("points", "This part", func(p world.Person) int64 { return int64(partsOf(p)[part]) })
	return peopleSubject{title: "Worst off: " + uncapitalised(titles[part]), has: anyone, columns: []column[world.Person]{points}, work: partsWork}, nil
}
