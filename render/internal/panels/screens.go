package panels

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"hearthgrid/render/internal/keys"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// These are the screens that other panels lead to.
const (
	goodsScreen      = "goods"
	populationScreen = "population"
	needsScreen      = "needs"
	logScreen        = "log"
)

// screens is where the player is among the sheets about the town. It is kept while they are closed, so that
// the player can look at the map and come back to the same row.
type screens struct {
	stop
	trail  []stop      // the way back, from the tab on
	layout tableLayout // of the answer
}

// stop is one sheet, with what it asks of the game and how far it is scrolled.
type stop struct {
	sheet   sheet
	request protocol.ScreenRequest
	answer  protocol.Screen // the last that was complete, which stays in view until the next is
	pane    ui.Pane
}

// tab returns the stop that the player began from.
func (s *screens) tab() stop {
	if len(s.trail) > 0 {
		return s.trail[0]
	}
	return s.stop
}

// descend goes to a screen with more detail.
func (h *HUD) descend(request protocol.ScreenRequest) {
	s := &h.screens
	h.sheet, s.trail, s.stop = screenSheet, append(s.trail, s.stop), stop{sheet: screenSheet, request: request}
}

func (s *screens) goBack() {
	last := len(s.trail) - 1
	s.stop, s.trail = s.trail[last], s.trail[:last]
}

// ask changes the request, which then starts at the top of its first page unless the change says otherwise.
func (s *screens) ask(change func(*protocol.ScreenRequest)) {
	if s.sheet == screenSheet { // On the others the table is not at the top.
		s.pane = ui.Pane{}
	}
	s.request.Page = 0
	change(&s.request)
}

// shown returns the latest answer about the open screen, or nil. It may be for another order, filter or page.
// It is a copy, as a click can replace the stop while it is being laid out.
func (s *screens) shown() *protocol.Screen {
	if s.answer.Request.Name == "" {
		return nil
	}
	return new(s.answer)
}

// ScreenRequest returns what the open screen needs, if one is open.
func (h *HUD) ScreenRequest() protocol.ScreenRequest {
	if h.sheet == noSheet || h.sheet != h.screens.sheet {
		return protocol.ScreenRequest{}
	}
	return h.screens.request
}

// ToggleScreens closes the sheets about the town, or opens them where the player left off.
func (h *HUD) ToggleScreens() {
	switch {
	case h.sheet.isAboutTheTown():
		h.sheet = noSheet
	case h.screens.sheet != noSheet:
		h.sheet = h.screens.sheet
	case h.hasScreen(goodsScreen):
		h.openScreen(protocol.ScreenRequest{Name: goodsScreen})
	default:
		h.sheet = townSheet
	}
}

func (h *HUD) hasScreen(name string) bool {
	return slices.ContainsFunc(h.catalog.Screens, func(s protocol.ScreenInfo) bool { return s.Name == name })
}

// isOpen reports whether the tab of a screen is the one that is open.
func (h *HUD) isOpen(name string) bool {
	return h.sheet == screenSheet && h.screens.tab().request.Name == name
}

// openScreen opens the tab of a screen, and goes on to the request's subject if it has one.
func (h *HUD) openScreen(request protocol.ScreenRequest) {
	h.sheet, h.screens.trail = screenSheet, nil
	h.screens.stop = stop{sheet: screenSheet, request: request}
	if request.Subject != "" {
		h.screens.request = protocol.ScreenRequest{Name: request.Name}
		h.descend(request)
	}
}

// toggleScreen opens or closes the tab of a screen, if the game has it.
func (h *HUD) toggleScreen(name string) {
	switch {
	case h.isOpen(name):
		h.sheet = noSheet
	case h.screens.sheet == screenSheet && h.screens.tab().request.Name == name:
		h.sheet = screenSheet
	case h.hasScreen(name):
		h.openScreen(protocol.ScreenRequest{Name: name})
	}
}

// screenSheets lays out the buttons beside the right column that open the screens and the news.
func (h *HUD) screenSheets() {
	const width = 56
	if h.Plotting() || len(h.catalog.Screens) == 0 {
		return
	}
	button := ui.Box(h.ui.Size.X-inspectorWidth-2*margin-width, topBarHeight+margin, width, ui.ButtonHeight)
	if h.ui.Button(button, ui.Line{Text: "Screens"}, h.sheet.isAboutTheTown()) {
		h.ToggleScreens()
	}
	if h.ui.Over(button) && !h.sheet.isAboutTheTown() {
		h.ui.Tip(ui.Line{Text: "Goods, jobs, people, buildings and the log"}, faint("Key: "+h.key(keys.Screens)))
	}
	button = button.Add(image.Pt(0, ui.ButtonHeight+2))
	if h.ui.Button(button, ui.Line{Text: "News"}, h.isOpen(logScreen)) {
		h.ToggleNews()
	}
	h.keyTip(button, keys.News)
}

// takeScreen keeps the snapshot's screen, if it is complete and is the one that is asked for.
func (h *HUD) takeScreen() {
	s := &h.screens
	if h.editor.subject == (searchOf{s.request.Name, s.request.Subject}) {
		h.search(h.editor.field.Text)
	}
	if answer := &h.s.Screen; answer.Request == s.request && !answer.Counting {
		s.answer = *answer
	}
}

