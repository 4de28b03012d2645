package sprites

import (
	"slices"
	"testing"

	"hearthgrid/assets"
	"hearthgrid/sim/protocol"
)

func TestEachLevelOfALotHasItsFrame(t *testing.T) {
	given := builtIn(t)
	firstFrames := func(name string, count int) assets.Sheet {
		return assets.Sheet{Image: given[name].Image, Frames: given[name].Frames[:count]}
	}
	for _, c := range []struct {
		bodyFrames int
		state      protocol.LotState
		want       []int // by level, from 1
	}{
		{12, protocol.Developed, []int{2, 3, 4, 8, 9}},
		{12, protocol.Abandoned, []int{5, 6, 7, 10, 11}},
		{8, protocol.Developed, []int{2, 3, 4, 4, 4}},
		{8, protocol.Abandoned, []int{5, 6, 7, 7, 7}},
	} {
		var l Library
		l.Replace(map[string]assets.Sheet{"lot": firstFrames("residential", c.bodyFrames), "lot_lit": given["residential_lit"]})
		kind := &protocol.Kind{Name: "lot", Shape: protocol.ShapeSolid, Zone: protocol.Residential}
		for _, layer := range []Layer{Body, Lights} {
			var got []int
			for level := range protocol.LevelLimit {
				look := l.Look(kind, &protocol.Outline{State: c.state, Level: level + 1}, layer)
				got = append(got, slices.Index(l.Named("lot"+string(layer)), look))
			}
			if !slices.Equal(got, c.want) {
				t.Errorf("lot%s, %v, with a body of %d frames: got frames %v, want %v", layer, c.state, c.bodyFrames, got, c.want)
			}
		}
	}
}
