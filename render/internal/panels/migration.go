package panels

import (
	"cmp"
	"fmt"
	"strings"

	"hearthgrid/internal/words"
	"hearthgrid/render/internal/ui"
)

// NewRules is what is chosen in a Migration. It has the fields of render.NewRules.
type NewRules struct {
	Ruleset    string
	Difficulty string
	WithMods   bool
}

// MigrationPreview is what some new rules would do to a save.
type MigrationPreview struct {
	Of      NewRules
	Changes []string
	Removes bool // Some of the changes are buildings or goals that have to go.
	Problem error
}

const (
	migrationWidth = 600
	// The preview has a fixed room, so that the buttons stay put from one choice to the next.
	previewLines = 13
)

// Migration is the dialog that carries a save on under other rules.
type Migration struct {
	file                SaveFile
	modsOn              string
	ruleset, difficulty int // The first difficulty is the save's own.
	withoutMods         int
	preview             MigrationPreview
	scroll              ui.Scroll
}

// NewMigration returns the dialog for a save, with its own ruleset and the mods that are on chosen.
func NewMigration(file SaveFile, modsOn []Mod) *Migration {
	m := &Migration{file: file}
	for i := range rulesets {
		if rulesets[i].name == file.Ruleset {
			m.ruleset = i
		}
	}
	var names []string
	for _, mod := range modsOn {
		names = append(names, strings.TrimSpace(mod.Name+" "+mod.Version))
	}
	m.modsOn = strings.Join(names, ", ")
	return m
}

// ID returns that of the save.
func (m *Migration) ID() string { return m.file.ID }

// Rules returns what is chosen so far.
func (m *Migration) Rules() NewRules {
	rules := NewRules{Ruleset: rulesets[m.ruleset].name, WithMods: m.withoutMods == 0}
	if m.difficulty > 0 {
		rules.Difficulty = difficulties[m.difficulty-1].rules
	}
	return rules
}

// Show sets the preview.
func (m *Migration) Show(preview MigrationPreview) { m.preview, m.scroll = preview, ui.Scroll{} }

// Previewed reports whether the preview is of what is chosen.
func (m *Migration) Previewed() bool { return m.preview.Of == m.Rules() }

// Removes reports whether the player has been shown that something has to go.
func (m *Migration) Removes() bool { return m.preview.Removes }

// Update lays the dialog out, and returns Begin, Back or nothing.
func (m *Migration) Update(c *ui.Context) Choice {
	column := dialog(c, migrationWidth, previewLines*ui.LineHeight+230)
	defer column.End()
	column.Heading("New rules", 2)
	fitted := func(line ui.Line) { column.Line(line.Fitted(column.Row(0).Dx())) }
	fitted(ui.Line{Text: fmt.Sprintf("“%s” has the %s rules, with %s.", m.file.Title, m.file.Ruleset, cmp.Or(m.file.Mods, "no mods"))})
	fitted(faint("It goes on in a new save, and cannot be rewound to before now. The old save stays as it is."))
	column.Rule()
	m.choices(column)
	fitted(faint("Mods that are on: " + cmp.Or(m.modsOn, "none") + ". Switch them under Mods in the menu."))
	column.Rule()
	m.showPreview(c, column)

	goOn := ui.Option{Label: "Carry on"}
	switch {
	case !m.Previewed():
		goOn.Disabled = "What would change is still being worked out."
	case m.preview.Problem != nil:
		goOn.Disabled = "It cannot go on under these rules."
	case m.preview.Removes:
		goOn.Label = "Remove them and carry on"
	}
	switch column.Options(ui.Option{Label: string(Back)}, goOn) {
	case goOn.Label:
		return Begin
	case string(Back):
		return Back
	default:
		return backOnEscape("")
	}
}

func (m *Migration) choices(column *ui.Column) {
	var rulesetTitles []string
	for _, r := range rulesets {
		rulesetTitles = append(rulesetTitles, r.title)
	}
	difficultyTitles := []string{"As it is"}
	for _, d := range difficulties[:len(difficulties)-1] { // The last is the sandbox, which is no matter of rules.
		difficultyTitles = append(difficultyTitles, d.title)
	}
	m.ruleset = column.Choices("Rules", m.ruleset, rulesetTitles...)
	m.difficulty = column.Choices("Difficulty", m.difficulty, difficultyTitles...)
	if m.modsOn != "" {
		m.withoutMods = column.Choices("Mods", m.withoutMods, "Those that are on", "None")
	}
}

func (m *Migration) showPreview(c *ui.Context, column *ui.Column) {
	area := column.Row(previewLines*ui.LineHeight + 4)
	var lines []ui.Line
	for _, paragraph := range m.paragraphs() {
		for _, text := range ui.Wrap(paragraph.Text, area.Dx()-ui.ScrollWidth) {
			lines = append(lines, ui.Line{Text: text, Colour: paragraph.Colour})
		}
	}
	c.Scroll(area, &m.scroll, previewLines, len(lines))
	for i := range min(previewLines, len(lines)) {
		c.Text(ui.Box(area.Min.X, area.Min.Y+i*ui.LineHeight, 0, 0).Min, lines[m.scroll.First+i])
	}
}

func (m *Migration) paragraphs() (paragraphs []ui.Line) {
	switch {
	case !m.Previewed():
		return []ui.Line{faint("Working out what would change…")}
	case m.preview.Problem != nil:
		return []ui.Line{{Text: words.Capitalised(m.preview.Problem.Error()), Colour: ui.Bad}}
	case len(m.preview.Changes) == 0:
		return []ui.Line{{Text: "The colony keeps all that it has."}}
	case m.preview.Removes:
		paragraphs = append(paragraphs, ui.Line{Text: "Some things cannot stay under these rules.", Colour: ui.Bad})
	}
	for _, change := range m.preview.Changes {
		paragraphs = append(paragraphs, ui.Line{Text: change})
	}
	return paragraphs
}
