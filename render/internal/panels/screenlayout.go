package panels

import (
	"image"
	"slices"

	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

const (
	tableRowHeight = ui.LineHeight + 2
	narrowestGap   = 10
	widestGap      = 22
	shortestBar    = 24
	longestBar     = 140
)

// tableLayout is the widths of a table's columns, and its texts wrapped to them. It is worked out once for
// each answer, and not in every frame.
type tableLayout struct {
	of      *protocol.ScreenColumn // the answer's first, which no other answer shares
	room    int
	widths  []int
	gap     int   // between columns
	figures []int // the width of the widest figure, in a column of bars
	rows    []wrappedRow
}

type wrappedRow struct {
	height int
	lines  [][]string // by column; nil for a figure
}

func isFigure(column protocol.ScreenColumn) bool {
	return column.Form == protocol.NumberColumn || column.Form == protocol.BarColumn
}

func iconRoom(cell *protocol.Cell) int {
	if cell.Icon == "" {
		return 0
	}
	return ui.LineHeight + 4
}

// cell returns a column's part of a row.
func (l *tableLayout) cell(row image.Rectangle, column int) image.Rectangle {
	for _, width := range l.widths[:column] {
		row.Min.X += width + l.gap
	}
	row.Max.X = row.Min.X + l.widths[column]
	return row
}

// update lays a screen out in some room, unless it already has. date words a tick.
func (l *tableLayout) update(s *protocol.Screen, room int, date func(protocol.Tick) string) {
	if len(s.Columns) == 0 || l.of == &s.Columns[0] && l.room == room {
		return
	}
	textOf := func(row *protocol.ScreenRow, column int) string {
		if s.Columns[column].Form == protocol.DateColumn {
			return date(protocol.Tick(row.Cells[column].Number))
		}
		return withoutCoordinates(row.Cells[column].Text)
	}
	*l = tableLayout{of: &s.Columns[0], room: room, gap: narrowestGap, widths: make([]int, len(s.Columns)), figures: make([]int, len(s.Columns))}
	for i, column := range s.Columns {
		for r := range s.Rows {
			l.figures[i] = max(l.figures[i], iconRoom(&s.Rows[r].Cells[i])+ui.Width(textOf(&s.Rows[r], i)))
		}
		l.widths[i] = max(l.figures[i], ui.Width(column.Title))
		if column.Form == protocol.BarColumn {
			l.widths[i] = max(l.widths[i], l.figures[i]+shortestBar)
		}
	}
	l.share(s.Columns, room-narrowestGap*(len(s.Columns)-1))
	for r := range s.Rows {
		row := wrappedRow{tableRowHeight, make([][]string, len(s.Columns))}
		for i, column := range s.Columns {
			if !isFigure(column) {
				row.lines[i] = ui.Wrap(textOf(&s.Rows[r], i), l.widths[i]-iconRoom(&s.Rows[r].Cells[i]))
				row.height = max(row.height, tableRowHeight+(len(row.lines[i])-1)*ui.LineHeight)
			}
		}
		l.rows = append(l.rows, row)
	}
}

// share fits the columns to some room. Where that is short, the widest texts wrap. What is spare goes to the
// gaps and the bars, and then to all alike.
func (l *tableLayout) share(columns []protocol.ScreenColumn, room int) {
	const step, narrowestText = 6, 48
	for _, width := range l.widths {
		room -= width
	}
	for ; room < 0; room += step {
		widest := -1
		for i, column := range columns {
			if !isFigure(column) && l.widths[i] > narrowestText && (widest < 0 || l.widths[i] > l.widths[widest]) {
				widest = i
			}
		}
		if widest < 0 {
			return
		}
		l.widths[widest] -= step
	}
	wider := min(room/len(columns), widestGap-narrowestGap)
	l.gap, room = l.gap+wider, room-wider*(len(columns)-1)
	for i, column := range columns {
		if column.Form == protocol.BarColumn {
			more := min(room/2, longestBar-shortestBar)
			l.widths[i], room = l.widths[i]+more, room-more
		}
	}
	for i := range slices.Backward(l.widths) {
		more := room / (i + 1)
		l.widths[i], room = l.widths[i]+more, room-more
	}
}
