package apirecord

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func TestKeysAreNamedAsInTheFile(t *testing.T) {
	type good struct {
		Total uint16 `json:"total"`
	}
	type heading struct{ At time.Time }
	type town struct {
		heading
		Goods   map[string]good `json:"goods"`
		Load    *float32        `json:"load"`
		Suburbs []town          `json:"suburbs,omitzero"`
		Cache   bool            `json:"-"`
	}
	want := []string{
		"town .At string",
		"town .goods map of object",
		"town .goods.*.total integer",
		"town .load number, may be null",
		"town .suburbs list of object, may be absent",
	}
	if diff := cmp.Diff(want, JSON[town]("town")); diff != "" {
		t.Error(diff)
	}
}
