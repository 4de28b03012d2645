package world

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
)

// Hash sums up all the state and nothing else.
func (w *World) Hash() string {
	sum := sha256.New()
	for _, table := range w.Export() {
		for _, column := range table.Columns {
			sum.Write(fmt.Appendf(nil, "%s.%s %d\n", table.Name, column.Name, len(column.Data)))
			sum.Write(column.Data)
		}
	}
	return hex.EncodeToString(sum.Sum(nil)[:16])
}
