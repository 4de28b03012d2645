package sprites

import (
	"slices"
	"testing"

	"hearthgrid/render/internal/climate"
	"hearthgrid/sim/protocol"
)

func TestAMonumentShowsEachOfItsStages(t *testing.T) {
	l := New(builtIn(t))
	frames := l.Named("monument")
	for stages, want := range map[int32][]int{4: {1, 2, 3, 4}, 2: {1, 3}} {
		for stage, frame := range want {
			got := l.Unfinished(&protocol.Kind{Name: "monument", Stages: stages}, int32(stage))
			if got != frames[frame] {
				t.Errorf("stage %d of %d is frame %d, want %d", stage, stages, slices.Index(frames, got), frame)
			}
		}
	}
	if l.Unfinished(&protocol.Kind{Name: "mill"}, 0) != nil || l.Unfinished(&protocol.Kind{Name: "well", Stages: 4}, 0) != nil {
		t.Error("a building without stages, or without pictures of them, has a picture of one")
	}
}

func TestAParkFollowsTheSeasonsAndNotItsGrowth(t *testing.T) {
	l := New(builtIn(t))
	park, frames := &protocol.Kind{Name: "park", Shape: protocol.ShapeField, Appeal: 100}, l.Named("park")
	for phase, want := range map[climate.Phase]int{
		climate.Seasonless: 0, climate.MidSummer: 0, climate.EarlyAutumn: 1, climate.LateWinter: 2, climate.MidSpring: 3,
	} {
		if got := l.Crop(park, protocol.OK, protocol.Full, climate.Look{Phase: phase}); got != frames[want] {
			t.Errorf("in phase %d it is frame %d, want %d", phase, slices.Index(frames, got), want)
		}
	}
	if l.Portrait(park, protocol.South) != frames[0] {
		t.Error("its portrait is not of summer")
	}
}

func TestTroublesHaveSignsAndEverydayStatesDoNot(t *testing.T) {
	l := New(builtIn(t))
	post, shop := &protocol.Kind{}, &protocol.Kind{Zone: protocol.Commercial}
	for reason, icon := range map[protocol.Reason]string{
		protocol.Unfunded: "icon_no_money", protocol.SoldOut: "icon_sold_out", protocol.NoWayIn: "icon_no_road",
	} {
		if got := l.Sign(post, reason); got == nil || got != l.Icon(icon) {
			t.Errorf("%v lacks the sign %s", reason, icon)
		}
	}
	if l.Sign(shop, protocol.SoldOut) == nil {
		t.Error("a shop that has sold out has no sign")
	}
	for _, reason := range []protocol.Reason{protocol.NobodyComing, protocol.Epidemic, protocol.LowAppeal, protocol.NeedsRank} {
		if l.Sign(post, reason) != nil || l.Sign(shop, reason) != nil {
			t.Errorf("%v has a sign", reason)
		}
	}
}
