package panels

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/render/internal/backdrop"
	"hearthgrid/render/internal/sprites"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

// Scenario is an entry of the ScenarioMenu. It has the fields of render.Scenario.
type Scenario struct {
	ID        string
	Story     protocol.Story
	Goals     []string
	Thumbnail protocol.Thumbnail
	Won       bool
	Mod       string
	Problem   error
}

const (
	scenarioMenuWidth = 700
	scenarioListWidth = 2*protocol.ThumbnailWidth + 16
	// The page is as tall as the list or the longest story needs, so that its buttons stay put from one to the next.
	scenarioPageHeight = 380
	scenarioRows       = 9
)

// ScenarioMenu lists the scenarios, beside the story and the goals of the one that is selected.
type ScenarioMenu struct {
	scenarios []Scenario
	listed    bool
	selected  int
	picture   *ebiten.Image // of the selected one, made when it is first shown
	scroll    ui.Scroll
}

// List gives the menu its scenarios, and selects the first that has not been won.
func (m *ScenarioMenu) List(scenarios []Scenario) {
	*m = ScenarioMenu{scenarios: scenarios, listed: true, selected: max(slices.IndexFunc(scenarios, func(s Scenario) bool { return !s.Won }), 0)}
	m.scroll.First = max(m.selected+1-scenarioRows, 0)
}

// Selected returns the ID of the scenario to start, once Update has returned Begin.
func (m *ScenarioMenu) Selected() string { return m.scenarios[m.selected].ID }

// Update lays the menu out, and returns Begin, Back or nothing.
func (m *ScenarioMenu) Update(c *ui.Context, art *sprites.Library) Choice {
	column := dialog(c, scenarioMenuWidth, scenarioPageHeight+80)
	defer column.End()
	column.Heading("Scenarios", 2)
	top := column.Row(0)
	choices := []Choice{Back}
	if len(m.scenarios) == 0 {
		c.Centred(ui.Box(top.Min.X, top.Min.Y, top.Dx(), scenarioPageHeight), faint(m.emptyNote()))
	} else {
		m.list(c, art, ui.Box(top.Min.X, top.Min.Y, scenarioListWidth, scenarioPageHeight))
		if m.scenarios[m.selected].Problem == nil {
			choices = append(choices, Begin)
		}
		column.Indented(scenarioListWidth+16, func(page *ui.Column) { m.story(page, art) })
	}
	column.Row(max(top.Min.Y+scenarioPageHeight-column.Row(0).Min.Y, 0))
	return backOnEscape(choiceButtons(column, choices...))
}

func (m *ScenarioMenu) emptyNote() string {
	if m.listed {
		return "There are no scenarios to show."
	}
	return "Loading the scenarios…"
}

// list adds a row for each scenario, and under them the map of the selected one.
func (m *ScenarioMenu) list(c *ui.Context, art *sprites.Library, area image.Rectangle) {
	const step = ui.ButtonHeight + 6
	shown, width := min(len(m.scenarios), scenarioRows), area.Dx()
	c.Scroll(ui.Box(area.Min.X, area.Min.Y, width, shown*step), &m.scroll, shown, len(m.scenarios))
	if shown < len(m.scenarios) {
		width -= ui.ScrollWidth
	}
	for i := m.scroll.First; i < m.scroll.First+shown; i++ {
		s, row := &m.scenarios[i], ui.Box(area.Min.X, area.Min.Y+(i-m.scroll.First)*step, width, step-2)
		if c.Hotspot(row, i == m.selected) {
			m.selected, m.picture = i, nil
		}
		y := row.Min.Y + (row.Dy()-ui.LineHeight)/2
		var mark ui.Line
		if s.Won {
			mark = ui.Line{Text: "Won", Colour: ui.Good, Icon: art.Icon("icon_goal")}
		} else if s.Mod != "" {
			mark = faint("mod")
		}
		c.Text(image.Pt(row.Min.X+6, y), ui.Line{Text: s.Story.Title}.Fitted(row.Dx()-mark.Width()-16))
		c.TextBefore(image.Pt(row.Max.X-6, y), mark)
	}
	frame := ui.Box(area.Min.X, area.Min.Y+shown*step+6, area.Dx(), 2*protocol.ThumbnailHeight+16)
	c.Fill(frame, ui.Well)
	if plan := &m.scenarios[m.selected].Thumbnail; len(plan.Covers) > 0 {
		if m.picture == nil {
			m.picture = ebiten.NewImageFromImage(backdrop.Thumbnail(plan))
		}
		centredPicture(c, frame, m.picture)
	}
}

func (m *ScenarioMenu) story(page *ui.Column, art *sprites.Library) {
	s := &m.scenarios[m.selected]
	page.Line(ui.Line{Text: s.Story.Title, Colour: ui.Gold})
	if s.Mod != "" {
		page.Line(faint("From the mod " + s.Mod))
	}
	page.Row(4)
	if s.Problem != nil {
		page.Line(ui.Line{Text: "It cannot be started. " + s.Problem.Error(), Colour: ui.Bad})
		return
	}
	prose(page, s.Story.Description)
	page.Rule()
	if len(s.Goals) == 0 {
		page.Line(faint("There are no goals. Play on as you like."))
	}
	for _, goal := range s.Goals {
		page.Line(ui.Line{Text: goal, Icon: art.Icon("icon_goal")})
	}
}

// centredPicture draws a picture in the middle of a frame, at the largest whole scale that fits.
func centredPicture(c *ui.Context, frame image.Rectangle, picture *ebiten.Image) {
	size := picture.Bounds().Size()
	size = size.Mul(min(frame.Dx()/size.X, frame.Dy()/size.Y))
	corner := frame.Min.Add(frame.Size().Sub(size).Div(2))
	c.Picture(image.Rectangle{Min: corner, Max: corner.Add(size)}, picture)
}
