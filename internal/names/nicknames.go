package names

import "math/rand/v2"

var (
	moods = []string{
		"Bold", "Bouncy", "Brave", "Breezy", "Bright", "Calm", "Cheery", "Clever", "Cosy", "Curious", "Daring", "Dreamy",
		"Eager", "Fizzy", "Gentle", "Happy", "Jolly", "Keen", "Lively", "Lucky", "Mellow", "Merry", "Mighty", "Nimble",
		"Peppy", "Plucky", "Quick", "Snappy", "Sunny", "Swift", "Witty", "Zesty",
	}
	animals = []string{
		"Alpaca", "Badger", "Beaver", "Bison", "Crane", "Dolphin", "Falcon", "Ferret", "Finch", "Fox", "Gecko", "Hare",
		"Heron", "Koala", "Lemur", "Lynx", "Marmot", "Moose", "Newt", "Otter", "Owl", "Panda", "Penguin", "Puffin",
		"Quokka", "Robin", "Seal", "Tapir", "Tiger", "Turtle", "Walrus", "Wombat",
	}
)

func nickname(random *rand.Rand) string {
	return moods[random.IntN(len(moods))] + " " + animals[random.IntN(len(animals))]
}
