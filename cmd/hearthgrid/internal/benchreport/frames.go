// Package benchreport sums up and words the results of the bench commands. It
// imports the benchmarks in sim/bench and render, and output.
package benchreport

import (
	"fmt"
	"strings"

	"hearthgrid/cmd/hearthgrid/internal/output"
	"hearthgrid/render"
)

// Frames is the result of bench frames.
type Frames struct {
	Width        int    `json:"width"`
	Height       int    `json:"height"`
	People       int32  `json:"people"`
	X            int32  `json:"x"`
	Y            int32  `json:"y"`
	WarmUpFrames int    `json:"warm_up_frames"`
	Zooms        []Zoom `json:"zooms"`
	Worst        Zoom   `json:"worst"`
}

// Zoom compares the game at one zoom with the empty window.
type Zoom struct {
	PixelsPerTile float64 `json:"pixels_per_tile"`
	PeopleInView  int     `json:"people_in_view"`
	Rate          float64 `json:"frames_per_second"`
	EmptyRate     float64 `json:"empty_frames_per_second"`
	Ratio         float64 `json:"ratio"`
	Speed         float64 `json:"game_speed"`
}

// SummariseFrames works out the rates, and finds the zoom with the worst ratio.
func SummariseFrames(times render.FrameTimes) Frames {
	r := Frames{
		Width: times.Screen.X, Height: times.Screen.Y, People: times.People,
		X: times.Centre.X, Y: times.Centre.Y, WarmUpFrames: render.WarmUpFrames,
	}
	for i, zoom := range times.Zooms {
		row := Zoom{zoom.Tile, zoom.Listed, zoom.Game.Rate(), zoom.Empty.Rate(), zoom.Game.Rate() / zoom.Empty.Rate(), zoom.Game.Speed()}
		r.Zooms = append(r.Zooms, row)
		if i == 0 || row.Ratio < r.Worst.Ratio {
			r.Worst = row
		}
	}
	return r
}

// Text returns the result as tab-separated tables.
func (r Frames) Text() string {
	var b strings.Builder
	fmt.Fprintf(&b, "%d people in a window of %d×%d, panning round %d,%d\n", r.People, r.Width, r.Height, r.X, r.Y)
	fmt.Fprintf(&b, "The first %d frames after each change of zoom or scene are not timed.\n", r.WarmUpFrames)
	output.Table(&b, "pixels a tile\tpeople in view\tgame speed\tframes a second\tempty window\tratio", r.Zooms, func(z Zoom) string {
		return fmt.Sprintf("%v\t%d\t%.2f\t%.1f\t%.1f\t%.2f", z.PixelsPerTile, z.PeopleInView, z.Speed, z.Rate, z.EmptyRate, z.Ratio)
	})
	fmt.Fprintf(&b, "\nworst ratio %.2f, at %v pixels a tile\n", r.Worst.Ratio, r.Worst.PixelsPerTile)
	return b.String()
}
