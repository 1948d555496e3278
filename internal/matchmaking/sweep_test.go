package matchmaking_test

import (
	"errors"
	"testing"
	"time"

	"popline/internal/matchmaking"
	"popline/internal/roomtest"
	"popline/room"
)

func TestTheServerStartsOnceTwoAreConnected(t *testing.T) {
	simulate(t, 1, func(t *testing.T, s *service) {
		ann, ben := s.ask(0, "versus"), s.ask(0, "versus")
		roomtest.Want(t, "second answer", ben.seat, matchmaking.Assignment{Code: ann.seat.Code})
		roomtest.Want(t, "third has a room of their own", s.ask(0, "versus").seat.Token != "", true)
		roomtest.Want(t, "players with one connected", len(ben.connect().match()), 0)
		roomtest.Want(t, "host before the owner comes", ben.client.Welcome.Text("room.host"), ben.client.ID)
		roomtest.Want(t, "players with two", len(ann.connect().match()), 2)
	})
}

func TestAPlaceThatIsNotUsedIsFreeAgain(t *testing.T) {
	simulate(t, 1, func(t *testing.T, s *service) {
		ann := s.ask(0, "bingo").connect()
		roomtest.Want(t, "taken", s.ask(0, "bingo").seat.Code, ann.seat.Code)
		roomtest.Wait(6 * time.Second)
		roomtest.Want(t, "free again", s.ask(0, "bingo").seat.Code, ann.seat.Code)
	})
}

func TestSomeoneWhoWasAwayIsLeftOutAndThenSentOn(t *testing.T) {
	simulate(t, 1, func(t *testing.T, s *service) {
		ann, ben := s.ask(0, "bingo").connect(), s.ask(0, "bingo")
		ann.disconnect()
		ben.connect()
		roomtest.Wait(6 * time.Second)
		roomtest.Want(t, "players", len(s.ask(0, "bingo").connect().match()), 2)

		roomtest.Wait(time.Minute)
		dan := s.ask(0, "bingo").connect()
		roomtest.Want(t, "her next room", ann.connect().client.Await("moved").Text("code"), dan.seat.Code)
		roomtest.Want(t, "close", ann.client.AwaitClose(), 1000)
		ann.takeMove()
		token := ann.seat.Token
		roomtest.Want(t, "her match", len(ann.connect().match()), 2)
		roomtest.Want(t, "her token", ann.client.Token, token)
	})
}

func TestAFriendWhoComesLaterIsNotMoved(t *testing.T) {
	simulate(t, 1, func(t *testing.T, s *service) {
		ann := s.ask(0, "versus").connect()
		s.ask(0, "versus").connect()
		roomtest.Wait(31 * time.Second)
		friend := (&visitor{service: s, seat: matchmaking.Assignment{Code: ann.seat.Code}}).connect()
		roomtest.Wait(meetWithin)
		roomtest.Want(t, "moved", friend.takeMove(), false)
	})
}

func TestOnlyThoseWhoStillWantAStrangerAreMoved(t *testing.T) {
	for name, command := range map[string][]any{
		"locked":   {"set_options", "locked", true},
		"password": {"set_options", "password", "sesame"},
		"manual":   {"set_options", "auto_start", false},
		"watching": {"set_role", "role", "spectator"},
	} {
		simulate(t, 1, func(t *testing.T, s *service) {
			ann := s.ask(0, "versus").connect()
			ann.client.Do(command[0].(string), command[1:]...)
			ben := s.ask(0, "versus").connect()
			roomtest.Wait(meetWithin)
			roomtest.Want(t, name, ann.takeMove() || ben.takeMove() || ann.seat.Code == ben.seat.Code, false)
		})
	}
}

func TestAProgramsRoomStartsOnlyOnStart(t *testing.T) {
	simulate(t, 1, func(t *testing.T, s *service) {
		m := s.nodes[0].matchmaker
		ann := (&visitor{service: s, seat: find(t, m, "versus")}).connect()
		(&visitor{service: s, seat: find(t, m, "versus")}).connect()
		roomtest.Wait(time.Minute)
		roomtest.Want(t, "players before", len(ann.match()), 0)
		ann.client.Do("start")
		roomtest.Want(t, "players after", len(ann.match()), 2)

		_, err := roomtest.Connect(t, s.nodes[0].Hub, ann.seat.Code, room.Join{Token: "guest-" + ann.seat.Token}, time.Minute)
		if refusal, ok := errors.AsType[*room.Error](err); !ok || refusal.Code != room.BadToken {
			t.Errorf("a guest's token got %v, want bad_token", err)
		}
	})
}
