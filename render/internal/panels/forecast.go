package panels

// ToggleForecast opens or closes the forecast.
func (h *HUD) ToggleForecast() { h.toggleSheet(forecastSheet) }
