package wire

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"hearthgrid/sim/protocol"
)

// These bound what a server may send of a screen. No real one has nearly as much.
const (
	mostColumns       = 16
	mostFilters       = 32
	mostNotes         = 2*protocol.GoodLimit + 32 // A chain has up to two links for each good.
	longestScreenText = 4096
)

var screenPart = field("ScreenChanged", func(s *snapshot) *protocol.Screen { return &s.Screen }, screenFits)

// screenFits reports whether a window can lay a screen out and follow its leads.
func screenFits(s protocol.Screen, bounds protocol.Rect) bool {
	leadFits := func(l *protocol.Lead) bool {
		return bounds.Contains(l.Spot.At) && bounds.Contains(l.Notice.Spot.At) && bounds.Contains(l.Notice.Origin.At) && min(l.Notice.Tick, l.Notice.Origin.Tick) >= 0
	}
	if len(s.Columns) > mostColumns || len(s.Filters) > mostFilters || len(s.Notes) > mostNotes || len(s.Rows) > protocol.PageRows ||
		s.Page < 0 || int64(s.Page)*protocol.PageRows+int64(len(s.Rows)) > int64(s.Total) || len(s.Title) > longestScreenText || len(s.Refusal) > longestScreenText ||
		slices.ContainsFunc(s.Notes, func(n protocol.ScreenNote) bool { return !leadFits(&n.Lead) || len(n.Text) > longestScreenText }) {
		return false
	}
	for _, row := range s.Rows {
		if len(row.Cells) != len(s.Columns) || len(row.Cells) == 0 || !leadFits(&row.Lead) {
			return false
		}
		for i, cell := range row.Cells {
			if len(cell.Text) > longestScreenText || s.Columns[i].Form == protocol.DateColumn && cell.Number < 0 {
				return false
			}
		}
	}
	return true
}

// checkScreenRequest bounds what a client asks for. Whether there is such a screen is for the game to say.
func checkScreenRequest(r *protocol.ScreenRequest) error {
	for _, field := range [...]struct{ key, text string }{{"name", r.Name}, {"subject", r.Subject}, {"filter", r.Filter}, {"search", r.Search}, {"sort", r.Sort}} {
		if n := utf8.RuneCountInString(field.text); n > protocol.LongestSearch {
			return fmt.Errorf("screen.%s has %d characters; the limit is %d", field.key, n, protocol.LongestSearch)
		}
	}
	if r.Page < 0 {
		return fmt.Errorf("screen.page is %d; the first is 0", r.Page)
	}
	return nil
}
