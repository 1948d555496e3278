package main

import (
	"popline/room"
	"popline/room/puyo/lab"
)

func puyoRoom() room.Kind { return lab.Kind() }
