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
}

func (m Mod) movable() bool { return m.On && m.ID != "" }

const (
	modRows      = 7
	modRowHeight = 2*ui.LineHeight + 10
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
	column.Line(faint("Lower mods win over higher ones. Art changes at once; rules apply to new games."))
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

func describeMod(c *ui.Context, area image.Rectangle, mod Mod) {
	name, about := ui.Line{Text: strings.TrimSpace(mod.Name + " " + mod.Version)}, faint(mod.About)
	if mod.On {
		name.Colour = ui.Gold
	}
	if n := len(mod.Problems); n > 0 {
		about = ui.Line{Text: mod.Problems[0].Error(), Colour: ui.Bad}
		if n > 1 {
			about.Text += fmt.Sprintf(" (and %d more)", n-1)
		}
	}
	if c.Over(area) && ui.Width(about.Text) > area.Dx() {
		c.Tip(about)
	}
	for i, line := range [...]ui.Line{name, about} {
		line = line.Fitted(area.Dx())
		c.Text(area.Min.Add(image.Pt(0, i*ui.LineHeight)), line)
	}
}
