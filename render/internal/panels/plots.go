package panels

import (
	"image"
	"image/color"

	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

const widestPlots, tallestPlots = 760, 440

// subject is what is plotted.
type subject uint8

const (
	populationPlot subject = iota
	goodsPlot
	powerPlot
)

var subjects = [...]string{populationPlot: "Population", goodsPlot: "Goods", powerPlot: "Power"}

// plotting is the state of the plots.
type plotting struct {
	subject subject
	good    protocol.GoodID
}

// Plotting reports whether the plots are open.
func (h *HUD) Plotting() bool { return h.sheet == plotsSheet }

// TogglePlots opens or closes the plots.
func (h *HUD) TogglePlots() { h.toggleSheet(plotsSheet) }

// plots lays out the plots, if they are open, between the two side columns.
func (h *HUD) plots() {
	c, p := h.ui, &h.plotting
	if !h.Plotting() {
		return
	}
	if h.openGood != nil { // its stock target would open beneath the plots
		p.subject, p.good, h.openGood = goodsPlot, *h.openGood, nil
	}
	room := image.Rect(sideWidth+2*margin, topBarHeight+margin+belowOneToast, c.Size.X-inspectorWidth-2*margin, h.rightColumnEnd()-margin)
	width := min(room.Dx(), widestPlots)
	panel := ui.Box(min(max((c.Size.X-width)/2, room.Min.X), room.Max.X-width), room.Min.Y, width, min(room.Dy(), tallestPlots))
	c.Panel(panel)

	free := panel.Inset(ui.Padding)
	lastRow := func() image.Rectangle {
		free.Max.Y -= ui.ButtonHeight + 4
		return ui.Box(free.Min.X, free.Max.Y+4, free.Dx(), ui.ButtonHeight)
	}
	h.plotTabs(lastRow())
	if p.subject == goodsPlot {
		for row := (len(h.catalog.Goods) - 1) / goodsInARow; row >= 0; row-- {
			h.goodChoice(lastRow(), row*goodsInARow)
		}
	}
	curves := p.curves(&h.s.Timeline, h.catalog)
	h.legend(free.Min.Add(image.Pt(axisWidth, 3)), curves)
	if c.Button(ui.Box(free.Max.X-ui.ButtonHeight, free.Min.Y, ui.ButtonHeight, ui.ButtonHeight), ui.Line{Text: "×"}, false) {
		h.sheet = noSheet
	}
	free.Min.Y += ui.ButtonHeight + 4
	h.graph(free, curves)
}

func (h *HUD) plotTabs(row image.Rectangle) {
	const width = 80
	p := &h.plotting
	for each, name := range subjects {
		if h.ui.Button(ui.Box(row.Min.X+each*(width+4), row.Min.Y, width, row.Dy()), ui.Line{Text: name}, subject(each) == p.subject) {
			p.subject = subject(each)
		}
	}
}

// goodsInARow is how many goods the plots offer side by side.
const goodsInARow = 16

// goodChoice offers one row of goods, from the first on, by their icons alone.
func (h *HUD) goodChoice(row image.Rectangle, first int) {
	step := row.Dx() / goodsInARow
	for i, good := range h.catalog.Goods[first:min(first+goodsInARow, len(h.catalog.Goods))] {
		g, area := protocol.GoodID(first+i), ui.Box(row.Min.X+i*step, row.Min.Y, step-4, row.Dy())
		if h.ui.Button(area, ui.Line{}, g == h.plotting.good) {
			h.plotting.good = g
		}
		h.ui.Picture(ui.Box(area.Min.X+(area.Dx()-ui.LineHeight)/2, area.Min.Y+(area.Dy()-ui.LineHeight)/2, ui.LineHeight, ui.LineHeight), h.goodLine(g, "").Icon)
		if h.ui.Over(area) {
			h.ui.Tip(ui.Line{Text: good.Label()})
		}
	}
}

// curves returns the curves of the chosen subject. The first is drawn filled and any other as a
// line, so that they differ by more than colour.
func (p *plotting) curves(line *protocol.Timeline, catalog *protocol.Catalog) []curve {
	reading := func(name string, colour color.NRGBA, value func(*protocol.Reading) int32) curve {
		return curveOf(name, colour, line.Readings, func(r protocol.Reading) point { return point{r.Tick, int64(value(&r))} })
	}
	switch p.subject {
	case goodsPlot:
		return []curve{reading(catalog.Goods[p.good].Label()+" in stock", ui.Good, func(r *protocol.Reading) int32 { return int32(r.Held[p.good]) })}
	case powerPlot:
		return []curve{
			reading("Capacity", ui.Blue, func(r *protocol.Reading) int32 { return int32(r.Power.Capacity) }),
			reading("Wanted", ui.Gold, func(r *protocol.Reading) int32 { return int32(r.Power.Wanted) }),
		}
	default:
		population := populationOf(line.Population)
		if line.Lost { // the clock stopped before the next sample
			population.points = append(population.points, point{line.End, 0})
		}
		return []curve{population}
	}
}

func (h *HUD) legend(at image.Point, curves []curve) {
	for _, line := range curves {
		at.X = h.swatch(at, line.colour, line.name)
		at.X = h.ui.Text(at, faint(", peak "+number(int(line.peak())))) + 2*ui.Padding
	}
}
