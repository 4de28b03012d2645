package render

// foresight is what the window remembers of its questions about the future.
type foresight struct{}

// foresee asks for the forecast. It follows the mouse and the panels, which say what order is in hand.
func (p *play) foresee() { p.view.Forecast.On = true }
