package profile

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/text/width"

	"popline/internal/journal"
	"popline/internal/roomtest"
	"popline/room"
)

func TestOnlyHashesOfSecretsAreStored(t *testing.T) {
	f := newFixture(t)
	ann := f.create("Ann")
	link, recovery := must(f.NewLink(t.Context(), ann)), must(f.NewRecovery(t.Context(), ann))
	kept := string(must(f.documents.Get(t.Context(), identities, ann.ID)).Value) + string(must(json.Marshal(must(f.Download(t.Context(), ann)))))
	for _, secret := range []string{ann.token, cleanCode(link), cleanCode(recovery)} {
		roomtest.Want(t, "a secret in the clear", strings.Contains(kept, secret[idLength:]), false)
	}
	for _, wrong := range []string{"", "x", ann.ID, ann.token + "0", cleanCode(recovery), strings.Repeat("\xff", 5000)} {
		_, err := f.Authenticate(t.Context(), wrong)
		wantCode(t, "a wrong token", err, BadProfile)
	}
}

func TestALinkWorksOnceAndARecoveryCodeHoweverItIsTyped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t)
		ann := f.create("Ann")
		link := must(f.NewLink(t.Context(), ann))
		phone := f.reread(must(f.AddDevice(t.Context(), link)))
		_, err := f.AddDevice(t.Context(), link)
		wantCode(t, "a used link", err, BadProfile)
		link, replaced := must(f.NewLink(t.Context(), ann)), must(f.NewRecovery(t.Context(), ann))
		code := must(f.NewRecovery(t.Context(), ann))
		time.Sleep(LinkLife)
		for _, stale := range []string{link, replaced} {
			_, err = f.AddDevice(t.Context(), stale)
			wantCode(t, "a stale code", err, BadProfile)
		}
		lookalikes := strings.NewReplacer("0", "o", "1", "l", "-", " ")
		for _, typed := range []string{strings.ToLower(code), " " + lookalikes.Replace(code) + "\n", width.Widen.String(code), strings.ReplaceAll(code, "-", "ー")} {
			roomtest.Want(t, typed, f.reread(must(f.AddDevice(t.Context(), typed))).Name, "Ann")
		}
		_, err = f.AddDevice(t.Context(), code[1:])
		wantCode(t, "a short code", err, room.BadMessage)

		roomtest.Want(t, "devices", must(f.SignOutOthers(t.Context(), ann)).Devices, 1)
		_, err = f.Update(t.Context(), phone, Change{Name: new("Thief")})
		wantCode(t, "a revoked token", err, BadProfile)
		roomtest.Want(t, "name", f.reread(ann.token).Name, "Ann")
	})
}

func TestChangesMergeAndARefusedOneChangesNothing(t *testing.T) {
	f := newFixture(t)
	ann := f.create(" Ann\u200b ")
	update := func(text string) error {
		var change Change
		check(t, json.Unmarshal([]byte(text), &change))
		_, err := f.Update(t.Context(), ann, change)
		return err
	}
	check(t, update(`{"preferences":{"theme":"dark","muted":true},"puzzles":["b","a"]}`))
	check(t, update(`{"avatar":"fox-3","preferences":{"muted":null},"puzzles":["c","a"]}`))
	for _, bad := range []string{
		`{"name":"X","avatar":"<b>"}`, `{"name":" ","listed":true}`, `{"puzzles":["` + strings.Repeat("x", 65) + `"]}`,
		`{"preferences":{"big":"` + strings.Repeat("x", maxPreferenceBytes) + `"}}`,
	} {
		wantCode(t, bad[:20], update(bad), room.BadMessage)
	}
	roomtest.Want(t, "details", string(must(json.Marshal(f.reread(ann.token).Details))),
		`{"name":"Ann","avatar":"fox-3","listed":false,"preferences":{"theme":"dark"},"puzzles":["a","b","c"]}`)
}

