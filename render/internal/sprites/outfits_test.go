package sprites

import (
	"testing"

	"hearthgrid/assets"
	"hearthgrid/render/internal/climate"
	"hearthgrid/sim/protocol"
)

func TestPeopleAreAboutTenPixelsTall(t *testing.T) {
	art, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	for stage, want := range map[protocol.Stage][2]int{protocol.Child: {8, 9}, protocol.Adult: {10, 12}, protocol.Retired: {10, 12}} {
		for id := range protocol.PersonID(len(art.people[stage])) {
			// The last row is only shadow.
			if height := TileSize - 1 - art.headroom(art.Person(id, stage).Frame(standing)); height < want[0] || height > want[1] {
				t.Errorf("look %d of stage %d is %d pixels tall with its outline", id, stage, height)
			}
		}
	}
}

func TestTradesHaveOutfitsThatAModsPersonDoesNotWear(t *testing.T) {
	sheets, err := assets.Sprites()
	if err != nil {
		t.Fatal(err)
	}
	sheets["person_8"] = placeholder(TileSize)
	kinds := []protocol.Kind{
		{Name: "woodcutter"}, {Name: "quarry"}, {Name: "bakery"}, {Name: "toolmaker"}, {Name: "brewery"}, {Name: "fishery"}, {Name: "school"},
		{Shape: protocol.ShapeField}, {CartLoad: 1}, {Douses: true}, {Wards: 1}, {Zone: protocol.Commercial}, {Trades: true}, {Name: "kiln"},
	}
	art := New(sheets)
	var wardrobe Wardrobe
	wardrobe.Fill(art, kinds)
	worn := map[any]bool{}
	for i := range kinds {
		worker := protocol.Person{ID: 1, Stage: protocol.Adult, Employed: true, Trade: protocol.KindID(i)}
		_, outfit := wardrobe.Dressed(&worker, standing)
		if outfit == nil || worn[outfit] {
			t.Errorf("%s is missing, or is another trade's too", outfitOf(&kinds[i]))
		}
		worn[outfit] = true
	}
	for what, p := range map[string]protocol.Person{"someone with no job": {ID: 1}, "a mod's person": {ID: 8, Employed: true}} {
		p.Stage = protocol.Adult
		if body, outfit := wardrobe.Dressed(&p, standing); outfit != nil || body != art.Person(p.ID, p.Stage).Frame(standing) {
			t.Errorf("%s is not drawn as they are", what)
		}
	}
}

func TestARoomOfAnotherSizeHasNoInteriorOfItsOwn(t *testing.T) {
	art, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	for size, want := range map[int32]bool{4: true, 5: false} {
		if _, own := art.Interior(&protocol.Kind{Name: "home", Shape: protocol.ShapeRoom, Size: size}, protocol.South, climate.Look{}); own != want {
			t.Errorf("a home of size %d: got %t", size, own)
		}
	}
}
