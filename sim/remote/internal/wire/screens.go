package wire

import "hearthgrid/sim/protocol"

var screenPart = field("ScreenChanged", func(s *snapshot) *protocol.Screen { return &s.Screen }, nil)
