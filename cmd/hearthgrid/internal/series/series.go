// Package series writes a game's numbers over time as CSV. It imports sim and condition.
package series

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"strconv"

	"hearthgrid/cmd/hearthgrid/internal/condition"
	"hearthgrid/sim"
	"hearthgrid/sim/protocol"
)

// Writer writes the rows of one run. A nil Writer writes nothing.
//
// A spreadsheet takes no cell for a formula: the rows are whole numbers, and the only text
// of users is the names of goods and needs, which stand behind "goods." or "needs." in the header.
type Writer struct {
	file    io.WriteCloser
	rows    *csv.Writer
	game    *sim.Game
	numbers *condition.Numbers
	every   protocol.Tick
	last    protocol.Tick // of the latest row
}

// Start takes over a file, and writes the header and a row for now, so
// that a full disk is found before the run.
func Start(file io.WriteCloser, game *sim.Game, every protocol.Tick) (*Writer, error) {
	w := &Writer{file: file, rows: csv.NewWriter(file), game: game, numbers: condition.NumbersOf(game), every: every}
	w.write(w.numbers.Names())
	w.addRow()
	if w.rows.Error() != nil {
		return nil, w.Close()
	}
	return w, nil
}

// Sample adds a row if one is due.
func (w *Writer) Sample() {
	if w != nil && w.game.Tick()-w.last >= w.every {
		w.addRow()
	}
}

// Finish adds a row for the last tick, unless that has one.
func (w *Writer) Finish() {
	if w != nil && w.game.Tick() != w.last {
		w.addRow()
	}
}

func (w *Writer) addRow() {
	var cells []string
	for _, value := range w.numbers.Read() {
		cells = append(cells, strconv.FormatInt(value, 10))
	}
	w.write(cells)
	w.last = w.game.Tick()
}

// write flushes each row, so that a run that is interrupted leaves only whole ones.
func (w *Writer) write(cells []string) {
	_ = w.rows.Write(cells) // the writer keeps its first error for Close
	w.rows.Flush()
}

// Close closes the file, and returns the first error in writing it.
func (w *Writer) Close() error {
	if w == nil {
		return nil
	}
	if err := cmp.Or(w.rows.Error(), w.file.Close()); err != nil {
		return fmt.Errorf("the CSV is incomplete: %w", err)
	}
	return nil
}
