package wire

import (
	"hearthgrid/sim/internal/deprecated"
	"hearthgrid/sim/protocol"
)

// The protocol's fields of type Amounts go by the names of the deprecated fields that they replace.
// Each type here does that by hiding those fields of the type that it embeds.

type wideKind struct {
	protocol.Kind
	BuildCost  protocol.Amounts                    `json:"cost,omitzero"`
	Inputs     protocol.Amounts                    `json:"takes,omitzero"`
	Outputs    protocol.Amounts                    `json:"makes,omitzero"`
	LevelCosts [protocol.TopLevel]protocol.Amounts `json:"materials,omitzero"`
	Levels     []protocol.LevelInfo                `json:"levels,omitempty"`
}

func writeKind(k protocol.Kind) wideKind {
	return wideKind{k, k.BuildCost, k.Inputs, k.Outputs, k.LevelCosts, k.Levels()}
}

func readKind(k wideKind) (protocol.Kind, error) {
	k.Kind.BuildCost, k.Kind.Inputs, k.Kind.Outputs, k.Kind.LevelCosts = k.BuildCost, k.Inputs, k.Outputs, k.LevelCosts
	if k.Zone != protocol.NoZone && len(k.Levels) == 0 { // An older server sends only the materials.
		for _, cost := range k.LevelCosts {
			k.Levels = append(k.Levels, protocol.LevelInfo{Cost: cost})
		}
	}
	k.TopLevel = protocol.Level(copy(k.ByLevel[:], k.Levels))
	return k.Kind, nil
}

type wideBuilding struct {
	protocol.Building
	Held protocol.Amounts `json:"stock,omitzero"`
}

func writeBuilding(b protocol.Building) wideBuilding { return wideBuilding{b, b.Held} }

func readBuilding(b wideBuilding) (protocol.Building, error) {
	b.Building.Held = b.Held
	return b.Building, nil
}

type wideBuildingDetail struct {
	protocol.BuildingDetail
	Incoming protocol.Amounts `json:"coming"`
}

func writeBuildingDetail(b protocol.BuildingDetail) wideBuildingDetail {
	return wideBuildingDetail{b, b.Incoming}
}

func readBuildingDetail(b wideBuildingDetail) (protocol.BuildingDetail, error) {
	b.BuildingDetail.Incoming = b.Incoming
	return b.BuildingDetail, nil
}

type widePile struct {
	protocol.Pile
	Held protocol.Amounts `json:"stock"`
}

func writePile(p protocol.Pile) widePile { return widePile{p, p.Held} }

func readPile(p widePile) (protocol.Pile, error) {
	p.Pile.Held = p.Held
	return p.Pile, nil
}

type wideStats struct {
	protocol.Stats
	ByGood [protocol.GoodLimit]protocol.GoodStats `json:"goods"`
}

func writeStats(s protocol.Stats) wideStats { return wideStats{s, s.ByGood} }

func readStats(s wideStats) (protocol.Stats, error) {
	s.Stats.ByGood = s.ByGood
	return s.Stats, nil
}

type wideAlert struct {
	protocol.Alert
	ByGood protocol.Amounts `json:"goods,omitzero"`
}

func writeAlert(a protocol.Alert) wideAlert { return wideAlert{a, a.ByGood} }

func readAlert(a wideAlert) (protocol.Alert, error) {
	a.Alert.ByGood = a.ByGood
	return a.Alert, nil
}

type widePreview struct {
	protocol.Preview
	BuildCost protocol.Amounts `json:"cost,omitzero"`
}

func writePreview(p protocol.Preview) widePreview { return widePreview{p, p.BuildCost} }

func readPreview(p widePreview) (protocol.Preview, error) {
	p.Preview.BuildCost = p.BuildCost
	return p.Preview, nil
}

type wideReading struct {
	protocol.Reading
	Held protocol.Amounts `json:"stock"`
}

func writeReading(r protocol.Reading) wideReading { return wideReading{r, r.Held} }

func readReading(r wideReading) (protocol.Reading, error) {
	r.Reading.Held = r.Held
	deprecated.FillReading(&r.Reading)
	return r.Reading, nil
}
