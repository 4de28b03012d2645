package protocol

// These are the most rows in a page of a screen, and the most characters in each text of a ScreenRequest.
const (
	PageRows      = 50
	LongestSearch = 80
)

// ScreenInfo describes one of the manager's screens. Its Name is what a ScreenRequest asks for.
type ScreenInfo struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	Icon  string `json:"icon,omitzero"` // the name of a sprite
}

// ScreenRequest is the part of a View that asks for a page of one of the manager's screens. A field that
// is left out takes the screen's default.
type ScreenRequest struct {
	Name    string `json:"name,omitzero"`
	Subject string `json:"subject,omitzero"` // what it is narrowed to, as a Lead gives it
	Filter  string `json:"filter,omitzero"`  // the Name of one of the screen's Filters
	Search  string `json:"search,omitzero"`  // words that each row has to have, in any letter case
	Sort    string `json:"sort,omitzero"`    // the Name of one of the screen's Columns
	Reverse bool   `json:"reverse,omitzero"` // to sort against that column's usual direction
	Page    int32  `json:"page,omitzero"`    // from 0
}

// Screen is the answer to a ScreenRequest: a table that the simulation words and the window only lays
// out. Its slices are shared between snapshots, and never written again.
type Screen struct {
	Request  ScreenRequest `json:"request,omitzero"`  // the View's, which this answers
	Counting bool          `json:"counting,omitzero"` // A large town takes a few snapshots, and until then there is no more.
	Counted  Permille      `json:"counted,omitzero"`  // how far the Counting has got
	Refusal  string        `json:"refusal,omitzero"`  // why there is no such screen

	Title      string         `json:"title,omitzero"`
	Searchable bool           `json:"searchable,omitzero"`
	Filters    []ScreenFilter `json:"filters,omitempty"`
	Filter     string         `json:"filter,omitzero"` // the one in force
	Notes      []ScreenNote   `json:"notes,omitempty"` // to be read before the table

	Columns    []ScreenColumn `json:"columns,omitempty"`
	Sort       string         `json:"sort,omitzero"` // the column in force
	Descending bool           `json:"descending,omitzero"`
	Rows       []ScreenRow    `json:"rows,omitempty"`
	Page       int32          `json:"page,omitzero"`  // It is the last if the Request is for a later one.
	Total      int32          `json:"total,omitzero"` // the rows of all its pages
}

// ScreenFilter is one choice of what a screen shows.
type ScreenFilter struct {
	Name       string `json:"name"`
	Title      string `json:"title"`
	OwnColumns bool   `json:"own_columns,omitzero"` // A Sort does not carry over to it from another filter.
}

// ScreenColumn is the heading of a column.
type ScreenColumn struct {
	Name  string     `json:"name"`
	Title string     `json:"title"`
	Form  ColumnForm `json:"form"`
	About string     `json:"about,omitzero"` // what exactly it counts
}

// ColumnForm says how a column's cells are shown. One that is unknown is shown as text.
type ColumnForm string

// These are the forms.
const (
	TextColumn   ColumnForm = "text"
	NumberColumn ColumnForm = "number" // The Text is a figure.
	BarColumn    ColumnForm = "bar"    // The Text is a figure, and the Share is shown as a bar beside it.
	DateColumn   ColumnForm = "date"   // The Number is a Tick.
)

// ScreenRow has a cell for each of the screen's columns.
type ScreenRow struct {
	Cells []Cell `json:"cells"`
	Lead  Lead   `json:"lead,omitzero"`
}

// Cell is one value of a table.
type Cell struct {
	Text   string   `json:"text"`
	Number int64    `json:"number,omitzero"` // what the Text puts into words, if that is a figure
	Share  Permille `json:"share,omitzero"`
	Tone   Tone     `json:"tone,omitzero"`
	Icon   string   `json:"icon,omitzero"` // the name of a sprite
}

// ScreenNote is a sentence about a screen as a whole.
type ScreenNote struct {
	Text string `json:"text"`
	Tone Tone   `json:"tone,omitzero"`
	Lead Lead   `json:"lead,omitzero"`
}

// Lead is where a row or a note leads: to the map, to a screen with more detail, or to both.
type Lead struct {
	Located bool          `json:"located,omitzero"` // Spot is set.
	Spot    Spot          `json:"spot,omitzero"`
	Opens   ScreenRequest `json:"opens,omitzero"`
	Notice  Notice        `json:"notice,omitzero"` // of a row of the log, so that its beginning can be played again
}
