package room

// EventDeclarations lets the tests outside the package see the room's own events.
var EventDeclarations = roomEvents.Declarations
