package panels

import (
	"image"
	"slices"
	"strings"
	"time"

	"hearthgrid/internal/words"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

const (
	toastLife  = 6 * time.Second // twice that for bad news, and four times for an alarm
	leastLife  = 3 * time.Second // a toast younger than this is not pushed out by news from the map
	toastWidth = 420
	showMe     = "Show me"
	// besideRightColumn is the width of the buttons there, which toasts keep clear of as they do of the side columns.
	besideRightColumn = 60
)

// MostToasts is how many are shown at once.
const MostToasts = 3

// Toasts is the list of short-lived messages under the top bar.
type Toasts struct {
	shown  []toast
	area   image.Rectangle // the area that they took when last laid out
	missed int32           // news that found no room while these were shown
	aged   time.Time       // when age last ran
}

type toast struct {
	protocol.Notice
	since, until time.Time
	gold         bool
	toll         bool // It sums up many losses.
}

// lasts reports whether a toast is among the last to be pushed out.
func (t *toast) lasts() bool { return t.Alarm || t.toll }

// waits reports whether a toast does not age while the game is paused. A player pauses to look at the map,
// so only news of a hazard or a death stays over it.
func (t *toast) waits() bool { return t.Alarm || t.Death || t.Origin.Known }

// Say shows a message.
func (t *Toasts) Say(text string) { t.Add(protocol.Notice{Text: text}) }

// Celebrate shows a message in gold.
func (t *Toasts) Celebrate(text string) {
	t.Say(text)
	t.shown[len(t.shown)-1].gold = true
}

// Warn shows an error.
func (t *Toasts) Warn(err error) {
	t.Add(protocol.Notice{Text: words.Capitalised(err.Error()), Bad: true})
}

// showToll shows a sum of losses in place of the last one, and of the messages about each.
func (t *Toasts) showToll(sum protocol.Notice) {
	now := time.Now()
	t.shown = slices.DeleteFunc(t.shown, func(old toast) bool { return isLoss(old.Notice) && !old.toll })
	place := slices.IndexFunc(t.shown, func(old toast) bool { return old.toll })
	if place < 0 {
		if len(t.shown) == MostToasts {
			t.shown = slices.Delete(t.shown, t.oldest(), t.oldest()+1)
		}
		place, t.shown = len(t.shown), append(t.shown, toast{})
	}
	t.shown[place] = toast{Notice: sum, since: now, until: now.Add(2 * toastLife), toll: true}
}

// oldest returns the index of the toast to push out.
func (t *Toasts) oldest() int {
	return max(slices.IndexFunc(t.shown, func(old toast) bool { return !old.lasts() }), 0)
}

// Add shows a notice in place of any that it supersedes. When notices come too fast to read, those
// about places on the map are only counted. A reply to the player has no place, and is always
// shown. So is an alarm, which is the last to be pushed out.
func (t *Toasts) Add(notice protocol.Notice) {
	now := time.Now()
	t.shown = slices.DeleteFunc(t.shown, func(old toast) bool { return supersedes(notice, old.Notice) })
	if len(t.shown) == MostToasts {
		oldest := t.oldest()
		if notice.Located && !notice.Alarm && now.Sub(t.shown[oldest].since) < leastLife {
			t.missed++
			return
		}
		t.shown = slices.Delete(t.shown, oldest, oldest+1)
	}
	life := toastLife
	if notice.Alarm {
		life *= 4
	} else if notice.Bad {
		life *= 2
	}
	t.shown = append(t.shown, toast{Notice: notice, since: now, until: now.Add(life)})
}

// Withdraw takes away the messages that begin with some words.
func (t *Toasts) Withdraw(words string) {
	t.shown = slices.DeleteFunc(t.shown, func(old toast) bool { return strings.HasPrefix(old.Text, words) })
}

// ForgetAfter takes away the news of a future that has been abandoned.
func (t *Toasts) ForgetAfter(end protocol.Tick) {
	t.shown = slices.DeleteFunc(t.shown, func(old toast) bool { return old.Tick > end })
}

// age takes away the toasts that were clicked or whose time is up. None expires while they are pointed at,
// so that a click cannot miss.
func (t *Toasts) age(paused, pointed bool) {
	now := time.Now()
	t.shown = slices.DeleteFunc(t.shown, func(old toast) bool { return old.until.IsZero() })
	for i := range t.shown {
		if held := &t.shown[i]; paused && held.waits() {
			held.until = held.until.Add(min(now.Sub(t.aged), now.Sub(held.since)))
		}
	}
	t.shown = slices.DeleteFunc(t.shown, func(old toast) bool { return !pointed && now.After(old.until) })
	t.aged = now
}

// Update lays out the newest messages, as many as there is room for, and returns one with a spot that was
// clicked. It keeps its Death and its Origin only if the click was on "Show me".
func (t *Toasts) Update(c *ui.Context, paused bool, room int) (notice protocol.Notice, clicked bool) {
	t.age(paused, c.Cursor.In(t.area))
	t.area = image.Rectangle{}
	y := topBarHeight + margin
	left, right := sideWidth+2*margin, c.Size.X-inspectorWidth-3*margin-besideRightColumn
	var last image.Rectangle
	for i := max(len(t.shown)-room, 0); i < len(t.shown); i++ {
		message := t.shown[i]
		line, button := ui.Line{Text: withoutCoordinates(message.Text)}, 0
		if message.Bad {
			line.Colour = ui.Bad
		} else if message.gold {
			line.Colour = ui.Gold
		}
		if message.Death || message.Origin.Known {
			button = ui.Width(showMe) + 2*ui.Padding
		}
		width := min(min(line.Width(), toastWidth)+2*ui.Padding+button, right-left)
		column := c.Column(image.Pt(max(min((c.Size.X-width)/2, right-width), left), y), width)
		if message.Alarm {
			line.Colour = ui.Ink
		}
		column.LineBeside(line, button)
		area := endToast(column, message.Alarm)
		hit := button > 0 && c.Button(ui.Box(area.Max.X-button-3, area.Min.Y+3, button, ui.ButtonHeight), title(showMe), false)
		if hit || c.Clicked(area) {
			notice, clicked, t.shown[i].until = message.Notice, message.Located, time.Time{}
			notice.Death, notice.Origin.Known = hit && notice.Death, hit && notice.Origin.Known
		}
		t.area, y, last = t.area.Union(area), area.Max.Y+2, area
	}
	if len(t.shown) < MostToasts {
		t.missed = 0
	} else if t.missed > 0 && room >= MostToasts {
		note := faint("and " + number(t.missed) + " more")
		area := ui.Box(last.Max.X-note.Width()-2*ui.Padding, last.Max.Y+2, note.Width()+2*ui.Padding, ui.ButtonHeight)
		c.Panel(area)
		c.Centred(area, note)
	}
	return notice, clicked
}

func endToast(column *ui.Column, alarm bool) image.Rectangle {
	if !alarm {
		return column.End()
	}
	area := column.EndIn(ui.Bad, ui.Alarm)
	column.Highlight(area.Inset(2))
	return area
}
