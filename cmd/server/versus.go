package main

import (
	"popline/ai"
	"popline/room"
	"popline/room/puyo/versus"
)

func versusGame() room.Kind { return versus.Kind(ai.VersusBots()...) }
