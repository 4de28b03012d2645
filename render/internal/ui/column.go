package ui

import (
	"image"
	"image/color"
)

// Column is a panel that grows downwards as rows are added.
type Column struct {
	*Context
	area  image.Rectangle // so far
	first int             // the index of its first drawOp
	layer int
	band  int // the height of its heading, if it begins with one
}

// Column starts a panel. End finishes it.
func (c *Context) Column(at image.Point, width int) *Column {
	return &Column{c, Box(at.X, at.Y, width, Padding-2), len(c.ops), c.layers.add(image.Rectangle{}), 0}
}

// End puts the background behind the rows, and returns the panel's area.
func (c *Column) End() image.Rectangle { return c.EndIn(edge, panelColour) }

// EndIn is End with other colours.
func (c *Column) EndIn(border, inside color.NRGBA) image.Rectangle {
	c.area.Max.Y += Padding - 2
	rows := len(c.ops)
	c.layers.panels[c.layer] = c.area
	c.plaque(c.area, border, inside)
	if c.band > 0 && c.band+Padding < c.area.Dy() {
		c.Fill(Box(c.area.Min.X+1, c.area.Min.Y+1, c.area.Dx()-2, c.band-1), sheen)
		c.Fill(Box(c.area.Min.X+1, c.area.Min.Y+c.band, c.area.Dx()-2, 1), shadow)
	}
	background := append([]drawOp(nil), c.ops[rows:]...)
	copy(c.ops[c.first+len(background):], c.ops[c.first:rows])
	copy(c.ops[c.first:], background)
	return c.area
}

// Row returns the area of the next row.
func (c *Column) Row(height int) image.Rectangle {
	c.area.Max.Y += height
	return Box(c.area.Min.X+Padding, c.area.Max.Y-height, c.area.Dx()-2*Padding, height)
}

// Head adds a panel's heading on a band of its own, with a note at the right if there is one, and returns
// the heading's area. It must be the first row.
func (c *Column) Head(heading, note Line) image.Rectangle {
	const below = 4
	heading.Bold = true
	row := c.LineBeside(heading, note.Width())
	c.TextBefore(image.Pt(row.Max.X, row.Min.Y), note)
	c.band = c.area.Dy() + below
	c.Row(2*below + 1)
	return row
}

// Line adds text, wrapped to the column, and returns its area.
func (c *Column) Line(line Line) image.Rectangle { return c.LineBeside(line, 0) }

// LineBeside is Line with some width kept free at the right.
func (c *Column) LineBeside(line Line, free int) image.Rectangle {
	indent := line.indent()
	lines := line.wrapped(c.Row(0).Dx() - indent - free)
	area := c.Row(len(lines) * LineHeight)
	for i, text := range lines {
		at := area.Min
		line.Text = text
		if i > 0 {
			line.Icon, at = nil, at.Add(image.Pt(indent, i*LineHeight))
		}
		c.Text(at, line)
	}
	return area
}

// Heading adds centred text at a multiple of the ordinary size.
func (c *Column) Heading(text string, size int) {
	for _, line := range (Line{Text: text, Bold: true}).wrapped(c.Row(0).Dx() / size) {
		row := c.Row(LineHeight * size)
		c.ops = append(c.ops, drawOp{area: Box(row.Min.X+(row.Dx()-widthIn(true, line)*size)/2, row.Min.Y, 0, 0), colour: Gold, text: line, size: size, bold: true})
	}
	c.Row(4)
}

// Rule adds a dividing line.
func (c *Column) Rule() {
	row := c.Row(9)
	c.Fill(Box(row.Min.X, row.Min.Y+4, row.Dx(), 1), divider)
}

// Pair adds a label with a value at the right, and returns its area. A label that would run into the value is shortened.
func (c *Column) Pair(label, value Line) image.Rectangle {
	row := c.Row(LineHeight)
	if label.Text != "" {
		label = label.Fitted(row.Dx() - value.Width() - 4)
	}
	c.Text(row.Min, label)
	c.TextBefore(image.Pt(row.Max.X, row.Min.Y), value)
	return row
}

