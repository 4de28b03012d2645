package screens

import (
	"cmp"
	"slices"
	"strings"

	"hearthgrid/sim/protocol"
)

// sortKey is a value of a column. Keys are ordered by number, and then by text.
type sortKey struct {
	number int64
	text   string
}

// column describes one column of a table whose rows are Ts.
type column[T any] struct {
	protocol.ScreenColumn
	descending bool // as it is usually sorted
	key        func(T) sortKey
	cell       func(T) protocol.Cell
}

func (c column[T]) about(words string) column[T] {
	c.About = words
	return c
}

func (c column[T]) lowestFirst() column[T] {
	c.descending = false
	return c
}

// sortedBy replaces the key, for a column whose cells are too dear to word for everyone or sort badly as text.
func (c column[T]) sortedBy(key func(T) sortKey) column[T] {
	c.key = key
	return c
}

// worstFirst sorts a column of text by how grave it is, before its words.
func (c column[T]) worstFirst() column[T] {
	c.descending, c.key = true, func(row T) sortKey {
		cell := c.cell(row)
		return sortKey{int64(cell.Tone), cell.Text}
	}
	return c
}

// toned colours those of a column's cells whose number is not zero.
func (c column[T]) toned(tone protocol.Tone) column[T] {
	plain := c.cell
	c.cell = func(row T) protocol.Cell {
		cell := plain(row)
		if cell.Number != 0 {
			cell.Tone = tone
		}
		return cell
	}
	return c
}

func textColumn[T any](name, title string, cell func(T) protocol.Cell) column[T] {
	return column[T]{
		ScreenColumn: protocol.ScreenColumn{Name: name, Title: title, Form: protocol.TextColumn},
		key:          func(row T) sortKey { return sortKey{text: cell(row).Text} }, cell: cell,
	}
}

// figureColumn has a number for each row, which word turns into a cell.
func figureColumn[T any](name, title string, form protocol.ColumnForm, value func(T) int64, word func(T, int64) protocol.Cell) column[T] {
	return column[T]{
		ScreenColumn: protocol.ScreenColumn{Name: name, Title: title, Form: form}, descending: true,
		key: func(row T) sortKey { return sortKey{number: value(row)} },
		cell: func(row T) protocol.Cell {
			n := value(row)
			cell := word(row, n)
			cell.Number = n
			return cell
		},
	}
}

// countColumn leaves a zero as a dash, so that the other numbers stand out.
func countColumn[T any](name, title string, value func(T) int64) column[T] {
	return figureColumn(name, title, protocol.NumberColumn, value, func(_ T, n int64) protocol.Cell { return protocol.Cell{Text: numberOrDash(n)} })
}

// table selects one page of rows without sorting them all. It keeps a heap of those that come no later
// than the end of the page.
type table[T any] struct {
	d       *draft
	columns []column[T]
	key     func(T) sortKey
	lead    func(T) protocol.Lead
	exists  func(T) bool // nil if a row cannot go before the table is written

	heap []ranked[T] // The last in order is at the root.
	room int64
}

type ranked[T any] struct {
	key   sortKey
	added int32 // It settles ties.
	row   T
}

// newTable returns an empty table, which is sorted as the draft's request asks, or else by the usual column.
func newTable[T any](d *draft, usual string, lead func(T) protocol.Lead, columns ...column[T]) (*table[T], error) {
	i, err := choose("column", cmp.Or(d.Request.Sort, usual), columns, func(c column[T]) string { return c.Name })
	for _, c := range columns {
		d.Columns = append(d.Columns, c.ScreenColumn)
	}
	d.Sort, d.Descending = columns[i].Name, columns[i].descending != d.Request.Reverse
	return &table[T]{d: d, columns: columns, key: columns[i].key, lead: lead, room: (int64(d.Request.Page) + 1) * protocol.PageRows}, err
}

func (t *table[T]) compare(a, b *ranked[T]) int {
	order := cmp.Compare(a.key.number, b.key.number)
	if order == 0 {
		order = strings.Compare(a.key.text, b.key.text)
	}
	switch {
	case order == 0:
		return cmp.Compare(a.added, b.added)
	case t.d.Descending:
		return -order
	default:
		return order
	}
}

func (t *table[T]) add(row T) {
	next := ranked[T]{t.key(row), t.d.Total, row}
	t.d.Total++
	if int64(len(t.heap)) < t.room {
		t.heap = append(t.heap, next)
		t.siftUp()
	} else if t.compare(&next, &t.heap[0]) < 0 {
		t.heap[0] = next
		t.siftDown()
	}
}

// siftUp moves the heap's last item to its place.
func (t *table[T]) siftUp() {
	h := t.heap
	for i := len(h) - 1; i > 0 && t.compare(&h[i], &h[(i-1)/2]) > 0; i = (i - 1) / 2 {
		h[i], h[(i-1)/2] = h[(i-1)/2], h[i]
	}
}

// siftDown moves the heap's root to its place.
func (t *table[T]) siftDown() {
	h := t.heap
	for i, child := 0, 1; child < len(h); i, child = child, 2*child+1 {
		if child+1 < len(h) && t.compare(&h[child+1], &h[child]) > 0 {
			child++
		}
		if t.compare(&h[child], &h[i]) <= 0 {
			return
		}
		h[i], h[child] = h[child], h[i]
	}
}

// write words the page into the draft. The rows may have changed since they were added, so they are sorted
// again by what they say now.
func (t *table[T]) write() {
	d := t.d
	d.Page = min(d.Request.Page, max(d.Total-1, 0)/protocol.PageRows)
	var page []ranked[T]
	for last := len(t.heap) - 1; last >= int(d.Page)*protocol.PageRows; last-- {
		if item := t.heap[0]; t.exists == nil || t.exists(item.row) {
			page = append(page, ranked[T]{t.key(item.row), item.added, item.row})
		}
		t.heap[0], t.heap = t.heap[last], t.heap[:last]
		t.siftDown()
	}
	slices.SortFunc(page, func(a, b ranked[T]) int { return t.compare(&a, &b) })
	for _, item := range page {
		row := protocol.ScreenRow{Cells: make([]protocol.Cell, len(t.columns)), Lead: t.lead(item.row)}
		for i := range t.columns {
			row.Cells[i] = t.columns[i].cell(item.row)
		}
		d.Rows = append(d.Rows, row)
	}
}