func TestOnlyAProfileThatHoldsNothingExpires(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t)
		people := map[string]Holder{}
		for _, name := range []string{"empty", "expired room", "match", "room", "list", "visitor"} {
			people[name] = f.create(name)
		}
		f.play(match(seat(people["match"], 1), bot("easy", 0)))
		for name, code := range map[string]string{"room": "ALIVE", "expired room": "GONE"} {
			check(t, f.recordMembership(t.Context(), room.Membership{Profile: people[name].ID, Code: code}))
		}
		f.rooms.expired["GONE"] = true
		must(f.documents.Put(t.Context(), "lists", people["list"].ID+"/1", []byte("{}"), 0))
		time.Sleep(unusedLife + time.Hour)
		f.reread(people["visitor"].token)
		check(t, f.expire(t.Context()))
		check(t, f.expire(t.Context()))
		for name, who := range people {
			_, err := f.Public(t.Context(), who.ID)
			roomtest.Want(t, name+" has expired", hasCode(err, NoProfile), name == "empty" || name == "expired room")
		}
	})
}

func TestADeletedProfileLeavesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t)
		ann, ben := must(f.Update(t.Context(), f.create("Annabel"), Change{Listed: new(true)})), f.create("Ben")
		for range historyPage + 2 {
			f.play(match(seat(ann, 1), seat(ben, 0)))
		}
		check(t, f.recordMembership(t.Context(), room.Membership{Profile: ann.ID, Code: "CLASS"}))
		must(f.documents.Put(t.Context(), "lists", ann.ID+"/1", []byte(`{"title":"Fruit"}`), 0))
		ann = f.reread(ann.token)
		all := must(f.Download(t.Context(), ann))
		roomtest.Want(t, "the download", fmt.Sprint(len(all.Matches), len(all.Rooms), len(all.Documents["lists"])), "22 1 1")

		f.store(match(seat(ann, 1), seat(ben, 0)))
		check(t, f.Delete(t.Context(), ann))
		check(t, f.countResults(t.Context()))
		time.Sleep(deletionGrace + time.Second)
		check(t, f.finishDeletions(t.Context()))

		left := fmt.Sprint(must(f.config.Store.Results(t.Context(), 0, 100)))
		for _, collection := range []string{identities, careers, histories, deletions, leaderboards, "lists"} {
			check(t, f.each(t.Context(), collection, "", func(d journal.Document) error {
				left += d.Key + string(d.Value)
				return nil
			}))
		}
		roomtest.Want(t, "traces", strings.Count(strings.ReplaceAll(left, "m"+ann.ID, ""), ann.ID)+strings.Count(left, "Annabel"), 0)
		roomtest.Want(t, "rooms told", fmt.Sprint(f.rooms.changes), "[CLASS true]")
		roomtest.Want(t, "the opponent's matches", f.public(ben).Played, historyPage+3)
	})
}

func TestAHiddenRoomReturnsWithAVisitAndIsStillErased(t *testing.T) {
	f := newFixture(t)
	ann := f.create("Ann")
	visit := room.Membership{Profile: ann.ID, Code: "CLASS"}
	listed := func() int { return len(must(f.ListRooms(t.Context(), f.reread(ann.token)))) }
	check(t, f.recordMembership(t.Context(), visit))
	check(t, f.HideRoom(t.Context(), ann, "class"))
	check(t, f.HideRoom(t.Context(), ann, "UNKNOWN"))
	roomtest.Want(t, "rooms once hidden", listed(), 0)
	check(t, f.recordMembership(t.Context(), visit))
	roomtest.Want(t, "rooms after a visit", listed(), 1)

	check(t, f.HideRoom(t.Context(), ann, "CLASS"))
	check(t, f.Delete(t.Context(), f.reread(ann.token)))
	check(t, f.finishDeletions(t.Context()))
	roomtest.Want(t, "rooms told", fmt.Sprint(f.rooms.changes), "[CLASS true]")
}
