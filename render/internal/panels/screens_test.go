package panels

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"hearthgrid/render/internal/keys"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

func withScreens(t *testing.T, size image.Point) *screen {
	catalog, state := village()
	for _, title := range []string{"Happiness", "Budget", "Goods", "Jobs", "Population", "People", "Buildings", "Log"} {
		catalog.Screens = append(catalog.Screens, protocol.ScreenInfo{Name: strings.ToLower(title), Title: title})
	}
	return newScreen(t, size, catalog, state)
}

// answer has the game answer the open screen's request with a table.
func (s *screen) answer(table protocol.Screen) {
	table.Request = s.ScreenRequest()
	s.state.Screen = table
	s.look()
}

func (s *screen) expectRequest(want protocol.ScreenRequest) {
	s.t.Helper()
	if got := s.ScreenRequest(); got != want {
		s.t.Errorf("it asks for %+v, want %+v", got, want)
	}
}

// pairs returns a table of labels and figures.
func pairs(texts ...string) protocol.Screen {
	table := protocol.Screen{Columns: []protocol.ScreenColumn{{Name: "what"}, {Name: "much", Form: protocol.NumberColumn}}}
	for i := 0; i < len(texts); i += 2 {
		table.Rows, table.Total = append(table.Rows, protocol.ScreenRow{Cells: []protocol.Cell{{Text: texts[i]}, {Text: texts[i+1]}}}), table.Total+1
	}
	return table
}

var (
	theMill   = protocol.Spot{At: protocol.Tile{X: 3, Y: 4}, Building: 7}
	aboutWood = protocol.ScreenRequest{Name: "goods", Subject: "wood"}
)

// longList returns the first of many pages, whose every row leads to the mill and to a screen about wood.
func longList() protocol.Screen {
	table := protocol.Screen{
		Title: "A long list", Searchable: true, Total: 123_456, Sort: "name", Filter: "all",
		Filters: []protocol.ScreenFilter{{Name: "all", Title: "All"}, {Name: "old", Title: "Elders"}, {Name: "other", Title: "Otherwise", OwnColumns: true}},
		Notes:   []protocol.ScreenNote{{Text: strings.Repeat("A note. ", 20)}},
		Columns: []protocol.ScreenColumn{
			{Name: "name", Title: "Name"}, {Name: "when", Title: "When", Form: protocol.DateColumn}, {Name: "age", Title: "Age", Form: protocol.NumberColumn},
			{Name: "share", Title: "Share", Form: protocol.BarColumn}, {Name: "why", Title: "Why"},
		},
	}
	for i := range protocol.PageRows {
		table.Rows = append(table.Rows, protocol.ScreenRow{Lead: protocol.Lead{Located: true, Spot: theMill, Opens: aboutWood}, Cells: []protocol.Cell{
			{Text: fmt.Sprint("Row ", i, strings.Repeat("町", i%2*protocol.LongestName))}, {}, {Text: "1,234,567"}, {Text: "100%", Share: protocol.Full}, {Text: strings.Repeat("for a reason ", 6)},
		}})
	}
	return table
}

func TestAScreenIsSortedFilteredSearchedAndPaged(t *testing.T) {
	s := withScreens(t, ui.Smallest)
	s.expectRequest(protocol.ScreenRequest{})
	s.click("Screens")
	s.click("People")
	s.answer(longList())
	s.expect("1-50 of 123,456", "Row 0")
	s.expectLegible()

	want := protocol.ScreenRequest{Name: "people", Page: 1}
	s.clickAt(s.find("1-50").Max.Add(image.Pt(15, -8)))
	s.expectRequest(want)
	s.click("Name")
	want.Page, want.Sort, want.Reverse = 0, "name", true
	s.expectRequest(want)
	s.click("Age")
	s.click("Elders")
	want.Sort, want.Reverse, want.Filter = "age", false, "old"
	s.expectRequest(want)
	s.expect("Row 0") // The last answer stays until the next has come.

	s.click("Search")
	s.editor.field.Text = " ada "
	s.look()
	want.Search = "ada"
	s.expectRequest(want)
	s.click("Otherwise")
	want.Sort, want.Filter = "", "other"
	s.expectRequest(want)
	if s.Typing() {
		t.Error("the search keeps the keyboard")
	}
}

func TestARowLeadsToItsDetailOrToTheMapAndTheWayBackIsKept(t *testing.T) {
	s := withScreens(t, usualWindow)
	s.ToggleTownSheet(keys.Happiness)
	s.look()
	s.answer(longList())
	s.click("Row 0")
	s.expectRequest(aboutWood)
	s.expect("Counting")
	s.answer(longList())

	s.clickAt(image.Pt(s.find("Show").Min.X+5, s.middleOf("Row 0").Y))
	s.expectRequest(protocol.ScreenRequest{})
	if s.shown != theMill {
		t.Errorf("the map shows %+v", s.shown)
	}
	s.ToggleScreens()
	s.expectRequest(aboutWood)
	s.click("< Back")
	s.expectRequest(protocol.ScreenRequest{Name: "happiness"})
	s.expect("Mean happiness", "Row 0")
}

func TestTheNewsIsTheLogAndARefusalIsShown(t *testing.T) {
	s := withScreens(t, usualWindow)
	s.click("News")
	s.expectRequest(protocol.ScreenRequest{Name: "log"})
	s.answer(protocol.Screen{Refusal: "no such screen"})
	s.expect("No such screen")
	s.ToggleNews()
	s.expectRequest(protocol.ScreenRequest{})
}

func TestNeedsTakeThePlaceOfHappiness(t *testing.T) {
	s := withScreens(t, usualWindow)
	s.catalog.HappinessParts, s.catalog.Screens[0] = nil, protocol.ScreenInfo{Name: "needs", Title: "Needs"}
	s.ToggleTownSheet(keys.Happiness)
	s.expectRequest(protocol.ScreenRequest{Name: "needs"})
}
