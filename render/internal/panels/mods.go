package panels

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"hearthgrid/render/internal/ui"
)

// Mod is a row of the ModMenu. It has the fields of render.Mod.
type Mod struct {
	ID                   string
	Name, Version, About string
	On                   bool
	Problems             []error
	URL, License         string
	Relations            []string
}

func (m Mod) movable() bool { return m.On && m.ID != "" }

const (
	modRows      = 6
	modRowHeight = 3*ui.LineHeight + 10
	modButton    = 48 // its width
)

// ModMenu switches installed mods on and off, and puts them in order.
type ModMenu struct {
	folder string
	mods   []Mod
	scroll ui.Scroll
}

// NewModMenu returns a menu of the mods in a folder.
func NewModMenu(folder string, mods []Mod) *ModMenu { return &ModMenu{folder: folder, mods: mods} }

// List replaces the mods. Those that are on come first, in their order.
func (m *ModMenu) List(mods []Mod) { m.mods = mods }

// Chosen returns the IDs of the installed mods that are on, in order.
func (m *ModMenu) Chosen() (ids []string) {
	for _, mod := range m.mods {
		if mod.movable() {
			ids = append(ids, mod.ID)
		}
	}
	return ids
}

// Update lays the menu out, and reports whether Chosen has changed and which of Sprites and
// Back was clicked, if either.
func (m *ModMenu) Update(c *ui.Context) (changed bool, chosen Choice) {
	column := dialog(c, 640, modRows*modRowHeight+150)
	defer column.End()
	column.Heading("Mods", 2)
	column.Line(faint("Lower mods win, and each follows those that it needs. Art changes at once; rules apply to new games."))
	column.Rule()
	list := column.Row(modRows * modRowHeight)
	c.Scroll(list, &m.scroll, modRows, len(m.mods))
	if len(m.mods) == 0 {
		c.Centred(list, ui.Line{Text: "No mods are installed. To make one, run: hearthgrid mod init DIR"})
	}
	for i := range min(modRows, len(m.mods)) {
		row := ui.Box(list.Min.X, list.Min.Y+i*modRowHeight, list.Dx()-ui.ScrollWidth, modRowHeight)
		changed = m.row(c, row, m.scroll.First+i) || changed
	}
	column.Rule()
	if m.folder != "" {
		column.Line(faint("To install a mod, put its folder or zip in"))
		column.Line(ui.Line{Text: m.folder})
	}
	return changed, backOnEscape(choiceButtons(column, Sprites, Back))
}

func (m *ModMenu) row(c *ui.Context, row image.Rectangle, i int) (changed bool) {
	mod := m.mods[i]
	toggle := ui.Box(row.Min.X, row.Min.Y+(row.Dy()-ui.ButtonHeight)/2, modButton, ui.ButtonHeight)
	down := toggle.Add(image.Pt(row.Dx()-modButton, 0))
	up := down.Sub(image.Pt(modButton+4, 0))
	describeMod(c, image.Rect(toggle.Max.X+10, row.Min.Y+5, up.Min.X-10, row.Max.Y-5), mod)

	swaps := func(button image.Rectangle, label string, other int) bool {
		if !mod.movable() || other < 0 || other >= len(m.mods) || !m.mods[other].movable() || !c.Button(button, ui.Line{Text: label}, false) {
			return false
		}
		m.mods[i], m.mods[other] = m.mods[other], mod
		return true
	}
	label := "Off"
	if mod.On {
		label = "On"
	}
	switch {
	case mod.ID == "":
		c.Centred(toggle, faint("--mod"))
	case c.Button(toggle, ui.Line{Text: label}, mod.On):
		// Either way, its place is just after the other installed mods that are on.
		mod.On, m.mods = !mod.On, slices.Delete(m.mods, i, i+1)
		m.mods = slices.Insert(m.mods, len(m.Chosen()), mod)
		return true
	}
	return swaps(up, "Up", i-1) || swaps(down, "Down", i+1)
}

// describeMod shows what there is room for of a mod, and all of it in a tip.
func describeMod(c *ui.Context, area image.Rectangle, mod Mod) {
	const mostInTip = 12
	name := ui.Line{Text: strings.TrimSpace(mod.Name + " " + mod.Version)}
	if mod.On {
		name.Colour = ui.Gold
	}
	var remarks []ui.Line
	for _, problem := range mod.Problems {
		remarks = append(remarks, ui.Line{Text: problem.Error(), Colour: ui.Bad})
	}
	for _, relation := range mod.Relations {
		remarks = append(remarks, ui.Line{Text: relation})
	}
	source := faint(strings.TrimSpace(mod.License + "  " + mod.URL))
	if c.Over(area) {
		tip := slices.Concat([]ui.Line{name, faint(mod.About), source}, remarks[:min(len(remarks), mostInTip)])
		if more := len(remarks) - mostInTip; more > 0 {
			tip = append(tip, faint(fmt.Sprintf("And %d more, which hearthgrid mod check lists.", more)))
		}
		c.Tip(slices.DeleteFunc(tip, func(line ui.Line) bool { return line.Text == "" })...)
	}
	name = name.Fitted(area.Dx())
	c.Text(area.Min, name)
	if room := area.Dx() - name.Width() - margin; room > modButton {
		c.TextBefore(image.Pt(area.Max.X, area.Min.Y), source.Fitted(room))
	}
	lines := slices.DeleteFunc(append([]ui.Line{faint(mod.About)}, remarks...), func(line ui.Line) bool { return line.Text == "" })
	for i, line := range lines[:min(len(lines), 2)] {
		at, more := area.Min.Add(image.Pt(0, (i+1)*ui.LineHeight)), ui.Line{}
		if i == 1 && len(lines) > 2 {
			more = faint(fmt.Sprintf(" and %d more", len(lines)-2))
		}
		right := c.Text(at, line.Fitted(area.Dx()-more.Width()))
		c.Text(image.Pt(right, at.Y), more)
	}
}