// WrappedPair is a Pair that loses no words. A long label wraps beside the value, and a long value goes below the label.
func (c *Column) WrappedPair(label, value Line) {
	const gap = 6
	width := c.Row(0).Dx()
	if label.Width()+gap+value.Width() > width && value.Width() > width/2 {
		c.Line(label)
		c.Line(value)
		return
	}
	row := c.LineBeside(label, value.Width()+gap)
	c.TextBefore(image.Pt(row.Max.X, row.Min.Y), value)
}

// Indented adds rows with some room kept free at the left.
func (c *Column) Indented(indent int, rows func(*Column)) {
	c.area.Min.X += indent
	rows(c)
	c.area.Min.X -= indent
}

// Split adds two runs of rows side by side.
func (c *Column) Split(gutter int, left, right func(*Column)) {
	shift := (c.Row(0).Dx() + gutter) / 2
	first, second := *c, *c
	first.area.Max.X -= shift
	second.area.Min.X += shift
	left(&first)
	right(&second)
	c.area.Max.Y = max(first.area.Max.Y, second.area.Max.Y)
}

// Link adds a Pair that can be clicked, and reports whether it was.
func (c *Column) Link(label, value Line) bool {
	row := c.Row(0)
	clicked := c.Hotspot(Box(row.Min.X-3, row.Min.Y, row.Dx()+6, LineHeight), false)
	c.Pair(label, value)
	return clicked
}

// Gauge adds a label, a bar and a figure.
func (c *Column) Gauge(label Line, share float64, colour color.NRGBA, figure string) {
	const labelWidth = 72
	if label.Width() > labelWidth { // It would run into the bar, so it gets a line of its own.
		c.Line(label)
		label = Line{}
	}
	row := c.Pair(label, Line{Text: figure, Colour: Faint})
	c.Bar(image.Rect(row.Min.X+labelWidth, row.Min.Y+4, row.Max.X-34, row.Max.Y-3), share, colour)
}

// Buttons adds a row of buttons, and returns the label of the one clicked, or "".
func (c *Column) Buttons(labels ...string) (clicked string) {
	options := make([]Option, len(labels))
	for i, label := range labels {
		options[i].Label = label
	}
	return c.Options(options...)
}

// Option is a button that may be greyed out.
type Option struct {
	Label    string
	Disabled string // why it cannot be clicked, for its tip; "" if it can
}

// Options is like Buttons, but for buttons that may be disabled.
func (c *Column) Options(options ...Option) (clicked string) {
	c.Row(optionGap)
	return c.OptionsIn(c.Row(ButtonHeight), options...)
}

const optionGap = 4

// OptionsIn shares a row among some buttons, and returns the label of the one clicked, or "".
func (c *Context) OptionsIn(row image.Rectangle, options ...Option) (clicked string) {
	step := (row.Dx() + optionGap) / len(options)
	for i, option := range options {
		area := Box(row.Min.X+i*step, row.Min.Y, step-optionGap, row.Dy())
		if option.Disabled != "" {
			c.GreyedButton(area, option.Label)
			if c.Over(area) {
				c.Tip(Line{Text: option.Disabled})
			}
		} else if c.Button(area, Line{Text: option.Label}, false) {
			clicked = option.Label
		}
	}
	return clicked
}

// Choices adds a label and a button for each option, and returns which is on now.
func (c *Column) Choices(label string, on int, options ...string) int {
	const indent, gap = 100, 3
	row := c.Row(ButtonHeight + 4)
	c.Text(row.Min.Add(image.Pt(0, 7)), Line{Text: label})
	step, chosen := (row.Dx()-indent+gap)/len(options), on
	for i, option := range options {
		if c.Button(Box(row.Min.X+indent+i*step, row.Min.Y+4, step-gap, ButtonHeight), Line{Text: option}, i == on) {
			chosen = i
		}
	}
	return chosen
}

// Stepper adds a label and a value between - and + buttons, and returns -1, 0 or 1.
func (c *Column) Stepper(label, value string) (step int) {
	const between = 60
	row := c.Row(ButtonHeight + 2)
	c.Text(row.Min.Add(image.Pt(0, 5)), Line{Text: label})
	step, figure := c.StepButtons(image.Rect(row.Max.X-between-2*ButtonHeight, row.Min.Y+2, row.Max.X, row.Max.Y))
	c.Centred(figure, Line{Text: value})
	return step
}
