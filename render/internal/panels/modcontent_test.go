package panels

import (
	"fmt"
	"testing"

	"hearthgrid/sim/protocol"
)

func TestAHiddenBuildingIsOnNoPageAndNoRankUnlocksIt(t *testing.T) {
	catalog := &protocol.Catalog{Kinds: []protocol.Kind{
		{Title: "Well", Category: "Water", Hidden: true, Rank: 1}, {Title: "Pump", Category: "Colony", Rank: 1},
	}}
	if got := fmt.Sprint(pagesOf(catalog)); got != "[{Colony 0 [1]}]" {
		t.Errorf("the pages are %s", got)
	}
	if got := unlocksOf(catalog, 0, 1); len(got) != 1 || got[0].title() != "Pump" {
		t.Errorf("the rank unlocks %+v", got)
	}
}

func TestAnAlertNamesGoodsAndNeedsByTheirTitles(t *testing.T) {
	catalog := &protocol.Catalog{Goods: []protocol.Good{{Name: "planks", Title: "Sawn timber"}}, Needs: []protocol.NeedInfo{{}, {Name: "bathing", Title: "Dirt"}}}
	if got := alertText(&protocol.Alert{Kind: protocol.AlertNoSupplier, Count: 1, ByGood: protocol.Amounts{1}}, catalog); got != "Short of sawn timber (1)" {
		t.Errorf("the alert for a good is %q", got)
	}
	if got := lackingText(&protocol.Alert{Kind: protocol.AlertNeedLacking, Count: 3}, &protocol.Stats{Lacking: [protocol.NeedLimit]int32{1: 3}}, catalog); got != "Unmet: dirt (3)" {
		t.Errorf("the alert for a need is %q", got)
	}
}
