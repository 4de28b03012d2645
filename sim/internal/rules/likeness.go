package rules

import (
	"reflect"

	"github.com/pelletier/go-toml/v2"
)

// HasMostOf reports whether the rules have more than half of the values in a layer's text. It tells a
// difficulty by its marks, even where a mod or a later version has changed a few.
func (r *Rules) HasMostOf(layer []byte) bool {
	var own, wanted table
	if toml.Unmarshal(r.Text(), &own) != nil || toml.Unmarshal(layer, &wanted) != nil {
		return false
	}
	same, all := countSame(own, wanted)
	return 2*same > all
}

func countSame(own, wanted table) (same, all int) {
	for key, value := range wanted {
		if inner, isTable := value.(table); isTable {
			ownInner, _ := own[key].(table)
			s, a := countSame(ownInner, inner)
			same, all = same+s, all+a
			continue
		}
		all++
		if reflect.DeepEqual(own[key], value) {
			same++
		}
	}
	return same, all
}
