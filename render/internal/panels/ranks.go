package panels

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"hearthgrid/internal/words"
	"hearthgrid/render/internal/ui"
	"hearthgrid/sim/protocol"
)

func (h *HUD) hasRanks() bool { return len(h.catalog.Ranks) > 0 }

func (h *HUD) locked(kind *protocol.Kind) bool { return kind.Rank > h.s.Stats.Standing.Rank }

// rankNeeds says what it takes to reach a rank.
func rankNeeds(rank *protocol.RankInfo) []ui.Line {
	lines := []ui.Line{{Text: "It takes " + counted(rank.People, "person", "people") + "."}}
	if rank.Achievement != "" {
		lines = append(lines, ui.Line{Text: words.Capitalised(strings.TrimSuffix(rank.Achievement, ".")) + "."})
	}
	return lines
}

// unlock is a kind of building that a rank brings, or a level to which it lets lots rise.
type unlock struct {
	kind  *protocol.Kind
	level protocol.Level // zero for the kind itself
}

func (u unlock) title() string {
	if u.level == 0 {
		return u.kind.Title
	}
	return fmt.Sprint("Level ", u.level, " lots")
}

// unlocksOf returns what the ranks above one, and up to another, bring.
func unlocksOf(catalog *protocol.Catalog, above, upTo protocol.Rank) (all []unlock) {
	among := func(rank protocol.Rank) bool { return rank > above && rank <= upTo }
	var levels []unlock
	for i := range catalog.Kinds {
		kind := &catalog.Kinds[i]
		if kind.Hidden {
			continue
		}
		if among(kind.Rank) {
			all = append(all, unlock{kind: kind})
		}
		for j, info := range kind.Levels() {
			level := protocol.Level(j + 1)
			if among(info.Rank) && info.Rank > kind.Rank && !slices.ContainsFunc(levels, func(u unlock) bool { return u.level == level }) {
				levels = append(levels, unlock{kind, level})
			}
		}
	}
	return append(all, levels...)
}

// gallery adds a picture and a name for each unlock, in centred rows.
func (h *HUD) gallery(column *ui.Column, unlocks []unlock) {
	const mostInARow, height = 7, 72
	for some := range slices.Chunk(unlocks, mostInARow) {
		row := column.Row(height)
		width := min(row.Dx()/len(some), widestButton)
		for i, each := range some {
			area := ui.Box(row.Min.X+(row.Dx()-len(some)*width)/2+i*width, row.Min.Y+2, width-2, height-2)
			picture := h.kindPicture(each.kind, cmp.Or(each.level, portraitLevel))
			h.ui.Fill(area, ui.Well)
			h.ui.Picture(pictureArea(area, picture), picture)
			h.caption(area, ui.Line{Text: each.title()})
			if h.ui.Over(area) {
				h.ui.Tip(h.describeKind(each.kind)...)
			}
		}
	}
}

// portraitLevel is the level of the lot by which a zone is known.
const portraitLevel protocol.Level = 2

// kindPicture returns the picture of a kind of building. Only that of a lot depends on the level.
func (h *HUD) kindPicture(kind *protocol.Kind, level protocol.Level) *ebiten.Image {
	if kind.Zone != protocol.NoZone {
		return h.art.LotPortrait(kind, level)
	}
	return cmp.Or(h.art.Icon("icon_"+kind.Name), h.art.Portrait(kind, protocol.South))
}
