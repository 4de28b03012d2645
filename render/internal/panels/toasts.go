package panels

import (
	"image"
	"slices"
	"time"

	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

const (
	toastLife  = 6 * time.Second // twice that for bad news
	mostToasts = 4
	toastWidth = 420
)

// Toasts is the passing messages under the top bar.
type Toasts struct {
	shown []toast
}

type toast struct {
	protocol.Notice
	until time.Time
}

// Say shows a message.
func (t *Toasts) Say(text string) { t.Add(protocol.Notice{Text: text}) }

// Warn shows an error.
func (t *Toasts) Warn(err error) { t.Add(protocol.Notice{Text: capitalised(err.Error()), Bad: true}) }

// Add shows a notice in place of any with the same words.
func (t *Toasts) Add(notice protocol.Notice) {
	life := toastLife
	if notice.Bad {
		life *= 2
	}
	t.Withdraw(notice.Text)
	t.shown = append(t.shown[max(len(t.shown)-mostToasts+1, 0):], toast{notice, time.Now().Add(life)})
}

// Withdraw takes a message away before its time.
func (t *Toasts) Withdraw(text string) {
	t.shown = slices.DeleteFunc(t.shown, func(old toast) bool { return old.Text == text })
}

// Update lays the messages out, and returns the spot of one that was clicked.
func (t *Toasts) Update(c *ui.Context) (spot protocol.Spot, clicked bool) {
	t.shown = slices.DeleteFunc(t.shown, func(old toast) bool { return time.Now().After(old.until) })
	y := topBarHeight + margin
	for i, message := range t.shown {
		line := ui.Line{Text: message.Text}
		if message.Bad {
			line.Colour = ui.Bad
		}
		width := min(ui.Width(line.Text), toastWidth) + 2*ui.Padding
		column := c.Column(image.Pt((c.Size.X-width)/2, y), width)
		column.Line(line)
		area := column.End()
		if c.Clicked(area) {
			spot, clicked, t.shown[i].until = message.Spot, message.Located, time.Time{}
		}
		y = area.Max.Y + 2
	}
	return spot, clicked
}
