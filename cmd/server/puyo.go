package main

import (
	"popline/ai"
	"popline/room"
	"popline/room/puyo/lab"
)

func puyoRoom() room.Kind { return lab.Kind(ai.LabWorkers()...) }
