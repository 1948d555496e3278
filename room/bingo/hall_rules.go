package bingo

import "popline/room"

// hallCommand runs the commands that only hall bingo has.
func (g *game) hallCommand(in room.Input) ([]room.Event, error) {
	switch in.Command.Type {
	case "pace":
		return g.decidePace(in)
	case "say_again":
		return g.decideSayAgain(in)
	case "award":
		return g.decideAward(in)
	case "check_card":
		return g.checkCard(in)
	case "print_cards":
		return g.printCards(in)
	case "get_patterns":
		return getPatterns(in), nil
	case "clear_winners":
		return clearWinners(in)
	}
	return nil, in.Command.Unknown()
}
