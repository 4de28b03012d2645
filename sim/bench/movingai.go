package bench

import (
	"math"
	"strconv"
	"strings"

	"hearthgrid/sim/protocol"
)

// The marks of a Moving AI map. Swamp is open; water cannot be entered from land.
const (
	openMarks    = ".GS"
	blockedMarks = "@OTW"
)

// gridMap is a Moving AI .map file.
type gridMap struct {
	width, height int32
	passable      []bool // row by row
}

func (m *gridMap) bounds() protocol.Rect {
	return protocol.Rect{Max: protocol.Tile{X: m.width, Y: m.height}}
}

func (m *gridMap) open(t protocol.Tile) bool {
	return m.bounds().Contains(t) && m.passable[t.Y*m.width+t.X]
}

// query is a row of a Moving AI .scen file.
type query struct {
	line      int
	from, to  protocol.Tile
	published float64 // the length of a shortest route, in tiles
}

func readMap(path string) (*gridMap, error) { return parseFile(path, parseMap) }

func parseMap(lines *lineReader) (*gridMap, error) {
	m, err := parseMapHeader(lines)
	if err != nil {
		return nil, err
	}
	for y := range m.height {
		row, more := lines.next()
		if !more {
			return nil, lines.errorf("the file ends after %d of the map's %d rows", y, m.height)
		}
		for x, mark := range row {
			open := strings.ContainsRune(openMarks, mark)
			if !open && !strings.ContainsRune(blockedMarks, mark) {
				return nil, lines.errorf("column %d is %q; a tile is one of %s (open) or %s (blocked)", x+1, mark, openMarks, blockedMarks)
			}
			m.passable = append(m.passable, open)
		}
		if len(row) != int(m.width) {
			return nil, lines.errorf("the row has %d tiles, but the width is %d", len(row), m.width)
		}
	}
	for row, more := lines.next(); more; row, more = lines.next() {
		if row != "" {
			return nil, lines.errorf("there are more rows than the height of %d", m.height)
		}
	}
	return m, nil
}

func parseMapHeader(lines *lineReader) (m *gridMap, err error) {
	kind, err := lines.header("type", "type octile")
	if err != nil {
		return nil, err
	}
	if kind != "octile" {
		return nil, lines.errorf("the type is %.30q; only octile maps can be read", kind)
	}
	m = &gridMap{}
	if m.height, err = parseSide(lines, "height"); err != nil {
		return nil, err
	}
	if m.width, err = parseSide(lines, "width"); err != nil {
		return nil, err
	}
	_, err = lines.header("map", "map")
	return m, err
}

func parseSide(lines *lineReader, name string) (int32, error) {
	text, err := lines.header(name, name+" 256")
	if err != nil {
		return 0, err
	}
	side, err := strconv.Atoi(text)
	if err != nil || side < 1 || side > mostTilesASide {
		return 0, lines.errorf("the %s is %.30q; it must be a whole number from 1 to %d", name, text, mostTilesASide)
	}
	return int32(side), nil
}

// readQueries reads a .scen file, which has to be one for m.
func readQueries(path string, m *gridMap) ([]query, error) {
	return parseFile(path, func(lines *lineReader) (queries []query, err error) {
		version, err := lines.header("version", "version 1")
		if err != nil {
			return nil, err
		}
		if version != "1" && version != "1.0" {
			return nil, lines.errorf("the version is %.30q; only version 1 can be read", version)
		}
		for row, more := lines.next(); more; row, more = lines.next() {
			if row == "" {
				continue
			}
			if len(queries) == mostQueries {
				return nil, lines.errorf("there are more queries than the limit of %d", mostQueries)
			}
			q, err := parseQuery(lines, strings.Fields(row), m)
			if err != nil {
				return nil, err
			}
			queries = append(queries, q)
		}
		if len(queries) == 0 {
			return nil, lines.errorf("the file ends before its first query")
		}
		return queries, nil
	})
}

// wholeColumns are those between a query's map name and its length.
var wholeColumns = [...]string{"width", "height", "start x", "start y", "goal x", "goal y"}

// parseQuery counts columns from the end, as the map's name may have spaces in it.
func parseQuery(lines *lineReader, fields []string, m *gridMap) (query, error) {
	last := len(fields) - 1
	if len(fields) < len(wholeColumns)+3 {
		return query{}, lines.errorf("found %d of the 9 columns: bucket, map, %s, length", len(fields), strings.Join(wholeColumns[:], ", "))
	}
	var whole [len(wholeColumns)]int32
	for i, text := range fields[last-len(whole) : last] {
		n, err := strconv.ParseInt(text, 10, 32)
		if err != nil {
			return query{}, lines.errorf("the %s is %.30q; it must be a whole number within the map's size", wholeColumns[i], text)
		}
		whole[i] = int32(n)
	}
	length, err := strconv.ParseFloat(fields[last], 64)
	if err != nil || math.IsNaN(length) || math.IsInf(length, 0) || length < 0 {
		return query{}, lines.errorf("the length is %.30q; it must be a number, 0 or more", fields[last])
	}
	if whole[0] != m.width || whole[1] != m.height {
		return query{}, lines.errorf("the query is for a map of %d×%d, but this one is %d×%d", whole[0], whole[1], m.width, m.height)
	}
	q := query{line: lines.number, from: protocol.Tile{X: whole[2], Y: whole[3]}, to: protocol.Tile{X: whole[4], Y: whole[5]}, published: length}
	for _, t := range [...]protocol.Tile{q.from, q.to} {
		if !m.bounds().Contains(t) {
			return query{}, lines.errorf("%v is off the %d×%d map", t, m.width, m.height)
		}
	}
	return q, nil
}
