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
}

// Column starts a panel. End finishes it.
func (c *Context) Column(at image.Point, width int) *Column {
	return &Column{c, Box(at.X, at.Y, width, Padding-2), len(c.ops), c.layers.add(image.Rectangle{})}
}

// End puts the background behind the rows, and returns the panel's area.
func (c *Column) End() image.Rectangle { return c.EndIn(edge, panelColour) }

// EndIn is End with other colours.
func (c *Column) EndIn(border, inside color.NRGBA) image.Rectangle {
	c.area.Max.Y += Padding - 2
	rows := len(c.ops)
	c.layers.panels[c.layer] = c.area
	c.framed(c.area, border, inside)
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

// Line adds text, wrapped to the column, and returns its area.
func (c *Column) Line(line Line) image.Rectangle { return c.LineBeside(line, 0) }

// LineBeside is Line with some width kept free at the right.
func (c *Column) LineBeside(line Line, free int) image.Rectangle {
	indent := line.indent()
	lines := wrap(line.Text, c.Row(0).Dx()-indent-free)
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
	row := c.Row(LineHeight*size + 4)
	c.ops = append(c.ops, drawOp{area: Box(row.Min.X+(row.Dx()-Width(text)*size)/2, row.Min.Y, 0, 0), colour: Gold, text: text, size: size})
}

// Rule adds a dividing line.
func (c *Column) Rule() {
	row := c.Row(9)
	c.Fill(Box(row.Min.X, row.Min.Y+4, row.Dx(), 1), edge)
}

// Pair adds a label with a value at the right, and returns its area.
func (c *Column) Pair(label, value Line) image.Rectangle {
	row := c.Row(LineHeight)
	c.Text(row.Min, label)
	c.Text(image.Pt(row.Max.X-value.width(), row.Min.Y), value)
	return row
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
	if label.width() > labelWidth { // It would run into the bar, so it gets a line of its own.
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
			c.framed(area, edge, Well)
			c.Centred(area, Line{Text: option.Label, Colour: Faint})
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
	more := Box(row.Max.X-ButtonHeight, row.Min.Y+2, ButtonHeight, ButtonHeight)
	less := more.Sub(image.Pt(between+ButtonHeight, 0))
	c.Centred(image.Rect(less.Max.X, less.Min.Y, more.Min.X, more.Max.Y), Line{Text: value})
	if c.Button(less, Line{Text: "-"}, false) {
		step--
	}
	if c.Button(more, Line{Text: "+"}, false) {
		step++
	}
	return step
}
