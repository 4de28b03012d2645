package rules

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"hearthgrid/internal/tomlfile"
)

// Layer is a file of changes to the rules.
type Layer struct {
	Name string // for errors
	Text []byte

	Mod, Version string // what the report calls the mod that it is from; empty if it is from none
}

// With returns the rules with mods' changes made in turn. Goods and buildings keep
// their numbers and new ones follow, so a layer that changes no value changes no
// game. Each layer has to make sense with only those before it.
func (r *Rules) With(layers []Layer) (merged *Rules, err error) {
	merged, err = r.withLayers(layers)
	if err != nil {
		return nil, r.blameRuleset(layers, err)
	}
	return merged, nil
}

func (r *Rules) withLayers(layers []Layer) (merged *Rules, err error) {
	merged = r
	for _, layer := range layers {
		merged, err = merged.withLayer(layer, nil)
		if err != nil {
			return nil, err
		}
	}
	return merged, nil
}

// WithEmbedded is With for the [rules] table of another file, such as a scenario. Mistakes are
// reported by that file's lines. It also returns the table as a layer of its own.
func (r *Rules) WithEmbedded(name string, file *tomlfile.File) (*Rules, Layer, error) {
	text, err := rulesTable(file.Text())
	if err != nil {
		return nil, Layer{}, file.At("rules", err)
	}
	layer := Layer{Name: name, Text: text}
	merged, err := r.withLayer(layer, embeddedLocator{file})
	if err != nil {
		return nil, layer, r.blameRuleset([]Layer{layer}, err)
	}
	return merged, layer, nil
}

// rulesTable returns a document's [rules] as a document of its own.
func rulesTable(document []byte) ([]byte, error) {
	var outer table
	if err := toml.Unmarshal(document, &outer); err != nil {
		return nil, err
	}
	spellings := slices.DeleteFunc(slices.Sorted(maps.Keys(outer)), func(key string) bool { return !strings.EqualFold(key, "rules") })
	switch len(spellings) {
	case 0:
		return nil, nil
	case 1:
		return toml.Marshal(outer[spellings[0]])
	default:
		// TOML takes them for two tables, of which one's lists would replace the other's.
		return nil, fmt.Errorf("rules is written both %q and %q; keep to one", spellings[0], spellings[1])
	}
}

// withLayer applies one layer. It reports mistakes by the lines of source, or of the layer itself if
// source is nil.
func (r *Rules) withLayer(layer Layer, source locator) (*Rules, error) {
	file, listed, err := layer.decode()
	if err != nil {
		return nil, err
	}
	if source == nil {
		source = file
	}
	if err := r.checkAdditions(listed.Kinds, source); err != nil {
		return nil, err
	}
	under, err := r.freeNames(listed.Kinds)
	if err != nil {
		return nil, fmt.Errorf("the rules under %s: %w", layer.Name, err)
	}
	merged, err := merge(under.Text(), Layer{Name: layer.Name, Text: file.Text()}, newLast)
	if err != nil {
		return nil, err
	}
	merged.base = under.base
	at := layerLocator{file: source, merged: merged, listed: listed}
	if err := merged.resolve(at); err != nil {
		return nil, err
	}
	if err := cmp.Or(merged.checkSupply(at, listed.Kinds), merged.checkRanksReachable(at, listed.Ranks)); err != nil {
		return nil, err
	}
	return merged, nil
}

// embeddedLocator finds rules in the [rules] table of another file.
type embeddedLocator struct{ file *tomlfile.File }

func (l embeddedLocator) At(path string, err error) error { return l.file.At("rules."+path, err) }

// layerLocator finds goods and buildings in a layer, which lists them in an order
// of its own.
type layerLocator struct {
	file   locator
	merged *Rules
	listed *Rules
}

func (l layerLocator) At(path string, err error) error {
	parts := strings.Split(path, ".")
	if len(parts) < 2 {
		return l.file.At(path, err)
	}
	if i, notNumber := strconv.Atoi(parts[1]); notNumber == nil && parts[0] != "needs" {
		switch parts[0] {
		case "rank":
			i = slices.IndexFunc(l.listed.Ranks, func(r Rank) bool { return r.Name == l.merged.Ranks[i].Name })
		case "amenity":
			i = slices.IndexFunc(l.listed.Amenities, func(a Amenity) bool { return a.Name == l.merged.Amenities[i].Name })
		case "season":
			i = slices.IndexFunc(l.listed.AddedSeasons, func(s AddedSeason) bool { return s.Name == l.merged.AddedSeasons[i].Name })
		case "hazard":
			i = slices.IndexFunc(l.listed.AddedHazards, func(w Weather) bool { return w.Name == l.merged.AddedHazards[i].Name })
		case "happiness_part":
			i = slices.IndexFunc(l.listed.AddedParts, func(p Part) bool { return p.Name == l.merged.AddedParts[i].Name })
		case "ground":
			i = slices.IndexFunc(l.listed.AddedGrounds, func(g AddedGround) bool { return g.Name == l.merged.AddedGrounds[i].Name })
		case "good":
			i = slices.IndexFunc(l.listed.Goods, func(g Good) bool { return g.Name == l.merged.Goods[i].Name })
		default:
			i = slices.IndexFunc(l.listed.Kinds, func(k Kind) bool { return k.Name == l.merged.Kinds[i].Name })
		}
		parts[1] = strconv.Itoa(i)
		if i < 0 {
			parts = nil
		}
	}
	return l.file.At(strings.Join(parts, "."), err)
}
