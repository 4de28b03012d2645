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
}

const (
	scenarioMenuWidth = 700
	scenarioListWidth = 2*protocol.ThumbnailWidth + 16
	// The page is as tall as the list or the longest story needs, so that its buttons stay put from one to the next.
	scenarioPageHeight = 350
)

// ScenarioMenu lists the scenarios, beside the story and the goals of the one that is selected.
type ScenarioMenu struct {
	scenarios []Scenario
	selected  int
	picture   *ebiten.Image // of the selected one, made when it is first shown
}

// List gives the menu its scenarios, and selects the first that has not been won.
func (m *ScenarioMenu) List(scenarios []Scenario) {
	*m = ScenarioMenu{scenarios: scenarios, selected: max(slices.IndexFunc(scenarios, func(s Scenario) bool { return !s.Won }), 0)}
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
	if len(m.scenarios) > 0 {
		choices = append(choices, Begin)
		m.list(c, art, ui.Box(top.Min.X, top.Min.Y, scenarioListWidth, scenarioPageHeight))
		column.Indented(scenarioListWidth+16, func(page *ui.Column) { m.story(page, art) })
	}
	column.Row(max(top.Min.Y+scenarioPageHeight-column.Row(0).Min.Y, 0))
	return backOnEscape(choiceButtons(column, choices...))
}

// list adds a row for each scenario, and under them the map of the selected one.
func (m *ScenarioMenu) list(c *ui.Context, art *sprites.Library, area image.Rectangle) {
	const step = ui.ButtonHeight + 6
	for i, s := range m.scenarios {
		row := ui.Box(area.Min.X, area.Min.Y+i*step, area.Dx(), step-2)
		if c.Hotspot(row, i == m.selected) {
			m.selected, m.picture = i, nil
		}
		y := row.Min.Y + (row.Dy()-ui.LineHeight)/2
		c.Text(image.Pt(row.Min.X+6, y), ui.Line{Text: s.Story.Title})
		if s.Won {
			c.TextBefore(image.Pt(row.Max.X-6, y), ui.Line{Text: "Won", Colour: ui.Good, Icon: art.Icon("icon_goal")})
		}
	}
	frame := ui.Box(area.Min.X, area.Min.Y+len(m.scenarios)*step+6, area.Dx(), 2*protocol.ThumbnailHeight+16)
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
	page.Row(4)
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
