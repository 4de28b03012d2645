package protocol

// Row is one line of the inspector. The simulation words it and the window only lays it
// out, so that a new mechanism needs no new panel.
type Row struct {
	Section Section  `json:"section"`
	Form    RowForm  `json:"form"`
	Tone    Tone     `json:"tone,omitzero"`
	Icon    string   `json:"icon,omitzero"` // the name of a sprite
	Label   string   `json:"label"`
	Text    string   `json:"text,omitzero"`
	Number  int64    `json:"number,omitzero"`
	Share   Permille `json:"share,omitzero"`
}

// Section is the part of the inspector that a Row stands in.
type Section uint8

// The sections.
const (
	StatusSection    Section = iota // what is going on, and what is wrong
	ConditionSection                // gauges and figures
	ChoiceSection                   // the scores of a person's last choice
	PartSection                     // a person's happiness or a place's appeal as a gauge, and then its named parts
	StorySection                    // the lines of someone's life, oldest first
)

// RowForm says which fields of a Row are shown after its label.
type RowForm uint8

// The forms of a row.
const (
	TextRow   RowForm = iota // The Text is shown, if there is any.
	NumberRow                // The Number is shown.
	ShareRow                 // The Share is shown as a bar and a percentage.
	RankedRow                // The Share is shown as a bar, beside the Number.
)

// Tone is how a Row is coloured.
type Tone uint8

// The tones.
const (
	PlainTone Tone = iota
	GoodTone
	NotableTone
	BadTone
)
