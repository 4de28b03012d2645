package wire

import (
	"errors"
	"slices"

	"hearthgrid/sim/protocol"
)

// added is what the codec has to know of the hazards, parts of happiness and grounds that a game's rules add.
type added struct {
	Hazards []protocol.HazardInfo `json:"added_hazards"`
	Parts   []protocol.PartInfo   `json:"added_parts"`
	Grounds []protocol.GroundInfo `json:"added_grounds"`
}

// copyTo puts them in a catalog, if they are such as a game can have.
func (a *added) copyTo(catalog *protocol.Catalog) error {
	if len(a.Hazards) > protocol.AddedHazardLimit || len(a.Parts) > protocol.AddedPartLimit || len(a.Grounds) > protocol.AddedGroundLimit {
		return errors.New("its catalog adds too many hazards, parts of happiness or grounds")
	}
	if slices.ContainsFunc(a.Grounds, func(g protocol.GroundInfo) bool { return len(g.Mark) != 1 }) {
		return errors.New("a ground in its catalog does not have one character for its mark")
	}
	catalog.AddedHazards, catalog.AddedParts, catalog.AddedGrounds = a.Hazards, a.Parts, a.Grounds
	return nil
}

func seasonsFit(seasons []protocol.SeasonInfo) bool {
	const longest = 1 << 32
	return !slices.ContainsFunc(seasons, func(s protocol.SeasonInfo) bool { return s.Length < 1 || s.Length > longest })
}

func addedHazardNames(catalog *protocol.Catalog) (names []string) {
	for _, hazard := range catalog.AddedHazards {
		names = append(names, hazard.Name)
	}
	return names
}

func addedMarks(catalog *protocol.Catalog) (marks string) {
	for _, ground := range catalog.AddedGrounds {
		marks += ground.Mark
	}
	return marks
}
