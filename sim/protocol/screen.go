package protocol

// ScreenRequest is the part of a View that asks for one of the manager's screens.
type ScreenRequest struct {
	Name string `json:"name,omitzero"`
}

// Screen is the answer to a ScreenRequest.
type Screen struct {
	Request ScreenRequest `json:"request,omitzero"`
}
