package commandkey

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"hearthgrid/sim/protocol"
)

func TestEveryKeyOfAVerbHasAFieldAndEveryFieldAVerb(t *testing.T) {
	taken := []string{Do, Drag}
	for _, verb := range protocol.Verbs() {
		taken = append(taken, verb.Keys()...)
	}
	var tagged []string
	for _, key := range All() {
		tagged = append(tagged, key.Name)
	}
	slices.Sort(taken)
	slices.Sort(tagged)
	if taken = slices.Compact(taken); !slices.Equal(taken, tagged) {
		t.Errorf("the verbs take %v, but the fields of Command have %v", taken, tagged)
	}
}

func TestAWronglyTaggedFieldIsNamed(t *testing.T) {
	for want, field := range map[string]reflect.StructField{
		"needs 1 names":  {Type: reflect.TypeFor[int32]()},
		"needs 2 names":  {Type: reflect.TypeFor[protocol.Tile](), Tag: `key:"at"`},
		"which is taken": {Type: reflect.TypeFor[protocol.Tile](), Tag: `key:"x x"`},
		"omitempty":      {Type: reflect.TypeFor[int32](), Tag: `key:"n,omitempty"`},
		"colour":         {Type: reflect.TypeFor[string](), Tag: `key:"n" oneof:"colour"`},
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, "Command.Field0") || !strings.Contains(got, want) {
					t.Errorf("got %q, want %q", got, want)
				}
			}()
			keysOf(Struct([]reflect.StructField{field}))
		}()
	}
}

func TestFormatGivesOnlyWhatTheVerbReads(t *testing.T) {
	at, to := protocol.Tile{X: 1, Y: -2}, protocol.Tile{X: 3, Y: 4}
	for want, c := range map[string]protocol.Command{
		"place kind=road x=1 y=-2 to_x=3 to_y=4 facing=east": {Do: protocol.Place, Kind: "road", At: at, Drag: true, To: to, Facing: protocol.East},
		"place kind=well x=1 y=-2 facing=9":                  {Do: protocol.Place, Kind: "well", At: at, To: to, Facing: 9},
		"auto_place kind=well":                               {Do: protocol.AutoPlace, Kind: "well", At: at},
		"bulldoze x=1 y=-2":                                  {Do: protocol.Bulldoze, At: at},
		"set_priority x=1 y=-2 priority=-3":                  {Do: protocol.SetPriority, At: at, Priority: -3},
		"set_active x=1 y=-2 active=false":                   {Do: protocol.SetActive, At: at},
		"set_stock_target good=wood amount=7":                {Do: protocol.SetStockTarget, Good: "wood", Amount: 7},
		"undo":                                               {Do: protocol.Undo, Amount: 7},
	} {
		if got := Format(c); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
