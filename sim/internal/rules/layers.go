package rules

import (
	"slices"
	"strconv"
	"strings"

	"hearthgrid/internal/tomlfile"
)

// Layer is a file of changes to the rules.
type Layer struct {
	Name string // for errors
	Text []byte
}

// With returns the rules with mods' changes made in turn. Goods and buildings keep
// their numbers and new ones follow, so a layer that changes no value changes no
// game. Each layer has to make sense with only those before it.
func (r *Rules) With(layers []Layer) (*Rules, error) {
	for _, layer := range layers {
		merged, file, err := merge(r.Text(), layer, newLast)
		if err != nil {
			return nil, err
		}
		at := layerLocator{file: file, merged: merged}
		if _, err := tomlfile.Decode(layer.Name, layer.Text, &at.listed); err != nil {
			return nil, err
		}
		if err := merged.resolve(at); err != nil {
			return nil, err
		}
		if err := merged.checkSupply(at); err != nil {
			return nil, err
		}
		r = merged
	}
	return r, nil
}

// layerLocator finds goods and buildings in a layer, which lists them in an order
// of its own.
type layerLocator struct {
	file   *tomlfile.File
	merged *Rules
	listed Rules
}

func (l layerLocator) At(path string, err error) error {
	parts := strings.Split(path, ".")
	if len(parts) < 2 {
		return l.file.At(path, err)
	}
	if i, notNumber := strconv.Atoi(parts[1]); notNumber == nil {
		if parts[0] == "good" {
			i = slices.IndexFunc(l.listed.Goods, func(g Good) bool { return g.Name == l.merged.Goods[i].Name })
		} else {
			i = slices.IndexFunc(l.listed.Kinds, func(k Kind) bool { return k.Name == l.merged.Kinds[i].Name })
		}
		if parts[1] = strconv.Itoa(i); i < 0 {
			parts = nil
		}
	}
	return l.file.At(strings.Join(parts, "."), err)
}