// searchOf is the editor's subject for the search of a screen.
type searchOf struct{ name, subject string }

func (h *HUD) search(typed string) {
	if typed = strings.TrimSpace(typed); typed != h.screens.request.Search {
		h.screens.ask(func(r *protocol.ScreenRequest) { r.Search = typed })
	}
}

// screenControls lays out what stays put above the open screen, and returns where that ends.
func (h *HUD) screenControls(at image.Point, width int) (bottom int) {
	s := &h.screens
	shown := cmp.Or(s.shown(), &protocol.Screen{})
	titled := len(s.trail) > 0 || shown.Searchable || shown.Total > protocol.PageRows
	if !titled && shown.Filters == nil {
		return at.Y
	}
	column := h.ui.Column(at, width)
	if titled {
		h.titleRow(column.Row(ui.ButtonHeight), shown)
	}
	if titled && shown.Filters != nil {
		column.Row(4)
	}
	var button image.Rectangle
	for _, filter := range shown.Filters {
		width := ui.Width(filter.Title) + 12
		if button = ui.Box(button.Max.X+2, button.Min.Y, width, button.Dy()); button.Empty() || button.Max.X > column.Row(0).Max.X {
			row := column.Row(ui.ButtonHeight)
			button = ui.Box(row.Min.X, row.Min.Y, width, row.Dy())
		}
		if h.ui.Button(button, ui.Line{Text: filter.Title}, filter.Name == cmp.Or(s.request.Filter, shown.Filter)) {
			s.ask(func(r *protocol.ScreenRequest) {
				r.Filter = filter.Name
				if filter.OwnColumns {
					r.Sort, r.Reverse = "", false
				}
			})
		}
	}
	return column.End().Max.Y - 1
}

func (h *HUD) titleRow(row image.Rectangle, shown *protocol.Screen) {
	const backWidth, searchWidth = 50, 140
	s := &h.screens
	if len(s.trail) > 0 {
		if h.ui.Button(ui.Box(row.Min.X, row.Min.Y, backWidth, row.Dy()), ui.Line{Text: "< Back"}, false) {
			s.goBack()
			h.sheet = s.sheet
		}
		row.Min.X += backWidth + ui.Padding
	}
	if shown.Searchable {
		h.searchField(image.Rect(row.Max.X-searchWidth, row.Min.Y, row.Max.X, row.Max.Y))
		row.Max.X -= searchWidth + ui.Padding
	}
	if shown.Searchable || shown.Total > protocol.PageRows {
		row.Max.X = h.pager(row, shown) - ui.Padding
	}
	h.ui.Text(row.Min.Add(image.Pt(0, 3)), title(shown.Title).Fitted(row.Dx()))
}

// pager lays out which rows are shown at the right of a row, between buttons if there are more, and returns where that begins.
func (h *HUD) pager(row image.Rectangle, shown *protocol.Screen) (left int) {
	words, first := faint(number(shown.Total)+" in all"), shown.Page*protocol.PageRows
	if shown.Total <= protocol.PageRows {
		h.ui.TextBefore(image.Pt(row.Max.X, row.Min.Y+3), words)
		return row.Max.X - ui.Width(words.Text)
	}
	words.Text = fmt.Sprintf("%s-%s of %s", number(first+1), number(min(first+protocol.PageRows, shown.Total)), number(shown.Total))
	row.Min.X = row.Max.X - ui.Width(words.Text) - 2*row.Dy() - ui.Padding
	h.ui.Centred(row, words)
	// Clicks may come faster than a large town's pages, so they count from the page that is asked for.
	last := (shown.Total - 1) / protocol.PageRows
	from := min(h.screens.request.Page, last)
	turn := func(area image.Rectangle, label string, to int32) {
		if to < 0 || to > last {
			h.ui.GreyedButton(area, label)
		} else if h.ui.Button(area, ui.Line{Text: label}, false) {
			h.screens.ask(func(r *protocol.ScreenRequest) { r.Page = to })
		}
	}
	turn(ui.Box(row.Min.X, row.Min.Y, row.Dy(), row.Dy()), "<", from-1)
	turn(ui.Box(row.Max.X-row.Dy(), row.Min.Y, row.Dy(), row.Dy()), ">", from+1)
	return row.Min.X
}

// searchField takes the keyboard when it is clicked. The screen follows each letter, and keeps the words however the typing ends.
func (h *HUD) searchField(area image.Rectangle) {
	request := &h.screens.request
	subject := searchOf{request.Name, request.Subject}
	if h.editor.subject == subject {
		h.editor.layOut(h.ui, area)
		return
	}
	if request.Search != "" {
		area.Max.X -= area.Dy() + 2
		if h.ui.Button(ui.Box(area.Max.X+2, area.Min.Y, area.Dy(), area.Dy()), ui.Line{Text: "×"}, false) {
			h.search("")
		}
	}
	if h.ui.IdleField(area, request.Search, "Search") {
		h.editor.begin(subject, request.Search, protocol.LongestSearch, h.search)
		h.editor.area = area
	}
}

// follow goes where a row or a note leads. The sheet closes, as it would hide the place.
func (h *HUD) follow(lead *protocol.Lead) {
	h.sheet = noSheet
	if lead.Notice.Located {
		h.game.OpenNotice(h.inHindsight(lead.Notice))
	} else {
		h.game.Show(lead.Spot)
	}
}
