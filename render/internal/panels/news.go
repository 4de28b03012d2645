package panels

import (
	"cmp"
	"image"
	"slices"

	"hearthgrid/render/internal/keys"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

const (
	// The two limits are apart so that a busy town's arrivals and buildings cannot push out a fire.
	mostWeightyNews  = 32
	mostEverydayNews = 12

	tallestNews = 380
)

// newsList is the recent notices of one game, oldest first.
type newsList struct {
	notices []protocol.Notice
	pane    ui.Pane
}

// add keeps a notice in its place by date. One that is seen again while the past is played is kept once.
func (n *newsList) add(notice protocol.Notice) {
	if slices.Contains(n.notices, notice) {
		return
	}
	n.notices = append(n.notices, notice)
	slices.SortStableFunc(n.notices, func(a, b protocol.Notice) int { return cmp.Compare(a.Tick, b.Tick) })
	weighty, room := isWeighty(notice), mostEverydayNews
	if weighty {
		room = mostWeightyNews
	}
	for i, kept := range slices.Backward(n.notices) {
		if isWeighty(kept) != weighty {
			continue
		}
		if room == 0 {
			n.notices = slices.Delete(n.notices, i, i+1)
			return
		}
		room--
	}
}

// forgetAfter drops the news of a future that the player has abandoned.
func (n *newsList) forgetAfter(end protocol.Tick) {
	n.notices = slices.DeleteFunc(n.notices, func(notice protocol.Notice) bool { return notice.Tick > end })
}

// Record adds a notice to the list of recent news, unless it is about the controls and not the town.
func (h *HUD) Record(notice protocol.Notice) {
	if !isRefusal(notice) && !isSlowdown(notice) {
		h.news.add(notice)
	}
}

// ToggleNews opens or closes the list of recent news. It takes the place of the plots and the outlook.
func (h *HUD) ToggleNews() { h.toggleSheet(newsSheet) }

// newsButton lays out the button beside the right column. A game without seasons has only the key.
func (h *HUD) newsButton() {
	const width = 48
	if !h.s.Stats.Calendar.HasSeasons() || h.Plotting() {
		return
	}
	button := ui.Box(h.ui.Size.X-inspectorWidth-2*margin-width, topBarHeight+margin, width, ui.ButtonHeight)
	if h.ui.Button(button, ui.Line{Text: "News"}, h.sheet == newsSheet) {
		h.ToggleNews()
	}
	h.keyTip(button, keys.News)
}

// recentNews lays out the list, newest first, if it is open.
func (h *HUD) recentNews() {
	h.news.forgetAfter(max(h.s.Timeline.End, h.s.Tick))
	if h.sheet != newsSheet {
		h.news.pane = ui.Pane{}
		return
	}
	at := h.sheetCorner()
	h.ui.Pane(&h.news.pane, at, sheetWidth, min(at.Y+tallestNews, h.rightColumnEnd()), func(column *ui.Column) {
		h.sheetHeading(column, title("Recent news"))
		if len(h.news.notices) == 0 {
			column.Line(faint("Nothing has happened since this game was opened."))
		}
		for _, notice := range slices.Backward(h.news.notices) {
			column.Rule()
			h.newsItem(column, notice)
		}
	})
}

func (h *HUD) newsItem(column *ui.Column, notice protocol.Notice) {
	line, button := ui.Line{Text: notice.Text}, 0
	if notice.Bad {
		line.Colour = ui.Bad
	}
	if notice.Located {
		button = ui.Width(showMe) + 2*ui.Padding
	}
	date := column.Line(faint(h.When(notice.Tick)))
	column.LineBeside(line, button+margin)
	if button > 0 && h.ui.Button(image.Rect(date.Max.X-button, date.Min.Y+2, date.Max.X, date.Min.Y+2+ui.ButtonHeight), title(showMe), false) {
		h.sheet = noSheet
		h.game.OpenNotice(h.inHindsight(notice))
	}
}

// inHindsight turns the alarm of a trouble that is over into plain news, whose beginning is played again.
func (h *HUD) inHindsight(notice protocol.Notice) protocol.Notice {
	notice.Alarm = notice.Alarm && slices.ContainsFunc(h.s.Stats.Threats[:], func(threat protocol.Threat) bool {
		return threat.Stage == protocol.UnderWay && threat.Origin == notice.Origin.At
	})
	return notice
}
