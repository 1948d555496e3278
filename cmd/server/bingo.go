package main

import (
	"popline/ai"
	"popline/room"
	"popline/room/bingo"
)

func bingoGame() room.Kind { return bingo.Kind(ai.BingoBots()...) }
